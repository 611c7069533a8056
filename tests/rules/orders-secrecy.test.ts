import { randomBytes } from "node:crypto";
import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { ORDER, ann, asJson, battle, bob, gm, joined } from "./orders.ts";
import { ordersMove, ordersSetup, ordersWorld } from "../soak/orders-moves.ts";
import { freshId } from "../../src/referee/ids.ts";
import { difference } from "../../src/referee/patch.ts";
import { cipherWith } from "../../src/referee/secrets/cipher.ts";
import { below, pickOne, seeded } from "../../src/rules/random.ts";
import { briefingPart } from "../../src/rules/secrecy.ts";
import { orders } from "../../src/rules/orders/game.ts";
import { general } from "../../src/rules/orders/general/general.ts";
import { PLAIN_UNIT } from "../../src/rules/orders/profile.ts";
import { secrecy } from "../../src/rules/orders/secrecy.ts";
import { eventsFor, isNoticed } from "../../src/rules/orders/secrets.ts";

const { split, join, parts, sealing } = secrecy;
const SEEDS = Array.from({ length: 12 }, (_, seed) => seed + 1);
const TRIGGERS = [undefined, { when: "near", within: 8 }, { when: "round", round: 2 }, { when: "reached" }];
const charge = { text: "At them", actions: ["charge"] };

/** Events or steps as they are stored in the clear. */
const opened = (items) =>
  asJson(items.filter((item) => (item.type ?? item.do) !== "secret").map(({ secret: _secret, ...open }) => open));

/** The same actions, since what a unit does as ordered is for all to see. */
function reworded({ actions }, random) {
  const text = "x".repeat(below(300, random));
  const followUp = { condition: text || "If", trigger: TRIGGERS[below(TRIGGERS.length, random)], text, actions };
  return { text, actions, target: { x: below(9, random), y: 5 }, followUp: random() < 0.8 ? followUp : undefined };
}

function inOwnTurn(game, command) {
  const turn = ({ unit }) => ({ unit, serial: game.unit(unit)?.serial });
  return {
    ...command,
    ...("serial" in command && turn(command)),
    ...(command.units && { units: command.units.map(turn) }),
  };
}

/** Plays two battles alike but for Red's orders, and gives what each command or undo did in both. */
function* twins(seed) {
  const random = seeded(seed);
  const games = [0, 1].map(() => battle({ options: { fights: seed % 2 === 0 }, random: seeded(seed) }));
  for (let move = 0; move < 60 && !games[0].state.over; move++) {
    if (random() < 0.3) for (const game of games) game.world = ordersWorld(seeded(seed * 100 + move));
    const person = pickOne([gm, ann, ann, bob], random);
    const command = ordersMove(games[0].state, person, random);
    // Whether these are allowed rests on the orders, and only the general or the GM is told.
    if (["claim", "condition", "reverse"].includes(command.do)) continue;
    const isRed = command.do === "order" && games[0].unit(command.unit).side === "red";
    const commands = games.map(() => (isRed ? { ...command, order: reworded(command.order, random) } : command));
    const outcomes = games.map((game, index) => game.send(person, inOwnTurn(game, commands[index])));
    if (outcomes.some((outcome) => typeof outcome === "string")) {
      expect(outcomes[0]).toBe(outcomes[1]);
      continue;
    }
    yield outcomes;
    if (random() < 0.1) yield games.map((game) => game.undo());
  }
}

/** What a tab that has no key to Red's orders holds. */
function withoutRed(state) {
  const { open, own } = split(state);
  return join(open, { ...own, red: undefined });
}

describe("what is stored in the clear", () => {
  const pairs = SEEDS.flatMap((seed) => [...twins(seed)]);

  it("is the same whatever one side's orders say", () => {
    const seen = ({ state, events, steps, undo }) => {
      const { open, own } = split(state);
      return JSON.stringify([open, own.blue, parts(state), opened(events), opened(steps), undo]);
    };
    for (const [one, other] of pairs) expect(seen(one)).toBe(seen(other));
    const differing = pairs.filter(([one, other]) => one.events.length !== other.events.length);
    expect(differing.length, "follow-ups took over in one battle alone").toBeGreaterThan(5);
    expect(pairs.filter(([{ steps }]) => steps.some((step) => step.do === "dispatch")).length).toBeGreaterThan(0);
  });

  it("is a valid state, which joins with its parts or with stand-ins", () => {
    for (const [{ state }] of pairs.filter((_, index) => index % 5 === 0)) {
      const { open, own } = asJson(split(state));
      expect(v.is(orders.schemas.state, open)).toBe(true);
      expect(join(open, own)).toEqual(state);
      expect(join(state, {})).toBe(state);
      expect(split(withoutRed(state)).open).toEqual(open);
      expect(orders.view(withoutRed(state), { ...bob, locked: ["red"] })).toEqual(
        state.over ? expect.objectContaining({ sealed: ["red"] }) : orders.view(state, bob),
      );
    }
  });
});

it("moves no text when a follow-up takes over, a unit acts, or either is undone", () => {
  const game = joined();
  const order = { ...ORDER, followUp: { ...ORDER.followUp, trigger: { when: "round", round: 2 } } };
  game.send(gm, { do: "order", unit: "legion", order: charge, decree: true });
  game.send(ann, { do: "order", unit: "legion", order }, 1);
  const earlier = split(game.state).own.red;
  game.send(ann, { do: "act", unit: "legion", action: "halt" });
  game.send(ann, { do: "bound" });
  game.send(bob, { do: "bound" });
  expect(game.unit("legion").order).toEqual({ text: "Go", actions: ["move"] });
  const later = split(game.state).own.red;
  expect(JSON.stringify([difference(earlier, later), difference(later, earlier)])).not.toMatch(/Hold|Go|At them/);
});

it("fits the follow-ups of sixteen units at once into a box of the usual size", () => {
  const cipher = cipherWith(randomBytes);
  const key = cipher.newKey("game", "red");
  const random = seeded(1);
  const recruit = (side) => ({ id: freshId(random), name: freshId(random), side, profile: PLAIN_UNIT });
  const setup = { ...ordersSetup(), bases: [...Array(16).fill("red"), "blue"].map(recruit) };
  const world = { ...ordersWorld(), bases: new Map(setup.bases.map(({ id }) => [id, null])) };
  const context = { by: gm, random, world };
  const order = { ...ORDER, followUp: { ...ORDER.followUp, trigger: { when: "round", round: 1 } } };
  let { state } = orders.start(setup, context);
  for (const { id: unit } of setup.bases) {
    ({ state } = orders.decide(state, { do: "order", unit, serial: 0, order, cost: 0 }, context));
  }
  const begun = orders.decide(state, { do: "bound", bound: 0 }, context);
  expect(eventsFor({ own: ["red"] }, begun.events).filter(isNoticed)).toHaveLength(16);
  const ofRed = (items) => items.filter(({ secret }) => secret?.red);
  const changes = difference(state.secret.red, begun.state.secret.red);
  const sizeOf = (contents) => cipher.seal(key, "place", contents, "short").box.length;
  expect(sizeOf({ changes, events: ofRed(begun.events), steps: ofRed(begun.steps) })).toBe(sizeOf({}));
});

it("seals each command that names a serial, and pads those that may hold a text", () => {
  const { state } = battle();
  const turn = { unit: "warband", serial: 0 };
  const sealed = (command) => sealing(command, state);
  for (const name of ["order", "claim", "condition", "reverse"]) {
    expect(sealed({ do: name, ...turn })).toEqual({ part: "blue", long: true });
  }
  for (const command of [
    { do: "act", ...turn },
    { do: "face", ...turn },
    { do: "march", units: [turn] },
    { do: "maneuver", units: [turn] },
  ]) {
    expect(sealed(command)).toEqual({ part: "blue", long: false });
  }
  expect(sealed({ do: "order", unit: "nobody", serial: 0 })).toMatchObject({ long: true });
  expect(sealed({ do: "bound", bound: 0 })).toBeUndefined();
});

it("shows a general with no key their hidden units, and no stand-in", () => {
  const game = joined();
  game.hide("guard");
  game.survey();
  const view = orders.view(withoutRed(game.state), { ...ann, locked: ["red", "blue"] });
  expect(view).toMatchObject({ own: [], sealed: ["red"], mayEndBound: false });
  expect(view.units.map(({ id }) => id)).toContain("guard");
});

describe("a briefing", () => {
  const setup = { ...ordersSetup(), briefings: { red: "Take the ford", blue: " ", green: "Nobody's" } };
  const context = { by: gm, random: seeded(1), world: ordersWorld() };
  const { state, events, steps } = orders.start(setup, context);
  const { open, own } = split(state);

  it("lies in a part of its own, and nowhere else", () => {
    expect(Object.keys(parts(open))).toEqual(["red", briefingPart("red"), "blue"]);
    expect(parts(open)[briefingPart("red")]).toMatchObject({ users: ["ann"], needed: false });
    expect(join(open, own)).toEqual(state);
    const muster = v.parse(orders.schemas.command, { do: "muster", setup });
    expect(JSON.stringify([open, events, steps, muster, orders.recordSetup(setup)])).not.toContain("ford");
  });

  it("is shown to its side and to an umpire", () => {
    const shown = [ann, bob, gm].map((person) => JSON.stringify(orders.view(state, person)).includes("Take the ford"));
    expect(shown).toEqual([true, false, true]);
    expect(orders.view(join(open, {}), ann).briefings).toEqual([]);
  });

  it("outlasts a change of the armies, but not its side", () => {
    const muster = (changed) => orders.decide(state, { do: "muster", setup: changed }, context).state;
    expect(muster(ordersSetup(["cy"])).briefings).toEqual({ red: "Take the ford" });
    const renamed = JSON.parse(JSON.stringify(ordersSetup()).replaceAll('"red"', '"gold"'));
    expect(split(muster(renamed)).own).toEqual({});
  });
});

describe("orders that are written afresh", () => {
  /** Red pays for new orders, acts on them, and then loses their key. */
  function lostKey() {
    const game = joined();
    game.send(ann, { do: "order", unit: "legion", order: charge }, 1);
    game.send(ann, { do: "act", unit: "legion", action: "charge" }, 1);
    game.send(bob, { do: "order", unit: "horse", order: ORDER });
    const outcome = orders.afresh(withoutRed(game.state), "red");
    game.state = outcome.state;
    return { game, outcome };
  }

  it("cost an engaged unit no pip and no test, once, and in any bound", () => {
    const { game, outcome } = lostKey();
    expect(outcome.events).toEqual([{ type: "afresh", side: "red" }]);
    expect(game.unit("legion").order).toBeUndefined();
    game.send(ann, { do: "bound" });
    const { open } = split(game.state);
    expect(opened(game.send(ann, { do: "order", unit: "legion", order: ORDER, cost: 0 }).events)).toEqual([]);
    expect(split(game.state).open).toEqual(open);
    expect(game.unit("legion").order).toEqual(ORDER);
    expect(game.send(ann, { do: "order", unit: "legion", order: charge, cost: 0 })).toBe("notItsBound");
    expect(game.unit("horse").order).toEqual(ORDER);
    expect(orders.afresh(game.state, "green")).toHaveProperty("refused");
  });

  it("leave a record that replays, with or without the steps that were lost", () => {
    const { game, outcome } = lostKey();
    const later = game.send(ann, { do: "order", unit: "legion", order: ORDER, cost: 0 });
    const whole = game.record().steps.slice(0, -1);
    const stored = game.log.slice(0, -1).flatMap(({ steps }) => steps);
    const readable = stored.flatMap((step) => (step.secret?.red ? opened([step]) : step)).map(orders.recordStep);
    for (const earlier of [whole, [...whole.slice(0, -stored.length), ...readable]]) {
      const steps = [...earlier, ...outcome.steps, ...later.steps.map(orders.recordStep)];
      expect([...orders.replay(asJson({ ...game.record(), steps }))].at(-1).state).toEqual(game.state);
    }
  });

  it("are written by the module for its engaged units too", async () => {
    const { game } = lostKey();
    const view = orders.view(game.state, { ...gm, sides: ["red"] });
    expect(await general(view, game.world, "red")).toMatchObject({ do: "order", unit: "legion", cost: 0 });
  });
});
