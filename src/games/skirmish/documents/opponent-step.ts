import type { Point } from "../../../rules/geometry/base.ts";
import type { CommandOf } from "../../../rules/skirmish/commands.ts";
import { skirmish } from "../../../rules/skirmish/game.ts";
import { opponent } from "../../../rules/skirmish/opponent.ts";
import { positionOf, samePlace } from "../../../foundry/encounter/displace.ts";
import { fieldFor } from "./field.ts";
import { tokenOf, type RunningSkirmish } from "./figures.ts";
import { lead, objection, sendMove } from "./moves.ts";

/** Walks a figure's center along a path, and says whether it got anywhere. */
async function walk(token: TokenDocument.Implementation, path: Point[]): Promise<boolean> {
  const from = positionOf(token);
  const { width, height } = token.getSize();
  const corners = path.slice(1).map(({ x, y }) => ({ x: Math.round(x - width / 2), y: Math.round(y - height / 2) }));
  await lead(token, corners);
  return !samePlace(from, positionOf(token));
}

/** A figure that may not make its move, or that another module holds back, stays where it is and holds. */
async function move(running: RunningSkirmish, planned: CommandOf<"move">, path: Point[]): Promise<boolean> {
  const { turn, figure } = planned;
  const token = tokenOf(running, figure);
  if (token) {
    const command = { ...planned, from: positionOf(token) };
    const walked = !objection(running, command) && (await walk(token, path));
    if (walked) return sendMove(running, token, command);
  }
  return running.send({ do: "finish", turn, figure });
}

/** Plays one step for a side, and says whether it did. The opponent is given only a player's view of that side. */
export async function playStep(running: RunningSkirmish, side: string): Promise<boolean> {
  const sides = running.state.sides.map((each) => ({ ...each, users: each.id === side ? ["opponent"] : [] }));
  const view = skirmish.view({ ...running.state, sides }, { id: "opponent", gm: false });
  if (view.next) return running.send({ do: view.next, turn: view.turn });
  const plan = opponent(view, side, fieldFor(running, side));
  if (!plan) return false;
  const { command, path } = plan;
  return command.do === "move" && path ? move(running, command, path) : running.send(command);
}
