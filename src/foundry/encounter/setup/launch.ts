import { begin } from "../../../referee/decide-request.ts";
import { isRefusal, refuse, type Context, type GameTypes, type Refusal } from "../../../rules/game.ts";
import { unlockSoon } from "../draft-secrets.ts";
import { shownPieceOf } from "../pieces.ts";
import { agreedLoans, agreeLoans, ownershipWrites, returnLoans } from "../loans.ts";
import type { GameAdapter } from "../../adapter.ts";
import { assign, saveDraft, tokensOf, type SetupDraft } from "../setup-draft.ts";
import { tab } from "../../tab.ts";
import type { RunningGame } from "../../running-game.ts";
import { gameOn, faultOn } from "../../registry.ts";
import { putAway } from "../../lifecycle.ts";
import { settleAlliances } from "./alliances.ts";
import { concernsOf } from "./concerns.ts";
import { keepOpening, openingNow, withPresentArt } from "./opening.ts";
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
  profileIn(draft: SetupDraft, token: TokenDocument.Implementation): unknown;
  /** The game that the draft changes, if it is not for a new one. */
  underWay?: RunningGame;
  /** Asks the rules, and writes nothing. Tokens may have no combatants yet. */
  check(draft: SetupDraft): Refusal | null;
  commit(combat: Combat.Implementation, draft: SetupDraft): Promise<RunningGame | Refusal>;
  /** Called once the game has begun, while the tokens still carry their former profiles. */
  started?(draft: SetupDraft): Promise<void>;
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

export const NOTHING_ASKED: Answers = { revive: false, placeholders: false, lend: [], sight: [] };

/** A trial must not use up the world's dice. */
export function trialContext<T extends GameTypes>(
  adapter: GameAdapter<T>,
  combat: Combat.Implementation | null,
): Context<T["world"]> {
  return { by: tab.person(tab.user), random: tab.noise, world: adapter.world(combat) };
}

export function trialStart<T extends GameTypes>(adapter: GameAdapter<T>, setup: T["setup"]): Refusal | null {
  const begun = begin(adapter.game, setup, { ...tab, ...trialContext(adapter, null) });
  return isRefusal(begun) ? begun : null;
}

/** The encounter, if a new game can be started on it. */
export function vacant(combat: Combat.Implementation | null): Combat.Implementation | null {
  if (!combat?.id || !game.combats.has(combat.id)) return null;
  return faultOn(combat) || gameOn(combat)?.inPlay ? null : combat;
}

/** A copy of the draft with only those who will play. */
function fielded(
  edited: SetupDraft,
  combat: Combat.Implementation | null,
  starter: Starter,
  answers: Answers,
): SetupDraft {
  const draft = structuredClone(edited);
  if (!answers.revive) assign(draft, concernsOf(draft, combat, starter.underWay).down, null);
  if (!starter.underWay) draft.sides = draft.sides.filter((side) => tokensOf(side).length);
  settleAlliances(draft.sides);
  return draft;
}

/** They must have given back what they borrowed before the new game borrows it. */
export async function putAwayFinished(
  combat: Combat.Implementation | null,
  draft: SetupDraft,
): Promise<Refusal | null> {
  const shown = draft.sides.flatMap(tokensOf).map((token) => shownPieceOf(token)?.running);
  for (const running of new Set([gameOn(combat), ...shown])) {
    if (!running || running.inPlay) continue;
    const away = await putAway(running);
    if (!away) return refuse("DOMINOES.referee.running");
    await returnLoans(running.id);
  }
  return null;
}

/** The opening is noted first, since the module may make its first move at once. */
async function commitNew(
  combat: Combat.Implementation,
  draft: SetupDraft,
  starter: Starter,
): Promise<RunningGame | Refusal> {
  const opening = openingNow(draft, combat, starter);
  const running = await starter.commit(combat, draft);
  if (isRefusal(running)) return running;
  await starter.started?.(draft);
  await keepOpening(running.id, withPresentArt(opening));
  return running;
}

async function prepareAndCommit(
  draft: SetupDraft,
  existing: Combat.Implementation | null,
  starter: Starter,
  answers: Answers,
  reversals: Reversals,
): Promise<RunningGame | Refusal> {
  const { actorless, down, dropped, grouped } = concernsOf(draft, existing, starter.underWay);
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
  await agreeLoans(combat, [...new Set([...(starter.underWay ? agreed : []), ...answers.lend])]);
  reversals.push(() => agreeLoans(combat, agreed));
  return starter.underWay ? starter.commit(combat, draft) : commitNew(combat, draft, starter);
}

/** Makes the world ready and starts the game, or applies the draft to it. A refusal leaves the world as it was. */
export async function launch(
  edited: SetupDraft,
  combat: Combat.Implementation | null,
  starter: Starter,
  answers: Answers,
): Promise<Refusal | null> {
  await unlockSoon(edited);
  const draft = fielded(edited, combat, starter, answers);
  const [busy] = concernsOf(draft, combat, starter.underWay).busy;
  const fault = busy ? refuse("DOMINOES.setup.blocked.busy", { names: busy.name }) : starter.check(draft);
  if (fault) return fault;

  const reversals: Reversals = [];
  const reverse = async (): Promise<void> => {
    for (const reversal of reversals.reverse()) await reversal();
  };
  const running = await prepareAndCommit(draft, combat, starter, answers, reversals).catch(async (error: unknown) => {
    await reverse();
    throw error;
  });
  if (isRefusal(running)) {
    await reverse();
    return running;
  }
  await giveSight(draft.sides.filter(({ id }) => answers.sight.includes(id)).flatMap(tokensOf));
  for (const write of ownershipWrites(running)) await write;
  await saveProfiles(draft, starter.profileFlag);
  if (running.combat) await saveDraft(running.combat, draft, running.id);
  return null;
}
