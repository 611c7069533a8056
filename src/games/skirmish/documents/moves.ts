import type { Entry } from "../../../referee/stored.ts";
import { undoneBy } from "../../../referee/undo.ts";
import { isRefusal, refuse, type Refusal } from "../../../rules/game.ts";
import type { Point } from "../../../rules/geometry/base.ts";
import type { Command, CommandOf } from "../../../rules/skirmish/commands.ts";
import { skirmish, type SkirmishTypes } from "../../../rules/skirmish/game.ts";
import { displace, type Placement } from "../../../foundry/encounter/displace.ts";
import { guardMoves, type Move, type Verdict } from "../../../foundry/encounter/move-guard.ts";
import { UNCONSTRAINED } from "../../../foundry/compat.ts";
import { tab } from "../../../foundry/tab.ts";
import { pathLength, worldOf } from "./field.ts";
import { tokenOf, type RunningSkirmish } from "./figures.ts";

type Token = TokenDocument.Implementation;

/** The move that this tab has sent to each game, and that has yet to be answered. */
const unanswered = new WeakMap<RunningSkirmish, CommandOf<"move">>();
/** The moves that were made under the GM's override. */
const forced = new WeakSet<Move>();

/** Walks a token along a path that has already been judged. */
export async function lead(token: Token, path: Point[]): Promise<void> {
  await token.move(path, { method: "api", constrainOptions: UNCONSTRAINED, autoRotate: false });
}

/** What the referee would say to a command if nothing else happened first. */
export function objection(running: RunningSkirmish, command: Command): Refusal | null {
  if (!tab.gms().length) return refuse("DOMINOES.referee.noGm");
  const context = { by: tab.person(tab.user), random: () => 0, world: worldOf(running.combat) };
  const decision = skirmish.decide(running.state, command, context);
  return isRefusal(decision) ? decision : null;
}

function movedSoFar(running: RunningSkirmish, id: string): number {
  const sent = unanswered.get(running);
  if (sent?.figure === id) return sent.distance;
  const { acting } = running.state;
  return (acting?.figure === id && acting.moved) || 0;
}

function commandFor(running: RunningSkirmish, move: Move, path: Placement[]): CommandOf<"move"> {
  const { token, id, from } = move;
  const distance = movedSoFar(running, id) + (token.parent ? pathLength(token.parent, [from, ...path]) : 0);
  return { do: "move", turn: running.view.turn, figure: id, from, distance, ...(forced.has(move) && { force: true }) };
}

function judge(running: RunningSkirmish, move: Move, others: Move[]): Verdict {
  if (running.state.figures.some(({ id, out }) => id === move.id && out)) return "free";
  const rivals = [...others.filter(({ counts }) => counts).map(({ id }) => id), unanswered.get(running)?.figure];
  const first = rivals.find((id) => id && id !== move.id);
  if (first && !forced.has(move)) return refuse("DOMINOES.skirmish.refusal.otherActing", { figure: first });
  return objection(running, commandFor(running, move, [...move.passed, ...move.pending])) ?? "counts";
}

/** If the referee refuses a move that has been made, the token goes back. */
export async function sendMove(running: RunningSkirmish, token: Token, command: CommandOf<"move">): Promise<boolean> {
  if (!command.force) unanswered.set(running, command);
  const refusal = await running.request(command);
  if (unanswered.get(running) === command) unanswered.delete(running);
  if (!refusal) return true;
  running.warn(refusal);
  if (command.from) await displace(new Map([[token, command.from]]));
  return false;
}

async function record(running: RunningSkirmish, moves: Move[]): Promise<boolean> {
  const counted = moves.filter(({ counts }) => counts);
  const sent = counted.map((move) => sendMove(running, move.token, commandFor(running, move, move.passed)));
  return (await Promise.all(sent)).some(Boolean);
}

/** `overrides` says whether the GM has asked to move figures whatever the rules say. */
export function watchFigureMoves(overrides: (running: RunningSkirmish) => boolean): void {
  guardMoves({
    game: skirmish,
    judge(running, move, others) {
      if (overrides(running)) forced.add(move);
      return judge(running, move, others);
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
