import type { Point } from "../../../rules/geometry/base.ts";
import type { Command, CommandOf } from "../../../rules/skirmish/commands.ts";
import { opponent } from "../../../rules/skirmish/opponent.ts";
import type { View } from "../../../rules/skirmish/view.ts";
import { breather, nextTask } from "../../../foundry/breather.ts";
import { dragsHeard } from "../../../foundry/encounter/in-flight.ts";
import { displace, positionOf, samePlace } from "../../../foundry/encounter/displace.ts";
import { tab } from "../../../foundry/tab.ts";
import { tokenOf, type RunningSkirmish } from "./figures.ts";
import { battlefieldOf } from "./layout.ts";
import { lead, objection, sendMove } from "./moves.ts";

function cornerOf(token: TokenDocument.Implementation, { x, y }: Point): Point {
  const { width, height } = token.getSize();
  return { x: Math.round(x - width / 2), y: Math.round(y - height / 2) };
}

/** Walks a figure's center along a path, and says whether it got anywhere. */
async function walk(token: TokenDocument.Implementation, path: Point[]): Promise<boolean> {
  const from = positionOf(token);
  const corners = path.slice(1).map((center) => cornerOf(token, center));
  await lead(token, corners);
  return !samePlace(from, positionOf(token));
}

async function send(running: RunningSkirmish, side: string, command: Command): Promise<boolean> {
  await dragsHeard();
  const refusal = await running.requestAs([side], command);
  if (refusal) running.warn(refusal);
  return !refusal;
}

/** A figure that may not make its move, or that another module holds back, stays where it is and holds. */
async function move(running: RunningSkirmish, side: string, planned: CommandOf<"move">): Promise<boolean> {
  const { turn, figure, path = [] } = planned;
  const token = tokenOf(running, figure);
  if (token) {
    const command = { ...planned, from: positionOf(token) };
    const walked = !objection(running.viewAs([side]), command) && (await walk(token, path));
    if (walked) return sendMove(running, token, command, [side]);
  }
  return send(running, side, { do: "finish", turn, figure });
}

/** The tokens of reserves follow the referee's word, and the next step must find them where the game has them. */
async function awaitPlaces(running: RunningSkirmish, view: View, side: string): Promise<void> {
  const places = new Map<TokenDocument.Implementation, Point>();
  for (const { id, side: owner, place } of view.figures) {
    const token = owner === side && view.placing?.figures.includes(id) && tokenOf(running, id);
    if (!token || !place) continue;
    const corner = cornerOf(token, place);
    if (!samePlace(positionOf(token), { ...positionOf(token), ...corner })) places.set(token, corner);
  }
  if (places.size) await displace(places);
}

/** Plays one step for a side, with the view and the rights of its player, and says whether it did. */
export async function playStep(running: RunningSkirmish, side: string): Promise<boolean> {
  const view = running.viewAs([side]);
  const latest = running.entries.at(-1);
  await awaitPlaces(running, view, side);
  const pause = breather();
  const field = await battlefieldOf(running, view, side, pause);
  const command = await opponent(view, field, tab.noise, pause);
  await nextTask();
  // The page went on while it thought. What it chose for a game that has changed since is dropped.
  if (running.entries.at(-1) !== latest) return true;
  return command.do === "move" ? move(running, side, command) : send(running, side, command);
}
