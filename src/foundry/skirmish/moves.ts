import type { Entry } from "../../referee/stored.ts";
import { undoneBy } from "../../referee/undo.ts";
import { isRefusal, refuse, type Refusal } from "../../rules/game.ts";
import type { Point } from "../../rules/geometry/base.ts";
import type { Command, CommandOf } from "../../rules/skirmish/commands.ts";
import { skirmish, type SkirmishTypes } from "../../rules/skirmish/game.ts";
import type { Position } from "../../rules/skirmish/state.ts";
import { tab } from "../tab.ts";
import { report } from "../text.ts";
import { pathLength, worldOf } from "./field.ts";
import { figureOfToken, tokenOf, type SkirmishTable } from "./figures.ts";

type Token = TokenDocument.Implementation;

/** The tokens that the module itself is moving. */
const led = new Set<Token>();
/** The move that each game has yet to hear of from this tab. A drag of several tokens asks for all of them at once. */
const unheard = new WeakMap<SkirmishTable, CommandOf<"move">>();

export function positionOf(token: Token): Position {
  const { x, y, rotation } = token._source;
  return { x, y, elevation: token._source.elevation ?? 0, rotation };
}

/** Walks a token along a path that has already been judged. */
export async function lead(token: Token, path: (Point & { elevation?: number })[]): Promise<void> {
  led.add(token);
  try {
    await token.move(path, { constrainOptions: { ignoreWalls: true, ignoreCost: true }, autoRotate: false });
  } finally {
    led.delete(token);
  }
}

async function putBack(token: Token | undefined, { rotation, ...place }: Position): Promise<void> {
  if (!token) return;
  await lead(token, [place]);
  if (rotation !== undefined && rotation !== token._source.rotation) await token.update({ rotation });
}

/** What the referee would say to a command if nothing else happened first. */
export function objection(table: SkirmishTable, command: Command): Refusal | null {
  if (!tab.gms().length) return refuse("DOMINOES.referee.noGm");
  const context = { by: tab.person(tab.user), random: () => 0, world: worldOf(table.combat) };
  const decision = skirmish.decide(table.state, command, context);
  return isRefusal(decision) ? decision : null;
}

/**
 * A pre-hook cannot wait for the referee, so the move is judged here and sent as it is made. If the referee then
 * refuses it, the token goes back. `force` is the GM's override.
 */
export function judgeMove(token: Token, passed: Point[], pending: Point[], force: boolean): boolean {
  const playing = led.has(token) ? undefined : figureOfToken(token);
  const from = positionOf(token);
  const still = passed.every(({ x, y }) => x === from.x && y === from.y);
  if (!playing?.figure.living || playing.table.view.phase === "over" || !token.parent || still) return true;
  const { table, figure } = playing;
  const { turn, acting } = table.view;
  const earlier = unheard.get(table);
  const before = earlier?.figure === figure.id ? earlier.distance : acting?.figure === figure.id ? acting.moved : 0;
  const distance = before + pathLength(token.parent, [from, ...passed]);
  const command = { do: "move", turn, figure: figure.id, from, distance, ...(force && { force }) } as const;
  const whole = { ...command, distance: before + pathLength(token.parent, [from, ...passed, ...pending]) };
  const second = earlier && earlier.figure !== figure.id && !force;
  const refusal = second
    ? refuse("DOMINOES.skirmish.refusal.otherActing", { figure: earlier.figure })
    : objection(table, whole);
  if (refusal) {
    table.warn(refusal);
    return false;
  }
  if (!force) unheard.set(table, command);
  void table.send(command).then((applied) => {
    if (unheard.get(table) === command) unheard.delete(table);
    if (!applied) putBack(token, from).catch(report);
  });
  return true;
}

/** An undone move puts its token back. */
export function undoneMoves(entry: Entry<SkirmishTypes>, table: SkirmishTable): (() => Promise<void>)[] {
  return (undoneBy(entry, table.entries)?.events ?? []).flatMap((event) => {
    const from = event.type === "move" && event.from;
    return from ? () => putBack(tokenOf(table, event.figure), from) : [];
  });
}
