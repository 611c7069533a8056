import { refuse } from "../../../rules/game.ts";
import { MOVE } from "../../../rules/orders/chart.ts";
import { ordersOutline, type OrdersTypes } from "../../../rules/orders/outline.ts";
import type { StoredEvent } from "../../../rules/orders/events.ts";
import { byId, type Position, type Unit } from "../../../rules/orders/state.ts";
import { hasFreeMove } from "../../../rules/orders/terms.ts";
import { displace, positionOf, type Placement } from "../../../foundry/encounter/displace.ts";
import type { Move, MoveRules, Verdict } from "../../../foundry/encounter/move-guard.ts";
import { pixelsPerUnit } from "../../../foundry/encounter/map.ts";
import { notify, t } from "../../../foundry/text.ts";
import { combatantsIn, turnOf, type Battle } from "./battle.ts";
import { landingsOf, type Dragged } from "./landings.ts";
import { allowanceOf, goingUnder, marched, selectBases, standingTokens } from "./march.ts";
import { tabStateOf, type March } from "../tab-state.ts";
import { unitName } from "../../../wording/orders/words.ts";

type Token = TokenDocument.Implementation;

function marchOf(battle: Battle, unit: Unit): March | undefined {
  return unit.march ?? tabStateOf(battle).unanswered.get(unit.id);
}

/** Moves outside a unit's own bound, such as recoils, belong to the players' own rules and are not judged. */
function unitInBound({ view }: Battle, base: string): Unit | undefined {
  return view.units.find(({ side, bases }) => side === view.side && bases.includes(base));
}

/** Troops move freely until they are engaged, so a general's drag is the free Move. An umpire's is only a nudge. */
function judge(battle: Battle, move: Move): Verdict {
  const unit = unitInBound(battle, move.id);
  if (!unit || marchOf(battle, unit) || !standingTokens(battle, unit).includes(move.token)) return "free";
  const users = byId(battle.view.sides, unit.side)?.users ?? [];
  const isGeneral = !users.length || users.includes(game.user.id);
  return isGeneral && hasFreeMove(battle.view, unit) ? "counts" : "free";
}

/** Where a unit's bases stand, or stood before `moves`. */
function placesOf(battle: Battle, unit: Unit, moves: Move[] = []): Position[] {
  return combatantsIn(battle, unit).flatMap(({ id, token, isDefeated }) => {
    if (!id || !token?.parent || isDefeated) return [];
    const { x, y, rotation = 0, ...rest } = moves.find((move) => move.id === id)?.from ?? positionOf(token);
    const { width, height } = token.getSize();
    const size = pixelsPerUnit(token.parent);
    return { ...rest, id, x: (x + width / 2) / size, y: (y + height / 2) / size, rotation };
  });
}

function warnOfFault(battle: Battle, unit: Unit): void {
  const { view } = battle;
  const marching = { ...unit, march: marchOf(battle, unit) };
  const moved = marched(view, marching, placesOf(battle, unit), goingUnder(standingTokens(battle, unit)[0]));
  const allowed = allowanceOf(marching);
  if (marching.march && moved <= allowed) return;
  const { warnings } = tabStateOf(battle);
  const earlier = warnings.get(unit.id);
  if (earlier) ui.notifications.remove(earlier);
  const data = { name: unitName(view, unit.id), moved: t.number(moved), allowed: t.number(allowed) };
  const text = t(marching.march ? "DOMINOES.orders.march.tooFar" : "DOMINOES.orders.march.noAction", data);
  warnings.set(unit.id, notify(text, "warn"));
}

/** A unit whose serial has changed has done something since, and stands where that left it. */
function hasNotActed({ view }: Battle, { id, serial }: Unit): boolean {
  return byId(view.units, id)?.serial === serial;
}

/** Where a unit's tokens stood before a drag. */
function startsOf(battle: Battle, { unit, moves }: Dragged): [Token, Placement][] {
  const startOf = (token: Token): Placement => moves.find((move) => move.token === token)?.from ?? positionOf(token);
  return standingTokens(battle, unit).map((token) => [token, startOf(token)]);
}

/** The referee leaves out a unit that has lost its free Move in the meantime. */
function warnOfLeftOut(battle: Battle, units: Unit[]): void {
  const leftOut = units.filter((unit) => hasNotActed(battle, unit));
  if (!leftOut.length) return;
  const names = leftOut.map(({ name }) => name);
  battle.warn(refuse("DOMINOES.orders.refusal.noFreeMove", { names: t.list(names, "and") }));
}

/** One command for all the units, so that one undo puts them all back. A unit moves whole, whichever base was dragged. */
async function takeFreeMoves(battle: Battle, starting: Dragged[], land: () => Promise<void>): Promise<boolean> {
  const { bound, options } = battle.view;
  const { unanswered } = tabStateOf(battle);
  const allowance = byId(options.chart.actions, MOVE)?.move ?? "none";
  const marching = starting.map(({ unit, moves }) => {
    const from = placesOf(battle, unit, moves);
    unanswered.set(unit.id, { allowance, from });
    return { ...turnOf(unit), from };
  });
  const starts = starting.map((dragged) => ({ unit: dragged.unit, places: startsOf(battle, dragged) }));
  const sent = battle.request({ do: "march", bound, units: marching });
  const followed = land();
  const units = starting.map(({ unit }) => unit);
  for (const unit of units) selectBases(battle, unit);
  const [refusal] = await Promise.all([sent, followed]).finally(() => {
    for (const unit of units) unanswered.delete(unit.id);
  });
  if (!refusal) {
    warnOfLeftOut(battle, units);
    return true;
  }
  battle.warn(refusal);
  // Left where it was dropped, a unit would have moved and still have its free Move.
  await displace(new Map(starts.flatMap(({ unit, places }) => (hasNotActed(battle, unit) ? places : []))));
  return false;
}

async function record(battle: Battle, all: Move[]): Promise<boolean> {
  const units = new Set(all.flatMap(({ id }) => unitInBound(battle, id) ?? []));
  const dragged = [...units].map((unit) => ({ unit, moves: all.filter(({ id }) => unit.bases.includes(id)) }));
  const starting = dragged.filter(({ unit, moves }) => !marchOf(battle, unit) && moves.some(({ counts }) => counts));
  const land = async (): Promise<void> => {
    await displace(landingsOf(battle, all, starting));
    for (const unit of units) warnOfFault(battle, unit);
  };
  if (starting.length) return takeFreeMoves(battle, starting, land);
  await land();
  return true;
}

function freelyMoved(event: StoredEvent): string[] {
  const isFreeMove = event.type === "attempt" && event.action === MOVE && event.reason === "free";
  return isFreeMove ? (event.from ?? []).map(({ id }) => id) : [];
}

/** A unit keeps its facing until its general turns it. A drag ends at contact; one that goes too far is warned of. */
export const marchRules: MoveRules<OrdersTypes> = {
  game: ordersOutline,
  keepsFacing: true,
  judge,
  record,
  movedIn: ({ events }) => events.flatMap(freelyMoved),
};
