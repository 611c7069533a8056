import { refuse, type Refusal } from "../../../rules/game.ts";
import { deletion, dotted } from "../../compat.ts";
import { flagOf } from "../../flags.ts";
import { combatantsOf, fillEncounter, newEncounter, tokensOf, type SetupDraft } from "../setup-draft.ts";
import { FULL_SIGHT, placeholderActor, withPlaceholder } from "../ownership.ts";
import { t } from "../../text.ts";
import { isDown } from "./concerns.ts";

type Token = TokenDocument.Implementation;

/** How to take back each write made so far, oldest first, should the start be refused after all. */
export type Reversals = (() => Promise<unknown>)[];

async function updateTokens(tokens: Token[], change: (token: Token) => Record<string, unknown>): Promise<void> {
  for (const scene of new Set(tokens.map(({ parent }) => parent))) {
    const updates = tokens
      .filter(({ parent }) => parent === scene)
      .map((token) => ({ _id: token.id, ...change(token) }));
    await scene?.updateEmbeddedDocuments("Token", updates);
  }
}

async function updateCombatants(
  combat: Combat.Implementation,
  combatants: { id: string | null }[],
  change: object,
): Promise<void> {
  const updates = combatants.map(({ id }) => ({ _id: id, ...change }));
  if (updates.length) await combat.updateEmbeddedDocuments("Combatant", updates, dotted({ turnEvents: false }));
}

export async function givePlaceholders(draft: SetupDraft, actorless: Token[], reversals: Reversals): Promise<void> {
  for (const side of draft.sides) {
    const tokens = tokensOf(side).filter((token) => actorless.includes(token));
    const actorId = tokens.length ? await placeholderActor(side) : null;
    if (!actorId) continue;
    const links = new Map(tokens.map((token) => [token, { actorId: token.actorId, actorLink: token.actorLink }]));
    reversals.push(async () => game.actors.get(actorId)?.delete());
    await updateTokens(tokens, () => withPlaceholder(actorId, {}));
    reversals.push(() => updateTokens(tokens, (token) => links.get(token) ?? {}));
  }
}

export async function makeEncounter(draft: SetupDraft, reversals: Reversals): Promise<Combat.Implementation> {
  const combat = await newEncounter(draft.sides.flatMap(tokensOf)[0]?.parent);
  reversals.push(() => combat.delete());
  return combat;
}

export async function addCombatants(
  combat: Combat.Implementation,
  draft: SetupDraft,
  reversals: Reversals,
): Promise<Refusal | null> {
  const before = new Set(combat.combatants.keys());
  const refusal = await fillEncounter(combat, draft);
  const added = [...combat.combatants.keys()].filter((id) => !before.has(id));
  if (added.length) reversals.push(() => combat.deleteEmbeddedDocuments("Combatant", added));
  return refusal;
}

export async function removeCombatants(
  combat: Combat.Implementation,
  combatants: Combatant.Implementation[],
  reversals: Reversals,
): Promise<void> {
  if (!combatants.length) return;
  const data = combatants.map((combatant) => combatant.toObject());
  await combat.deleteEmbeddedDocuments(
    "Combatant",
    combatants.flatMap(({ id }) => id ?? []),
  );
  reversals.push(() => Combatant.implementation.createDocuments(data, { parent: combat, keepId: true }));
}

/** A group's members share one initiative, and the tracker can be stepped only if each has its own. */
export async function ungroup(
  combat: Combat.Implementation,
  combatants: Combatant.Implementation[],
  reversals: Reversals,
): Promise<void> {
  const groups = combatants.map(({ id, _source }) => ({ _id: id, group: _source.group }));
  await updateCombatants(combat, combatants, { group: null });
  if (groups.length) reversals.push(() => combat.updateEmbeddedDocuments("Combatant", groups));
}

/** Some game systems hold an actor dead for as long as it has no hit points. */
export async function revive(
  combat: Combat.Implementation,
  tokens: Token[],
  reversals: Reversals,
): Promise<Refusal | null> {
  const { DEFEATED } = CONFIG.specialStatusEffects;
  for (const { actor } of tokens) {
    if (!actor?.statuses.has(DEFEATED)) continue;
    await actor.toggleStatusEffect(DEFEATED, { active: false });
    reversals.push(() => actor.toggleStatusEffect(DEFEATED, { active: true, overlay: true }));
  }
  const combatants = combatantsOf(combat);
  const fallen = tokens.flatMap(({ uuid }) => combatants.get(uuid) ?? []);
  const marked = fallen.filter(({ defeated }) => defeated);
  await updateCombatants(combat, fallen, { defeated: false, ...deletion("flags.dominoes.fallen") });
  reversals.push(() => updateCombatants(combat, marked, { defeated: true }));
  const names = tokens.filter((token) => isDown(token, combatants)).map(({ name }) => name);
  if (!names.length) return null;
  return refuse("DOMINOES.setup.notRevived", { names: t.list(names, "and") });
}

export function giveSight(tokens: Token[]): Promise<void> {
  return updateTokens(tokens, () => FULL_SIGHT);
}

/** Puts the draft's edited profiles on their tokens, under `flag`. Flags merge, so fields that are gone are deleted. */
export function saveProfiles(draft: SetupDraft, flag: string): Promise<void> {
  const { profiles = {} } = draft;
  const edited = draft.sides.flatMap(tokensOf).filter(({ uuid }) => profiles[uuid]);
  return updateTokens(edited, (token) => {
    const path = `flags.dominoes.${flag}`;
    const fields = Object.entries(profiles[token.uuid] ?? {});
    const gone = Object.keys(flagOf(token, flag) ?? {}).filter((old) => !fields.some(([key]) => key === old));
    return Object.fromEntries([
      ...fields.map(([key, value]) => [`${path}.${key}`, value]),
      ...gone.flatMap((key) => Object.entries(deletion(`${path}.${key}`))),
    ]);
  });
}
