import { orRefusal } from "../decision.ts";
import { tally, type Forecast, type Played } from "../forecast/tally.ts";
import { isRefusal, refuse, type Refusal } from "../game.ts";
import { below, type Random } from "../random.ts";
import { ends, pipTotal, type Tile } from "../tiles/tile.ts";
import { apply, setUp } from "./apply.ts";
import { aimsAtArea, usualAims } from "./area.ts";
import { ceaseFire, nextTurn, playOn } from "./flow.ts";
import { IndexedState } from "./indexed-state.ts";
import type { Options } from "./options.ts";
import { choices, stepOfChoice, type Choice } from "./choices.ts";
import { stat, tileCount } from "./profile.ts";
import { teamOf, type Army, type Figure, type Setup, type State } from "./state.ts";
import type { Stepper } from "./stepper.ts";

const GAMES = 2_000;
/** A game that fire has not decided by then is a draw. */
const MOST_TURNS = 100;
/** Huge or endless battles get fewer games, and a wider margin. Counting work and not time keeps a seed's result fixed. */
const MOST_WORK = 400_000;
/** With more tiles than this in a turn, one reveal would hold up the page. */
const MOST_TILES = 6_000;

/** Spreads a side's fire evenly over its enemies, in a random order, giving each as many tiles as it takes hits. */
function* targetsOf({ state }: IndexedState, side: Army, random: Random): Generator<string, undefined> {
  const foes = new Set(state.sides.filter((other) => teamOf(other) !== teamOf(side)).map(({ id }) => id));
  for (;;) {
    const left = state.figures.filter((figure) => !figure.out && foes.has(figure.side));
    // Every enemy may still be in reserve.
    if (!left.length) return;
    while (left.length) {
      for (const target of left.splice(below(left.length, random), 1)) {
        for (let hit = 0; hit < stat(target, "hits"); hit++) yield target.id;
      }
    }
  }
}

/** The strongest attack for an aim, the highest tile for defense, and the poorest for the first move. */
function plainChoice({ purpose, tiles }: Choice): Tile {
  const gain = (tile: Tile, best: Tile): number => {
    const pips = pipTotal(tile) - pipTotal(best);
    if (purpose === "aim") return ends(tile)[1] - ends(best)[1] || pips;
    return purpose === "first" ? -pips : pips;
  };
  return tiles.reduce((best, tile) => (gain(tile, best) > 0 ? tile : best));
}

/** A game of its own, whose steps are applied in place and not kept. */
function scratchGame(start: State): Stepper {
  const sides = start.sides.map((side) => ({ ...side }));
  const game = new IndexedState({ ...start, sides, figures: [...start.figures], waiting: [] });
  return { game, take: (step) => apply(game, step) };
}

/** With no map, an area catches the next enemy in line. */
function aimInTheOpen(
  { game, take }: Stepper,
  figure: Figure,
  target: string,
  queue: Iterator<string, undefined>,
): void {
  const isArea = aimsAtArea(figure);
  take({ do: "aim", figure: figure.id, target });
  if (!isArea) return;
  for (let tries = stat(game.figure(target), "hits"); tries >= 0; tries--) {
    const next = queue.next().value;
    if (next && next !== target) return take({ do: "aim", figure: figure.id, target: next, caught: true });
  }
}

/** Plays one game by the rules of play, yielding the work done by each move. */
function* playOut(stepper: Stepper, random: Random): Generator<number> {
  const { game, take } = stepper;
  const { state } = game;
  const work = state.options.preview === "none" ? 1 : 2 + state.figures.length / 50;
  const targets = new Map<Army, Generator<string, undefined>>();
  while (!state.ending) {
    const side = game.sideToMove();
    const [choice] = choices(game);
    if (choice) {
      take(stepOfChoice(choice, plainChoice(choice)));
    } else if (side) {
      const id = state.acting?.figure ?? game.unacted.get(side.id)?.values().next().value;
      if (!id) return;
      const figure = game.figure(id);
      const queue = targets.get(side) ?? targetsOf(game, side, random);
      targets.set(side, queue);
      const target = !figure.pinned && stat(figure, "weapons") > 0 && queue.next().value;
      if (target) aimInTheOpen(stepper, figure, target, queue);
      else ceaseFire(stepper, id);
    } else {
      targets.clear();
      nextTurn(stepper, random);
    }
    playOn(stepper, random);
    yield work;
  }
}

export function playedOf({ figures, ending, turn }: State): Played {
  const lost = new Map<string, number>();
  for (const { side, out } of figures) {
    if (out === "killed") lost.set(side, (lost.get(side) ?? 0) + 1);
  }
  return { winners: ending?.winners ?? [], turns: turn, lost };
}

/** The rules of a game that plays itself to an end. */
export function unattended(options: Options): Options {
  const turnLimit = Math.min(options.turnLimit || MOST_TURNS, MOST_TURNS);
  return { ...options, turnLimit, autoReveal: true, confirm: false };
}

/** The game before its first step, unless it cannot be forecast. */
export function forecastStart(setup: Setup): State | Refusal {
  const tiles = setup.figures.reduce((sum, figure) => sum + tileCount(figure, usualAims(figure), true), 0);
  if (tiles > MOST_TILES) return refuse("DOMINOES.forecast.tooLarge", { tiles, most: MOST_TILES });
  const start = orRefusal(() => setUp(setup));
  if (isRefusal(start)) return start;
  return start.ending ? refuse("DOMINOES.skirmish.refusal.noEnemies") : start;
}

/**
 * Plays the skirmish many times with no map. It yields its progress, from 0 to 1, after every step of every game.
 * Unless a number of `games` is asked for, a large battle gets fewer. `isEnough` is shown each game, and may end it early.
 */
export function* forecast(
  setup: Setup,
  random: Random,
  games?: number,
  isEnough?: (game: Played) => boolean,
): Generator<number, Forecast | Refusal> {
  const start = forecastStart({ ...setup, options: { ...unattended(setup.options), cover: 0 } });
  if (isRefusal(start)) return start;
  const mostGames = games ?? GAMES;
  const mostWork = games ? Infinity : MOST_WORK;
  const played: Played[] = [];
  for (let work = 0; played.length < mostGames && work < mostWork;) {
    const stepper = scratchGame(start);
    for (const done of playOut(stepper, random)) {
      work += done;
      yield Math.min(1, Math.max(played.length / mostGames, work / mostWork));
    }
    const game = playedOf(stepper.game.state);
    played.push(game);
    if (isEnough?.(game)) break;
  }
  return tally("open", setup, played);
}
