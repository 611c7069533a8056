import { require } from "../decision.ts";
import type { Context, Decision, Person, Refusal, UndoKind } from "../game.ts";
import { isSamePlace, type Place } from "../geometry/map.ts";
import { setOrDelete } from "../optional.ts";
import { mayActFor } from "../side.ts";
import { turned } from "../tiles/tile.ts";
import { requireAim, requireItsGo } from "./activation.ts";
import { changesTiles } from "./amend.ts";
import { aimsAtArea, caughtAims } from "./area.ts";
import type { Amendment, Command, CommandOf } from "./commands.ts";
import type { SkirmishEvent, Warning } from "./events.ts";
import { aimAt, aimWarnings, shifted } from "./fire.ts";
import { ceaseFire, drawAndReveal, nextTurn, playOn } from "./flow.ts";
import type { IndexedState } from "./indexed-state.ts";
import type { MapFacts } from "./map-facts.ts";
import { deployIn } from "./mission-facts.ts";
import { concede, fightOn, hold, ownFigure, ready, requireSide } from "./party-decisions.ts";
import { choices, stepOfChoice } from "./choices.ts";
import { teamOf, type Aim, type Figure, type Seat, type State } from "./state.ts";
import { decideSteps, type Deciding } from "./stepper.ts";
import type { StepOf } from "./steps.ts";
import { firesAt, unseenBy } from "./unseen.ts";

type Activation = CommandOf<"pick" | "move" | "aim" | "finish" | "other">;

export function requireName({ name }: Seat): void {
  require(name.trim(), "DOMINOES.skirmish.refusal.blankName");
}

/** A game that began with no map records no places. */
function placeNow(game: IndexedState, id: string, facts: MapFacts): Place | undefined {
  return game.state.map && facts.placeOf?.(id);
}

/** The survey leaves alone a figure that may move, so where it was put by other means is noted when it acts. */
function notePlace({ game, take }: Deciding, figure: Figure, facts: MapFacts): void {
  const place = placeNow(game, figure.id, facts);
  if (place && !isSamePlace(place, figure.place)) take({ do: "place", places: { [figure.id]: place } });
}

/** It must be the figure's go, with nothing left to choose in it. */
function activate(deciding: Deciding, figure: Figure, command: Activation, facts: MapFacts): void {
  const { game, take } = deciding;
  const { from } = command;
  requireItsGo(game, figure);
  require(!choices(game).length, "DOMINOES.skirmish.refusal.chooseFirst", { figure: figure.id });
  if (command.do !== "move") notePlace(deciding, figure, facts);
  if (game.state.acting) return;
  if (from || command.do === "pick") take({ do: "pick", figure: figure.id, ...(from && { from }) });
}

function move(deciding: Deciding, command: CommandOf<"move">, { by, world }: Context<MapFacts>): void {
  const { game, take } = deciding;
  const figure = ownFigure(game, command.figure, by);
  require(!command.force || by.gm, "DOMINOES.skirmish.refusal.gmOnly");
  if (!command.force) activate(deciding, figure, command, world);
  const step: StepOf<"move"> = { do: "move", figure: figure.id, distance: command.distance };
  const via = command.path?.slice(1, -1).map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
  setOrDelete(step, "force", command.force);
  setOrDelete(step, "from", command.from);
  setOrDelete(step, "via", via);
  setOrDelete(step, "to", placeNow(game, figure.id, world));
  take(step);
  if (figure.cover) take({ do: "cover", figure: figure.id, cover: false });
}

/** The enemies that a figure's side knows of. To catch a hidden one would tell where it stands, whoever aims. */
function knownEnemies(game: IndexedState, { side }: Figure): string[] {
  const team = teamOf(game.side(side));
  const hidden = new Set(game.state.hidden);
  const enemies = game.figures.filter((each) => !each.out && teamOf(game.side(each.side)) !== team);
  return enemies.map(({ id }) => id).filter((id) => !hidden.has(id));
}

function aim(deciding: Deciding, command: CommandOf<"aim">, { by, world }: Context<MapFacts>): void {
  const { game, take } = deciding;
  const { target, modifier, force } = command;
  const { options } = game.state;
  const figure = ownFigure(game, command.figure, by);
  activate(deciding, figure, command, world);
  require(command.aims === (figure.aims?.length ?? 0), "DOMINOES.skirmish.refusal.stale");
  require(!force || by.gm, "DOMINOES.skirmish.refusal.gmOnly");
  require(!modifier || by.gm || !options.gmModifiers, "DOMINOES.skirmish.refusal.gmModifiers");
  const unseen = unseenBy(game, by).has(target);
  require(!unseen || firesAt(game.figure(target), figure.id), "DOMINOES.skirmish.refusal.unseen");
  requireAim(game, figure, target);
  const measure = world.measure(figure.id, target);
  const warnings = aimWarnings(figure, measure);
  const [warning] = warnings;
  // Ruling: fire goes back the way it came. A refusal would tell where the hidden figure stands.
  const enforced = options.strict && !force && !unseen;
  if (warning) require(!enforced, `DOMINOES.skirmish.refusal.${warning}`, { figure: figure.id, target });
  const enemies = aimsAtArea(figure) && !unseen ? knownEnemies(game, figure) : [];
  const caught = caughtAims(figure, target, enemies, (from, to) => world.measure(from, to));
  const lay = (made: Aim, warned: Warning[]): void => {
    const step: StepOf<"aim"> = { do: "aim", figure: figure.id, ...made };
    setOrDelete(step, "modifier", shifted(modifier ?? 0, step.cover ? options.cover : 0));
    setOrDelete(step, "warnings", warned);
    take(step);
  };
  lay(aimAt(target, measure), warnings);
  for (const made of caught) lay(made, []);
}

function choose({ game, take, emit }: Deciding, { side, figure, slot, tile }: CommandOf<"choose">, by: Person): void {
  requireSide(game, side, by);
  if (figure) ownFigure(game, figure, by);
  const choice = choices(game).find((each) => each.side === side && each.figure === figure && each.slot === slot);
  require(choice, "DOMINOES.skirmish.refusal.noChoice");
  const chosen = [tile, turned(tile)].find((each) => choice.tiles.includes(each));
  require(chosen, "DOMINOES.skirmish.refusal.notInHand", { tile });
  take(stepOfChoice(choice, chosen));
  emit({ type: "preview", side, ...(figure && { figure }) });
}

function requireRightToAmend(game: IndexedState, change: Amendment, by: Person): void {
  if (by.gm) return;
  require(change.do === "cover" || change.do === "modifier", "DOMINOES.skirmish.refusal.gmOnly");
  const { id, tiles } = ownFigure(game, change.figure, by);
  require(!game.state.options.gmModifiers &&
    (change.do === "cover" || !tiles), "DOMINOES.skirmish.refusal.gmModifiers");
  const aimedAt = game.underFire.has(id) && game.state.stage !== "between";
  require(change.do === "modifier" || !change.cover || !aimedAt, "DOMINOES.skirmish.refusal.coverUnderFire", {
    figure: id,
  });
}

function takeSteps(deciding: Deciding, command: Exclude<Command, { do: "place" }>, context: Context<MapFacts>): void {
  const { game, take } = deciding;
  const { by, random, world } = context;
  if ("turn" in command) require(command.turn === game.state.turn, "DOMINOES.skirmish.refusal.stale");
  switch (command.do) {
    case "initiative":
    case "reveal":
      require(by.gm || game.state.sides.some((side) => mayActFor(side, by)), "DOMINOES.skirmish.refusal.noSeat");
      game.requirePhase(command.do);
      return command.do === "reveal" ? drawAndReveal(deciding, random) : nextTurn(deciding, random);
    case "deploy":
      ownFigure(game, command.figure, by);
      require(!command.force || by.gm, "DOMINOES.skirmish.refusal.gmOnly");
      return deployIn(deciding, command, world);
    case "ready":
      return ready(deciding, command, context);
    case "pick":
      require(game.state.acting?.figure !== command.figure, "DOMINOES.skirmish.refusal.stale");
      return activate(deciding, ownFigure(game, command.figure, by), command, world);
    case "move":
      return move(deciding, command, context);
    case "aim":
      return aim(deciding, command, context);
    case "finish":
      activate(deciding, ownFigure(game, command.figure, by), command, world);
      return ceaseFire(deciding, command.figure);
    case "other":
      activate(deciding, ownFigure(game, command.figure, by), command, world);
      return take({ do: "other", figure: command.figure });
    case "concede":
      return concede(deciding, command.side, context);
    case "fightOn":
      return fightOn(deciding, command.side, by);
    case "choose":
      return choose(deciding, command, by);
    case "hold":
      return hold(deciding, command, by);
    default:
      requireRightToAmend(game, command, by);
      if (command.do === "side") requireName(command.side);
      return take(command);
  }
}

/** Undo stops at the draw for the first move, which would otherwise be a way to draw again. */
function undoKind(before: State, { game, events }: Deciding, command: Command): UndoKind {
  const drew = events.some(({ type }) => type === "turn" || type === "initiative");
  if (
    drew ||
    before.stage === "placing" ||
    before.stage === "first-move" ||
    changesTiles(before.options, game.state.options)
  ) {
    return "never";
  }
  const seen = events.some((event) => event.type === "reveal" || (event.type === "preview" && event.drawn));
  if (seen) return "seen";
  return command.do === "upkeep" ? "upkeep" : "open";
}

export function decide(
  state: State,
  command: Command,
  context: Context<MapFacts>,
): Decision<State, SkirmishEvent> | Refusal {
  return decideSteps(
    state,
    (deciding) => {
      const { game, take, events } = deciding;
      if (command.do === "place") {
        require(context.by.gm, "DOMINOES.skirmish.refusal.gmOnly");
        take(command);
        return "upkeep";
      }
      takeSteps(deciding, command, context);
      // A reveal that the map set off, and the GM took back, waits for a click. Else no undo could get past it.
      const again = command.do === "upkeep" && command.again;
      playOn(deciding, context.random, game.state.options.autoReveal && !again);
      const { ending } = game.state;
      if (ending && events.some(({ type }) => type === "over")) take({ do: "result", ...ending });
      return undoKind(state, deciding, command);
    },
    context.world,
  );
}
