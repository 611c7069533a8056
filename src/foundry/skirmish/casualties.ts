import { dotted, flagOf } from "../gaps.ts";
import { combatantOf, figureIn, type SkirmishTable } from "./figures.ts";
import { plays, tableOn, tablesOf } from "../tables.ts";
import { skirmish } from "../../rules/skirmish/game.ts";

export const PINNED = "dominoes-pinned";

/** Who marked a combatant defeated, once the game knows of it: the game's `fire`, or a person on the `map`. */
function fallen(combatant: Combatant.Implementation): unknown {
  return flagOf(combatant, "fallen");
}

/** Whether a person has marked a living figure defeated. An undo forgets such marks, which are then read again. */
export function markedDefeated(combatant: Combatant.Implementation | undefined, undone: boolean): boolean {
  return !!combatant?.isDefeated && (!fallen(combatant) || (undone && fallen(combatant) === "map"));
}

/** Game systems rebuild the list of statuses, some of them late, so this is done whenever it is needed. */
function registerStatus(): void {
  if (CONFIG.statusEffects.some(({ id }) => id === PINNED)) return;
  CONFIG.statusEffects.push({
    id: PINNED,
    name: "DOMINOES.skirmish.result.pinned",
    img: "modules/dominoes/assets/skirmish/pinned.svg",
    hud: false,
  });
}

export async function setStatus(
  actor: Actor.Implementation | undefined,
  id: string,
  active: boolean,
  overlay = false,
): Promise<void> {
  registerStatus();
  if (actor && actor.statuses.has(id) !== active) await actor.toggleStatusEffect(id, { active, overlay });
}

/** Statuses live on actors, so figures that are linked to one actor between them get none. */
function ownActors(table: SkirmishTable): Map<string, Actor.Implementation> {
  const holders = new Map<Actor.Implementation, string[]>();
  for (const { id } of table.state.figures) {
    const actor = combatantOf(table, id)?.token?.actor;
    if (actor) holders.set(actor, [...(holders.get(actor) ?? []), id]);
  }
  return new Map([...holders].flatMap(([actor, [id, other]]) => (id && !other ? [[id, actor] as const] : [])));
}

/** Stands up every token that is not pinned in a running game. A closed game may have no encounter left to ask. */
async function clearPins(): Promise<void> {
  const pinned = new Set(
    tablesOf(skirmish).flatMap((table) =>
      table.state.figures.map(({ id, pinned }) => pinned && combatantOf(table, id)?.token?.actor),
    ),
  );
  for (const { actor } of game.scenes.contents.flatMap((scene) => scene.tokens.contents)) {
    if (actor && !pinned.has(actor)) await setStatus(actor, PINNED, false);
  }
}

/** Marks the killed defeated and the pinned pinned, and takes back the marks of those who no longer are. */
export async function syncCasualties(table: SkirmishTable): Promise<void> {
  if (!table.open) return clearPins();
  const { DEFEATED } = CONFIG.specialStatusEffects;
  const { figures } = table.state;
  const actors = ownActors(table);
  const updates: never[] = [];
  const statuses = [];
  for (const { id, out, pinned = false } of figures) {
    const combatant = combatantOf(table, id);
    const killed = out === "killed";
    statuses.push(() => setStatus(actors.get(id), PINNED, pinned && !out));
    if (!combatant || (killed ? fallen(combatant) && combatant.defeated : !fallen(combatant))) continue;
    const cause = combatant.isDefeated ? "map" : "fire";
    updates.push(dotted({ _id: id, defeated: killed, "flags.dominoes.fallen": killed && cause }));
    // The status goes before the mark and comes after it, so that it is never taken for a person's doing.
    if (!killed) await setStatus(actors.get(id), DEFEATED, false);
    else statuses.push(() => setStatus(actors.get(id), DEFEATED, true, true));
  }
  if (updates.length) await table.combat?.updateEmbeddedDocuments("Combatant", updates, dotted({ turnEvents: false }));
  for (const set of statuses) await set();
}

/** A GM who clears the tracker's defeated mark overrules the death, and the mark then follows the game. */
export function reviveByTracker(combatant: Combatant.Implementation, changed: { defeated?: boolean | null }): boolean {
  const table = tableOn(combatant.parent);
  if (changed.defeated !== false || !plays(table, skirmish) || !table.open) return true;
  const figure = figureIn(table.view, combatant.id);
  if (figure?.status !== "killed") return true;
  void table.send({ do: "overrule", figure: figure.id, status: "standing" });
  return false;
}
