import { isRefusal, type Person } from "../../game.ts";
import { isInside } from "../../geometry/areas.ts";
import type { Base } from "../../geometry/base.ts";
import { placeOf } from "../../geometry/map.ts";
import { measure } from "../../geometry/measure.ts";
import type { Random } from "../../random.ts";
import type { Command } from "../commands.ts";
import { unattended } from "../forecast.ts";
import { skirmish } from "../game.ts";
import { IndexedState } from "../indexed-state.ts";
import type { MapFacts } from "../map-facts.ts";
import { opponent, type Policy } from "../opponent.ts";
import { choices } from "../preview.ts";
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
    areasOf(id) {
      const base = bases.get(id);
      return base ? terrain.areas.filter((area) => isInside(base, area)) : [];
    },
    areas: () => terrain.areas,
  };
}

/** As at the real table, a figure is put in its place before the referee hears of it. */
function carryOut(command: Command, bases: Bases): void {
  if (command.do !== "move") return;
  const base = bases.get(command.figure);
  const end = command.path?.at(-1);
  if (base && end) bases.set(command.figure, { ...base, x: end.x, y: end.y });
}

/** Between turns any side may move the game on. */
function waitedFor(state: State): string {
  const game = new IndexedState(state);
  const side = choices(game)[0]?.side ?? game.sideToMove()?.id ?? state.sides[0]?.id;
  if (!side) throw new RangeError("a game has no sides");
  return side;
}

/**
 * Plays a game to its end, and gives its last state. Each side has a player's view and rights, and a command that the
 * referee refuses is an error.
 */
export async function playGame(table: Table, random: Random, { policies, pause }: PlayOptions = {}): Promise<State> {
  const { layout } = table;
  const setup = { ...table.setup, options: unattended(table.setup.options) };
  const bases = basesOf(setup);
  const world = factsOf(layout, bases);
  let outcome = skirmish.start(setup, { by: { id: "gm", gm: true }, random, world });
  while (!isRefusal(outcome)) {
    const { state } = outcome;
    if (state.ending) return state;
    const side = waitedFor(state);
    const by: Person = { id: side, gm: false, sides: [side] };
    const view = skirmish.view(state, by);
    const policy = policies?.[side] ?? opponent;
    const command = await policy(view, knownField(view, side, layout, bases), random, pause);
    carryOut(command, bases);
    outcome = skirmish.decide(state, command, { by, random, world });
    await pause?.();
  }
  throw new Error(`The referee refused: ${outcome.refused} ${JSON.stringify(outcome.data ?? {})}`);
}
