import { pieceOf } from "../pieces.ts";
import { actorsToLend, agreedLoans } from "../loans.ts";
import { combatantsOf, tokensOf, type SetupDraft, type DraftSide } from "../setup-draft.ts";
import { playersOn, worldActorOf } from "../ownership.ts";
import type { RunningGame } from "../../running-game.ts";
import { gameOn } from "../../registry.ts";
import { moduleSetting } from "../../compat.ts";

type Token = TokenDocument.Implementation;
type Combatants = Map<string, Combatant.Implementation>;

/** Actors of the GM's own that a side's players would need to borrow. */
export interface LoanRequest {
  side: string;
  actors: Actor.Implementation[];
}

/** What stands between a draft and a good game. */
export interface Concerns {
  /** In another running game. These alone forbid the start. */
  busy: Token[];
  down: Token[];
  actorless: Token[];
  unmovable: LoanRequest[];
  blind: DraftSide[];
  /** The round of an encounter whose turn order the game would take over, or 0. */
  round: number;
  /** In the encounter, and on no side. */
  dropped: Combatant.Implementation[];
  grouped: Combatant.Implementation[];
  tokenBar: boolean;
}

export function isDown(token: Token, combatants: Combatants): boolean {
  const dead = token.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED);
  return !!dead || !!combatants.get(token.uuid)?.isDefeated;
}

/** Leaves out the actors that are `agreed` already. */
export function loanRequest(side: { name: string; users: string[] }, tokens: Token[], agreed: string[]): LoanRequest[] {
  const actors = actorsToLend(tokens, side.users).filter(({ id }) => !id || !agreed.includes(id));
  return actors.length ? [{ side: side.name, actors }] : [];
}

/** A finished game that is still on show may have left its last round on the tracker. */
function ownRound(combat: Combat.Implementation): number {
  const finished = gameOn(combat);
  const left = finished?.trackerRound;
  return combat.round === left ? 0 : combat.round;
}

/** Eyes with no range see only what is lit, and a new scene has no light. */
function sees({ sight, parent: scene }: Token): boolean {
  if (!sight.enabled || !scene) return false;
  if (sight.range !== 0 || scene.environment.globalLight.enabled || scene.lights.size) return true;
  return scene.tokens.some(({ light }) => light.dim > 0 || light.bright > 0);
}

function isBlind(side: DraftSide): boolean {
  const tokens = tokensOf(side).filter((token) => token.parent?.tokenVision);
  return playersOn(side).length > 0 && tokens.length > 0 && !tokens.some(sees);
}

/** Monk's TokenBar lets players move only the current combatant, and by default turns that on as an encounter starts. */
function tokenBarHinders(stepsTracker: boolean): boolean {
  const movement = moduleSetting("monks-tokenbar", "movement");
  if (movement === "combat" || movement === "none") return true;
  return stepsTracker && moduleSetting("monks-tokenbar", "change-to-combat") === true;
}

/** `underWay` is the game that the draft would change, if it is not for a new one. */
export function concernsOf(draft: SetupDraft, combat: Combat.Implementation | null, underWay?: RunningGame): Concerns {
  const combatants: Combatants = combat ? combatantsOf(combat) : new Map();
  const tokens = draft.sides.flatMap(tokensOf);
  const drafted = new Set(tokens);
  const joining = tokens.filter(({ uuid }) => {
    const id = combatants.get(uuid)?.id;
    return !id || !underWay?.pieces.has(id);
  });
  const busy = new Set(joining.filter(pieceOf));
  const agreed = underWay ? agreedLoans(combat) : [];
  const stepsTracker = draft.options.tracker !== false;
  const grouped = tokens.flatMap(({ uuid }) => combatants.get(uuid) ?? []).filter(({ _source }) => _source.group);
  const either = {
    busy: [...busy],
    down: joining.filter((token) => !busy.has(token) && isDown(token, combatants)),
    actorless: tokens.filter((token) => !worldActorOf(token)),
    unmovable: draft.sides.flatMap((side) => loanRequest(side, tokensOf(side), agreed)),
    blind: draft.sides.filter(isBlind),
    grouped: stepsTracker ? grouped : [],
  };
  if (underWay) return { ...either, round: 0, dropped: [], tokenBar: false };
  return {
    ...either,
    round: stepsTracker && combat ? ownRound(combat) : 0,
    dropped: combat?.combatants.filter(({ token }) => !!token && !drafted.has(token)) ?? [],
    tokenBar: draft.sides.some((side) => playersOn(side).length) && tokenBarHinders(stepsTracker),
  };
}
