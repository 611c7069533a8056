import * as v from "valibot";
import { derivedId } from "../../referee/ids.ts";
import { stackWrites } from "../../referee/reconcile/stacks.ts";
import { scenarioSchema, type Scenario } from "../../rules/scenario/schema.ts";
import { dotted, looseHooks } from "../compat.ts";
import { plainActorType } from "../encounter/ownership.ts";
import { keyring } from "../keys.ts";
import { stageScenario } from "../scenario/stage.ts";
import { stackPort } from "../stacks.ts";
import { entryOf } from "../store/journal-store.ts";
import { notMade, t } from "../text.ts";

type Token = TokenDocument.Implementation;
type Movement = TokenDocument.MovementOperation;

/**
 * The id of every scratch document and scratch game. It is the same in each run, so a run also clears away what a
 * crash left of the last one.
 */
export const SCRATCH = derivedId("self-check");

/** A figure's token and its combatant have one id, which ends in its name. */
export const A = "dominoesCheck00A";
export const B = "dominoesCheck00B";
export const C = "dominoesCheck00C";
export const D = "dominoesCheck00D";
export const E = "dominoesCheck00E";
export const F = "dominoesCheck00F";

export const FIGURES = [
  { id: A, name: "A", side: "left", x: 200, y: 200, width: 1 },
  { id: B, name: "B", side: "left", x: 200, y: 400, width: 1 },
  { id: C, name: "C", side: "left", x: 200, y: 600, width: 1 },
  { id: D, name: "D", side: "right", x: 1400, y: 200, width: 1 },
  { id: E, name: "E", side: "right", x: 1400, y: 400, width: 1 },
  { id: F, name: "F", side: "right", x: 1400, y: 600, width: 2 },
];

const KEEP_ID = { keepId: true };

/** Each is called when the scratch documents are removed. */
export const stops: (() => void)[] = [];

export function listen<Args extends unknown[]>(hook: string, listener: (...args: Args) => unknown): void {
  const id = looseHooks.on(hook, listener);
  stops.push(() => looseHooks.off(hook, id));
}

/** Hears the moves of scratch tokens alone, since the world goes on meanwhile. False vetoes one. */
export function onMove(hook: string, listener: (token: Token, movement: Movement, operation: object) => unknown): void {
  listen(hook, (token: Token, movement: Movement, operation: object) =>
    token.parent?.id === SCRATCH ? listener(token, movement, operation) : true,
  );
}

/** Makes a message one that only this user sees, and that is removed with the rest. */
export function privately(): { whisper: string[]; sound: null; speaker: { scene: string; alias: string } } {
  return { whisper: [game.user.id], sound: null, speaker: { scene: SCRATCH, alias: t("DOMINOES.selfCheck.title") } };
}

function named(): { _id: string; name: string } {
  return { _id: SCRATCH, name: t("DOMINOES.selfCheck.title") };
}

export async function stageJournal(): Promise<JournalEntry.Implementation> {
  const journal = await JournalEntry.implementation.create(named(), KEEP_ID);
  if (!journal) throw notMade("JournalEntry");
  return journal;
}

function scratchScenario(): Scenario {
  return v.parse(scenarioSchema, {
    format: 1,
    game: "skirmish",
    name: named().name,
    map: { width: 2000, height: 1000, grid: { type: "square" } },
    sides: ["left", "right"].map((id) => ({ id, name: id, color: "#808080" })),
    figures: FIGURES.map(({ name, side, x, y, width }) => ({
      name,
      side,
      x: x + width * 50,
      y: y + 50,
      size: [width, 1],
      upright: false,
    })),
  });
}

/** Makes a scene that nobody views, with six unlinked tokens of one placeholder actor. */
export async function stageScene(): Promise<Scene.Implementation> {
  const placeholder = { ...named(), type: plainActorType(), flags: { dominoes: { placeholder: true } } };
  await Actor.implementation.create(dotted(placeholder), KEEP_ID);
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const { scene } = await stageScenario(scratchScenario(), [], {
    scene: { _id: SCRATCH, navigation: false },
    actorId: SCRATCH,
    token: ({ index, entry }) => ({ _id: FIGURES[index]?.id, disposition: entry.side === "left" ? FRIENDLY : HOSTILE }),
  });
  return scene;
}

export function tokenOf(id: string): Token {
  const token = game.scenes.get(SCRATCH)?.tokens.get(id);
  if (!token) throw notMade("Token");
  return token;
}

/** A scratch round must not move the world's clock on, and with it the durations of real effects. */
function stopTheClock(): void {
  listen("preUpdateCombat", ({ id }: Combat.Implementation, _update: object, options: { worldTime?: object }) => {
    if (id === SCRATCH && options.worldTime) options.worldTime = { delta: 0 };
  });
}

/** Makes an encounter of the six tokens, and their scene if there is none yet. */
export async function stageEncounter(): Promise<Combat.Implementation> {
  if (!game.scenes.has(SCRATCH)) await stageScene();
  stopTheClock();
  // Synergy would otherwise take the end of this encounter for the end of a fight.
  const flags = { dominoes: { scratch: true } };
  const combat = await Combat.implementation.create({ _id: SCRATCH, scene: SCRATCH, flags }, KEEP_ID);
  if (!combat) throw notMade("Combat");
  const combatants = FIGURES.map(({ id }) => ({ _id: id, tokenId: id, sceneId: SCRATCH, actorId: SCRATCH }));
  // The encounter's own method for this is overridden by pf2e, which drops tokens that are not drawn on the canvas.
  await Combatant.implementation.createDocuments(combatants, { ...KEEP_ID, parent: combat });
  if (combat.combatants.size < combatants.length) throw notMade("Combatant");
  return combat;
}

export function scratchStacks(): ReturnType<typeof stackPort> {
  return stackPort({ id: SCRATCH, game: "skirmish", art: {} });
}

/** The scratch documents other than stacks, with any message that the game system posted for a scratch token. */
function leftovers(): { uuid: string; delete(): Promise<unknown> }[] {
  return [
    ...[game.combats, game.journal, game.folders, game.scenes, game.actors].flatMap((all) => all.get(SCRATCH) ?? []),
    ...[entryOf(SCRATCH) ?? []].flat(),
    ...game.messages.filter(({ speaker }) => [speaker.scene, speaker.actor].includes(SCRATCH)),
  ];
}

function scratchKeys(): string[] {
  return keyring.all().flatMap(({ id, scope }) => (scope === SCRATCH ? id : []));
}

/** Names all that is left of the scratch documents. */
export function litter(): string[] {
  const stacks = scratchStacks().list();
  return [...leftovers().map(({ uuid }) => uuid), ...stacks.map(({ key }) => key), ...scratchKeys()];
}

/** Removes all that it can. The last check names whatever is left. */
export async function sweep(): Promise<void> {
  for (const stop of stops.splice(0)) stop();
  // A write that was under way when a game was stopped lands during the first pass.
  for (let pass = 0; pass < 2; pass++) {
    for (const document of leftovers()) await document.delete().catch(console.error);
    for (const write of stackWrites(null, scratchStacks())) await write.catch(console.error);
  }
  for (const id of scratchKeys()) keyring.forget(id);
}
