import type { Context, Decision, Person, Refusal, UndoKind } from "../game.ts";
import { mayActFor } from "../side.ts";
import { turned } from "../tiles/tile.ts";
import { aim, needAim, pick } from "./activation.ts";
import { amend, changesTiles } from "./amend.ts";
import type { Amendment, Command, CommandOf } from "./commands.ts";
import type { SkirmishEvent } from "./events.ts";
import { aimWarnings, HAIR, isMelee, type Measure } from "./fire.ts";
import { nextTurn, playOn } from "./flow.ts";
import { attempt, need, Play, put } from "./play.ts";
import { choices, lay } from "./preview.ts";
import { stat } from "./profile.ts";
import { drawAndReveal } from "./reveal.ts";
import type { Acting, Figure, Seat, State } from "./state.ts";
import { firesAt, unseenBy } from "./unseen.ts";

export interface World {
  /** Null when either figure is on no map. */
  measure(shooter: string, target: string): Measure | null;
}

function needSide(play: Play, side: string, by: Person): void {
  need(mayActFor(play.side(side), by), "notYourSide", { side });
}

export function needName({ name }: Seat): void {
  need(name.trim(), "blankName");
}

function own(play: Play, id: string, by: Person): Figure {
  const figure = play.figure(id);
  needSide(play, figure.side, by);
  return figure;
}

/** The figure's activation, with nothing left to choose in it. */
function activate(play: Play, figure: Figure, { from }: Pick<CommandOf<"pick">, "from">): Acting {
  const acting = pick(play, figure, from);
  need(!choices(play).length, "chooseFirst", { figure: figure.id });
  return acting;
}

function move(play: Play, command: CommandOf<"move">, by: Person): void {
  const { distance, force, from } = command;
  const figure = own(play, command.figure, by);
  const data = { figure: figure.id };
  const limit = stat(figure, "move");
  const tooFar = distance > limit + HAIR;
  need(!force || by.gm, "gmOnly");
  if (!force) {
    const acting = activate(play, figure, command);
    need(!figure.pinned, "pinned", data);
    need(!acting.forced, "forcedMove", data);
    need(!figure.aims, "moveAfterAim", data);
    need(!tooFar || !play.state.options.strict, "tooFar", { ...data, distance: Number(distance.toFixed(2)), limit });
  }
  if (play.state.acting?.figure === figure.id) play.state.acting.moved = distance;
  play.events.push({ type: "move", ...data, distance, ...(tooFar && { limit }), ...(from && { from }) });
  if (figure.cover) amend(play, { do: "cover", ...data, cover: false });
}

function takeAim(play: Play, command: CommandOf<"aim">, { by, world }: Context<World>): void {
  const { target, modifier, force } = command;
  const { options } = play.state;
  const figure = own(play, command.figure, by);
  activate(play, figure, command);
  need(command.aims === (figure.aims?.length ?? 0), "stale");
  need(!force || by.gm, "gmOnly");
  need(!modifier || by.gm || !options.gmModifiers, "gmModifiers");
  const unseen = unseenBy(play, by).has(target);
  need(!unseen || firesAt(play.figure(target), figure.id), "unseen");
  needAim(play, figure, target);
  const measure = world.measure(figure.id, target);
  const warnings = aimWarnings(figure, measure);
  // Ruling: fire goes back the way it came. A refusal would tell where the hidden figure stands.
  const enforced = options.strict && !force && !unseen;
  need(!warnings[0] || !enforced, warnings[0] ?? "", { figure: figure.id, target });
  aim(play, figure, { target, modifier, melee: isMelee(measure) }, warnings);
}

function choose(play: Play, { side, figure, slot, tile }: CommandOf<"choose">, by: Person): void {
  needSide(play, side, by);
  const choice = choices(play).find((each) => each.side === side && each.figure === figure && each.slot === slot);
  need(choice, "noChoice");
  const chosen = [tile, turned(tile)].find((each) => choice.tiles.includes(each));
  need(chosen, "notInHand", { tile });
  const { acting } = play.state;
  if (acting) lay(play, play.figure(acting.figure), acting.laid++, chosen);
  else play.side(side).bid = chosen;
  play.events.push({ type: "preview", side, ...(figure && { figure }) });
}

function needRightToAmend(play: Play, change: Amendment, by: Person): void {
  if (by.gm) return;
  if (change.do === "concede") return needSide(play, change.side, by);
  need(change.do === "cover" || change.do === "modifier", "gmOnly");
  const { id, shown } = own(play, change.figure, by);
  need(!play.state.options.gmModifiers && (change.do === "cover" || !shown), "gmModifiers");
  const aimedAt = play.underFire.has(id) && play.state.stage !== "between";
  need(change.do === "modifier" || !change.cover || !aimedAt, "coverUnderFire", { figure: id });
}

function run(play: Play, command: Command, context: Context<World>): void {
  const { by, random } = context;
  if ("turn" in command) need(command.turn === play.state.turn, "stale");
  switch (command.do) {
    case "initiative":
    case "reveal":
      need(by.gm || play.state.sides.some((side) => mayActFor(side, by)), "noSeat");
      play.needPhase(command.do);
      return command.do === "reveal" ? drawAndReveal(play, random) : nextTurn(play, random);
    case "pick":
      need(play.state.acting?.figure !== command.figure, "stale");
      return void pick(play, own(play, command.figure, by), command.from);
    case "move":
      return move(play, command, by);
    case "aim":
      return takeAim(play, command, context);
    case "finish":
      activate(play, own(play, command.figure, by), command).closing = true;
      return;
    case "choose":
      return choose(play, command, by);
    case "hold": {
      const side = play.side(command.side);
      const { acting } = play.state;
      needSide(play, side.id, by);
      play.needPhase("action");
      need(command.hold !== !!side.holding, "noChange");
      put(side, "holding", command.hold);
      if (command.hold && acting && !acting.forced && play.sideToMove() === side) acting.closing = true;
      return void play.events.push({ type: "hold", side: side.id, hold: command.hold });
    }
    default:
      needRightToAmend(play, command, by);
      if (command.do === "side") needName(command.side);
      amend(play, command);
  }
}

/** Undo stops at the draw for the first move, which would otherwise be a way to draw again. */
function undoKind(before: State, { state, events }: Play, command: Command): UndoKind {
  const drew = events.some(({ type }) => type === "turn" || type === "initiative");
  if (drew || before.stage === "first-move" || changesTiles(before.options, state.options)) return "never";
  const seen = events.some((event) => event.type === "reveal" || (event.type === "preview" && event.drawn));
  if (seen) return "seen";
  return command.do === "upkeep" ? "upkeep" : "open";
}

export function decide(
  state: State,
  command: Command,
  context: Context<World>,
): Decision<State, SkirmishEvent> | Refusal {
  return attempt(() => {
    const play = new Play(state);
    run(play, command, context);
    // A reveal that the map set off, and the GM took back, waits for a click. Else no undo could get past it.
    const again = command.do === "upkeep" && command.again;
    playOn(play, context.random, play.state.options.autoReveal && !again);
    return { state: play.state, events: play.events, steps: play.steps, undo: undoKind(state, play, command) };
  });
}
