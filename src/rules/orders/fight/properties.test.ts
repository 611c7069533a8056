import * as v from "valibot";
import { expect, test } from "vitest";
import { fightingBattle } from "../../../../tests/rules/orders-fight.ts";
import { asJson, gm } from "../../../../tests/rules/orders.ts";
import { fightMove } from "../../../../tests/soak/orders-moves.ts";
import { below, pickOne, seeded } from "../../random.ts";
import { orders } from "../game.ts";
import { overlap } from "../maneuvers/overlap.ts";
import { footprints } from "../map-facts.ts";
import { UNIT_CLASSES } from "../profile.ts";

const GAMES = process.env.LONG ? 40 : 8;
/** Tokens stand on whole pixels, 50 to the inch. */
const SLACK = 0.05;

/** Two crowded ranks a side against the map's edge, some facing away, and now and then a third army. */
function melee(seed) {
  const random = seeded(seed);
  const units = {};
  for (const [row, y] of [0.7, 2, 3, 4.5].entries()) {
    for (const x of [1, 5, 9]) {
      const enemy = x === 9 && seed % 3 === 0 ? "green" : "blue";
      const side = row < 2 ? "red" : enemy;
      const rotation = random() < 0.15 ? pickOne([0, 180], random) : undefined;
      const numbers = { attack: below(3, random), range: pickOne([0, 0, 6], random), general: random() < 0.2 };
      const troops = { bases: 1 + below(2, random), class: pickOne(UNIT_CLASSES, random), ...numbers };
      units[`${row}/${x}/`] = { side, x, y, rotation, ...troops };
    }
  }
  return fightingBattle(units, { seed, options: { breakAt: 0.5 } });
}

function faultsOn({ state, world }) {
  const bases = state.units.flatMap((unit) => footprints(unit, world));
  const overlapping = bases.filter((one) => bases.some((other) => one !== other && overlap(one, other) > SLACK));
  const outside = bases.filter(({ x, y }) => Math.min(x, y) < 0.5 - SLACK);
  return [...overlapping, ...outside].map(({ id }) => id);
}

function standing({ state, world }) {
  const units = state.units.map(({ id, lost, fled, fallen, disordered, shelled }) => ({
    id,
    lost,
    fled,
    fallen,
    disordered,
    shelled,
  }));
  return asJson({ units, over: state.over, pips: state.commands.map(({ pips }) => pips), bases: [...world.bases] });
}

function expectUndoable(game, command, before) {
  const [after, { fight }] = [standing(game), game.state];
  game.undo();
  expect(standing(game)).toEqual(before);
  game.send(gm, command);
  expect([standing(game), game.state.fight]).toEqual([after, fight]);
}

test("bases never overlap or leave the map, an undone fight comes out the same, and the record replays", () => {
  const seen = new Set();
  for (let seed = 1; seed <= GAMES; seed++) {
    const game = melee(seed);
    for (let move = 0; move < 30 && !game.state.over; move++) {
      const command = fightMove(game.state, gm, game.random);
      const before = standing(game);
      const { events } = game.send(gm, command);
      if (!events) continue;
      for (const { type, action } of events) {
        seen.add(action ?? type);
      }
      expect(faultsOn(game), `seed ${seed}: ${JSON.stringify(command)}`).toEqual([]);
      if (command.do !== "maneuver" && move % 2) expectUndoable(game, command, before);
    }
    const stored = v.parse(orders.schemas.state, asJson(game.state));
    expect(asJson([...orders.replay(game.record())].at(-1).state), `seed ${seed}`).toEqual(stored);
  }
  expect([...seen]).toEqual(expect.arrayContaining(["reserve-action", "result", "baseRestored", "broken", "over"]));
});
