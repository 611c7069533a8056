import { begin } from "../../../referee/decide-request.ts";
import { isRefusal, refuse, type Context, type GameTypes, type Refusal } from "../../../rules/game.ts";
import { shownPieceOf } from "../pieces.ts";
import { agreedLoans, agreeLoans, ownershipWrites, returnLoans } from "../loans.ts";
import type { Mode } from "../../adapter.ts";
import { assign, saveDraft, tokensOf, type Draft } from "../setup-draft.ts";
import { tab } from "../../tab.ts";
import type { Table } from "../../running-game.ts";
import { putAway, tableOn, unreadable } from "../../registry.ts";
import { settleAlliances } from "./alliances.ts";
import { concernsOf } from "./concerns.ts";
import {
  addCombatants,
  givePlaceholders,
  giveSight,
  makeEncounter,
  removeCombatants,
  revive,
  saveProfiles,
  ungroup,
  type Reversals,
} from "./preparations.ts";

/** How one wargame starts from a draft, or takes one in mid-game. */
export interface Starter {
  /** The flag under which a token carries its profile for this game. */
  profileFlag: string;
  /** The game that the draft changes, if it is not for a new one. */
  running?: Table;
  /** Asks the rules, and writes nothing. Tokens may have no combatants yet. */
  check(draft: Draft): Refusal | null;
  commit(combat: Combat.Implementation, draft: Draft): Promise<Table | Refusal>;
}

/** What the GM said to the concerns. */
export interface Answers {
  /** Otherwise those who are down are left out. */
  revive: boolean;
  placeholders: boolean;
  /** The ids of the actors to lend. */
  lend: string[];
  /** The ids of the sides whose tokens get sight. */
  sight: string[];
}

/** A trial must not use up the world's dice. */
export function trialContext<T extends GameTypes>(
  mode: Mode<T>,
  combat: Combat.Implementation | null,
): Context<T["world"]> {
  return { by: tab.person(tab.user), random: tab.noise, world: mode.world(combat) };
}

export function trialStart<T extends GameTypes>(mode: Mode<T>, setup: T["setup"]): Refusal | null {
  const begun = begin(mode.game, setup, { ...tab, ...trialContext(mode, null) });
  return isRefusal(begun) ? begun : null;
}

/** The encounter, if a new game can be started on it. */
export function vacant(combat: Combat.Implementation | null): Combat.Implementation | null {
  if (!combat || !game.combats.has(combat.id ?? "")) return null;
  return unreadable().has(combat) || tableOn(combat)?.running ? null : combat;
}

/** A copy of the draft with only those who will play. */
function fielded(edited: Draft, combat: Combat.Implementation | null, starter: Starter, answers: Answers): Draft {
  const draft = structuredClone(edited);
  if (!answers.revive) assign(draft, concernsOf(draft, combat, starter.running).down, null);
  if (!starter.running) draft.sides = draft.sides.filter((side) => tokensOf(side).length);
  settleAlliances(draft.sides);
  return draft;
}

/** They must have given back what they borrowed before the new game borrows it. */
async function putAwayFinished(combat: Combat.Implementation, draft: Draft): Promise<Refusal | null> {
  const shown = draft.sides.flatMap(tokensOf).map((token) => shownPieceOf(token)?.table);
  for (const table of new Set([tableOn(combat), ...shown])) {
    if (!table || table.running) continue;
    const away = await putAway(table);
    if (!away) return refuse("DOMINOES.referee.running");
    await returnLoans(table.id);
  }
  return null;
}

async function prepareAndCommit(
  draft: Draft,
  existing: Combat.Implementation | null,
  starter: Starter,
  answers: Answers,
  reversals: Reversals,
): Promise<Table | Refusal> {
  const { actorless, down, dropped, grouped } = concernsOf(draft, existing, starter.running);
  if (answers.placeholders) await givePlaceholders(draft, actorless, reversals);
  const combat = existing ?? (await makeEncounter(draft, reversals));
  const refusal =
    (await addCombatants(combat, draft, reversals)) ??
    (await putAwayFinished(combat, draft)) ??
    (await revive(combat, down, reversals));
  if (refusal) return refusal;
  await removeCombatants(combat, dropped, reversals);
  await ungroup(combat, grouped, reversals);
  const agreed = agreedLoans(combat);
  await agreeLoans(combat, [...new Set([...(starter.running ? agreed : []), ...answers.lend])]);
  reversals.push(() => agreeLoans(combat, agreed));
  return starter.commit(combat, draft);
}

/** Makes the world ready and starts the game, or applies the draft to it. A refusal leaves the world as it was. */
export async function launch(
  edited: Draft,
  combat: Combat.Implementation | null,
  starter: Starter,
  answers: Answers,
): Promise<Refusal | null> {
  const draft = fielded(edited, combat, starter, answers);
  const [busy] = concernsOf(draft, combat, starter.running).busy;
  const fault = busy ? refuse("DOMINOES.setup.blocked.busy", { names: busy.name }) : starter.check(draft);
  if (fault) return fault;

  const reversals: Reversals = [];
  const reverse = async (): Promise<void> => {
    for (const reversal of reversals.reverse()) await reversal();
  };
  const table = await prepareAndCommit(draft, combat, starter, answers, reversals).catch(async (error: unknown) => {
    await reverse();
    throw error;
  });
  if (isRefusal(table)) {
    await reverse();
    return table;
  }
  await giveSight(draft.sides.filter(({ id }) => answers.sight.includes(id)).flatMap(tokensOf));
  for (const write of ownershipWrites(table)) await write;
  await saveProfiles(draft, starter.profileFlag);
  if (table.combat) await saveDraft(table.combat, draft);
  return null;
}
