import { orRefusal } from "../decision.ts";
import { isRefusal, refuse, type Refusal } from "../game.ts";
import { below, type Random } from "../random.ts";
import { ends, pipTotal, type Tile } from "../tiles/tile.ts";
import { apply, setUp } from "./apply.ts";
import { ceaseFire, nextTurn, playOn } from "./flow.ts";
import { IndexedState } from "./indexed-state.ts";
import { choices, stepOfChoice, type Choice } from "./preview.ts";
import { stat, tileCount } from "./profile.ts";
import { teamOf, type Army, type Setup, type State } from "./state.ts";
import type { Stepper } from "./stepper.ts";

const GAMES = 2_000;
/** A game that fire has not decided by then is a draw. */
const MOST_TURNS = 100;
/** Huge or endless battles get fewer games, and a wider margin. Counting work and not time keeps a seed's result fixed. */
const MOST_WORK = 400_000;
/** With more tiles than this in a turn, one reveal would hold up the page. */
const MOST_TILES = 6_000;

/** Eight games in ten lie from `low` to `high`. */
export interface Spread {
  mean: number;
  low: number;
  high: number;
}

/** Chances are shares of 1. */
export interface Forecast {
  games: number;
  /** No chance is further than this from the truth, 19 times in 20. */
  margin: number;
  draws: number;
  sides: { id: string; name: string; figures: number; wins: number; losses: Spread }[];
  /** `shares[n]` is the share of games that took `n + 1` turns. */
  turns: Spread & { shares: number[] };
}

/** Spreads a side's fire evenly over its enemies, in a random order, giving each as many tiles as it takes hits. */
function* targetsOf({ state }: IndexedState, side: Army, random: Random): Generator<string, never> {
  const foes = new Set(state.sides.filter((other) => teamOf(other) !== teamOf(side)).map(({ id }) => id));
  for (;;) {
    const left = state.figures.filter((figure) => !figure.out && foes.has(figure.side));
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

/** Plays one game by the rules of play, yielding the work done by each move. */
function* playOut(stepper: Stepper, random: Random): Generator<number> {
  const { game, take } = stepper;
  const { state } = game;
  const work = state.options.preview === "none" ? 1 : 2 + state.figures.length / 50;
  const targets = new Map<Army, Generator<string, never>>();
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
      if (figure.pinned || !stat(figure, "weapons")) ceaseFire(stepper, id);
      else take({ do: "aim", figure: id, target: queue.next().value });
    } else {
      targets.clear();
      nextTurn(stepper, random);
    }
    playOn(stepper, random);
    yield work;
  }
}

function spreadOf(values: number[]): Spread {
  const sorted = values.toSorted((one, other) => one - other);
  const at = (share: number): number => sorted[Math.floor(share * sorted.length)] ?? 0;
  return { mean: values.reduce((sum, value) => sum + value, 0) / values.length, low: at(0.1), high: at(0.9) };
}

/** Plays the skirmish many times with no map. It yields its progress, from 0 to 1, after every step of every game. */
export function* forecast(setup: Setup, random: Random): Generator<number, Forecast | Refusal> {
  const tiles = setup.figures.reduce((sum, figure) => sum + tileCount(figure, stat(figure, "weapons"), true), 0);
  if (tiles > MOST_TILES) return refuse("DOMINOES.forecast.tooLarge", { tiles, most: MOST_TILES });
  const turnLimit = Math.min(setup.options.turnLimit || MOST_TURNS, MOST_TURNS);
  const options = { ...setup.options, turnLimit, autoReveal: true, confirm: false, cover: 0 };
  const start = orRefusal(() => setUp({ ...setup, options }));
  if (isRefusal(start)) return start;
  if (start.ending) return refuse("DOMINOES.skirmish.refusal.noEnemies");
  const played: { winners: string[]; turns: number; lost: Map<string, number> }[] = [];
  for (let work = 0; played.length < GAMES && work < MOST_WORK;) {
    const stepper = scratchGame(start);
    const { state } = stepper.game;
    for (const done of playOut(stepper, random)) {
      work += done;
      yield Math.min(1, Math.max(played.length / GAMES, work / MOST_WORK));
    }
    const lost = new Map<string, number>();
    for (const { side, out } of state.figures) if (out) lost.set(side, (lost.get(side) ?? 0) + 1);
    played.push({ winners: state.ending?.winners ?? [], turns: state.turn, lost });
  }
  const share = (test: (game: (typeof played)[number]) => boolean): number =>
    played.filter(test).length / played.length;
  const turns = played.map((game) => game.turns);
  return {
    games: played.length,
    margin: 0.98 / Math.sqrt(played.length),
    draws: share(({ winners }) => !winners.length),
    sides: start.sides.map(({ id, name }) => ({
      id,
      name,
      figures: start.figures.filter(({ side }) => side === id).length,
      wins: share(({ winners }) => winners.includes(id)),
      losses: spreadOf(played.map(({ lost }) => lost.get(id) ?? 0)),
    })),
    turns: {
      ...spreadOf(turns),
      shares: Array.from({ length: Math.max(...turns) }, (_, index) => share((game) => game.turns === index + 1)),
    },
  };
}
