import type { Entry } from "../../../referee/stored.ts";
import { undoneBy } from "../../../referee/undo.ts";
import { refuse, type Refusal } from "../../../rules/game.ts";
import type { Point } from "../../../rules/geometry/base.ts";
import { MOST_WAYPOINTS, type CommandOf } from "../../../rules/skirmish/commands.ts";
import { skirmishOutline, type SkirmishTypes } from "../../../rules/skirmish/outline.ts";
import { moveRefusal } from "../../../rules/skirmish/legal.ts";
import type { View } from "../../../rules/skirmish/view.ts";
import { isRoughGoing, moveCost } from "../../../foundry/encounter/areas.ts";
import { displace, type Placement } from "../../../foundry/encounter/displace.ts";
import { guardMoves, type Move, type Verdict } from "../../../foundry/encounter/move-guard.ts";
import { UNCONSTRAINED } from "../../../foundry/compat.ts";
import { tab } from "../../../foundry/tab.ts";
import { figureIn, tokenOf, type RunningSkirmish } from "./figures.ts";
import { judgePlacing, sendPlacing } from "./placing.ts";

type Token = TokenDocument.Implementation;

/** The move that this tab has sent to each game, and that has yet to be answered. */
const unanswered = new WeakMap<RunningSkirmish, CommandOf<"move">>();
/** The moves that were made under the GM's override. */
const forced = new WeakSet<Move>();
/** The moves that place a figure before the turn begins. */
const placings = new WeakSet<Move>();
/** The tokens that this tab is moving under the override, until the referee has answered. */
const underway = new WeakSet<Token>();

export function isUnderway(token: Token): boolean {
  return underway.has(token);
}

/** Walks a token along a path that has already been judged. */
export async function lead(token: Token, path: Point[]): Promise<void> {
  await token.move(path, { method: "api", constrainOptions: UNCONSTRAINED, autoRotate: false });
}

/** What the referee would say to a move by the one who has this view, if nothing else happened first. */
export function objection(view: View, command: CommandOf<"move">): Refusal | null {
  return tab.gms().length ? moveRefusal(view, command) : refuse("DOMINOES.referee.noGm");
}

/** With a move that is still on its way to the referee. */
export function movedSoFar(running: RunningSkirmish, id: string): number {
  const sent = unanswered.get(running);
  if (sent?.figure === id) return sent.distance;
  const { acting } = running.umpireView;
  return acting?.figure === id ? acting.moved : 0;
}

function centersOf(token: Token, corners: Point[]): Point[] {
  const { width, height } = token.getSize();
  return corners.slice(0, MOST_WAYPOINTS).map(({ x, y }) => ({ x: x + width / 2, y: y + height / 2 }));
}

function commandFor(running: RunningSkirmish, move: Move, waypoints: Placement[]): CommandOf<"move"> {
  const { token, id, from } = move;
  const corners = [from, ...waypoints];
  const distance = movedSoFar(running, id) + moveCost(token, corners);
  const command: CommandOf<"move"> = { do: "move", turn: running.view.turn, figure: id, from, distance };
  if (waypoints.length > 1) command.path = centersOf(token, corners);
  if (forced.has(move)) command.force = true;
  return command;
}

function judge(running: RunningSkirmish, move: Move, others: Move[]): Verdict {
  // A GM who has taken a player's view still moves with a GM's rights.
  const view = running.umpireView;
  if (figureIn(view, move.id)?.living === false) return "free";
  if (view.placing) {
    placings.add(move);
    return judgePlacing(running, move, forced.has(move));
  }
  const rivals = [...others.filter(({ counts }) => counts).map(({ id }) => id), unanswered.get(running)?.figure];
  const first = rivals.find((id) => id && id !== move.id);
  if (first && !forced.has(move)) return refuse("DOMINOES.skirmish.refusal.otherActing", { figure: first });
  const way = [...move.passed, ...move.pending];
  const refusal = objection(view, commandFor(running, move, way));
  // Foundry's ruler has shown the player a shorter way.
  if (refusal?.refused === "DOMINOES.skirmish.refusal.tooFar" && isRoughGoing(move.token, [move.from, ...way])) {
    return refuse("DOMINOES.skirmish.refusal.tooRough", refusal.data);
  }
  return refusal ?? "counts";
}

/** If the referee refuses a move that has been made, the token goes back. The opponent gives the `sides` that it plays. */
export async function sendMove(
  running: RunningSkirmish,
  token: Token,
  command: CommandOf<"move">,
  sides?: string[],
): Promise<boolean> {
  if (!command.force) unanswered.set(running, command);
  const refusal = await (sides ? running.requestAs(sides, command) : running.request(command));
  underway.delete(token);
  if (unanswered.get(running) === command) unanswered.delete(running);
  if (!refusal) return true;
  running.warn(refusal);
  if (command.from) await displace(new Map([[token, command.from]]));
  return false;
}

async function record(running: RunningSkirmish, moves: Move[]): Promise<boolean> {
  const counted = moves.filter(({ counts }) => counts);
  const sent = counted.map((move) => {
    if (placings.has(move)) return sendPlacing(running, move, forced.has(move));
    return sendMove(running, move.token, commandFor(running, move, move.passed));
  });
  return (await Promise.all(sent)).some(Boolean);
}

/** `overrides` says whether the GM has asked to move figures whatever the rules say. */
export function watchFigureMoves(overrides: (running: RunningSkirmish) => boolean): void {
  guardMoves({
    game: skirmishOutline,
    judge(running, move, others) {
      if (overrides(running)) forced.add(move);
      const verdict = judge(running, move, others);
      if (verdict === "counts" && forced.has(move) && !placings.has(move)) underway.add(move.token);
      return verdict;
    },
    record,
    movedIn: ({ events }) => events.flatMap((event) => (event.type === "move" ? event.figure : [])),
  });
}

/** An undone move puts its token back. */
export function undoneMoves(entry: Entry<SkirmishTypes>, running: RunningSkirmish): (() => Promise<void>)[] {
  const places = new Map<Token, Placement>();
  for (const event of undoneBy(entry, running.entries)?.events ?? []) {
    if (event.type !== "move" || !event.from) continue;
    const token = tokenOf(running, event.figure);
    if (token) places.set(token, event.from);
  }
  return places.size ? [() => displace(places)] : [];
}
