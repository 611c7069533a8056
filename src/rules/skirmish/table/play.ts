import { isRefusal, type Person } from "../../game.ts";
import type { Base, Point } from "../../geometry/base.ts";
import { placeOf } from "../../geometry/map.ts";
import { measure } from "../../geometry/measure.ts";
import type { Random } from "../../random.ts";
import { unattended } from "../forecast.ts";
import { skirmish } from "../game.ts";
import { IndexedState } from "../indexed-state.ts";
import type { MapFacts } from "../map-facts.ts";
import { opponent, type Policy } from "../opponent.ts";
import { unready } from "../unplaced.ts";
import { choices } from "../choices.ts";
import type { Setup, State } from "../state.ts";
import { knownField, type Layout } from "./known-field.ts";
import type { Table } from "./table.ts";

type Bases = Map<string, Base>;

export interface PlayOptions {
  /** By side. Any other side is played by the opponent, at the side's level. */
  policies?: Record<string, Policy>;
  /** Awaited between commands and while a side thinks. It may throw, to stop the game. */
  pause?: () => Promise<void> | void;
}

function basesOf({ figures }: Setup): Bases {
  const bases: Bases = new Map();
  for (const { id, place } of figures) {
    if (place) bases.set(id, { rotation: 0, round: false, elevation: 0, ...place });
  }
  return bases;
}

function factsOf({ ruler, terrain }: Layout, bases: Bases): MapFacts {
  return {
    measure(shooter, target) {
      const [from, to] = [bases.get(shooter), bases.get(target)];
      return from && to ? measure(from, to, ruler, terrain) : null;
    },
    placeOf(id) {
      const base = bases.get(id);
      return base && placeOf(base);
    },
    areas: () => terrain.areas,
    wallsFor: () => terrain.walls,
  };
}

/** Tokens stand on whole pixels. */
function put(bases: Bases, figure: string, to: Point | undefined): void {
  const base = bases.get(figure);
  if (base && to) bases.set(figure, { ...base, x: Math.round(to.x), y: Math.round(to.y) });
}

/** Between turns any side may move the game on. */
function waitedFor(state: State): string {
  const game = new IndexedState(state);
  const side = unready(game)[0] ?? choices(game)[0]?.side ?? game.sideToMove()?.id ?? state.sides[0]?.id;
  if (!side) throw new RangeError("a game has no sides");
  return side;
}

/**
 * Plays a game to its end, and gives its last state. Each side has a player's view and rights, and a command that the
 * referee refuses is an error.
 */
export async function playGame(table: Table, random: Random, { policies, pause }: PlayOptions = {}): Promise<State> {
  const { layout } = table;
  const sides = table.setup.sides.map((side) => ({ ...side, auto: true }));
  const setup = { ...table.setup, sides, options: unattended(table.setup.options) };
  const bases = basesOf(setup);
  const world = factsOf(layout, bases);
  let outcome = skirmish.start(setup, { by: { id: "gm", gm: true }, random, world });
  while (!isRefusal(outcome)) {
    const { state, events } = outcome;
    for (const event of events) {
      if (event.type === "deploy") put(bases, event.figure, event.place);
    }
    if (state.ending) return state;
    const side = waitedFor(state);
    const by: Person = { id: side, gm: false, sides: [side] };
    const view = skirmish.view(state, by);
    const policy = policies?.[side] ?? opponent;
    const command = await policy(view, knownField(view, side, layout, bases), random, pause);
    // As at the real table, a figure has moved by the time that the referee hears of it.
    if (command.do === "move") put(bases, command.figure, command.path?.at(-1));
    outcome = skirmish.decide(state, command, { by, random, world });
    await pause?.();
  }
  throw new Error(`The referee refused: ${outcome.refused} ${JSON.stringify(outcome.data ?? {})}`);
}
