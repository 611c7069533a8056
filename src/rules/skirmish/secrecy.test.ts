import * as v from "valibot";
import { expect, test } from "vitest";
import { forSeeds, GM, playGame } from "../../../tests/rules/random-skirmish.ts";
import { startSkirmish } from "../../../tests/rules/skirmish.ts";
import { skirmishMove, skirmishSetup, skirmishWorld } from "../../../tests/soak/skirmish-moves.ts";
import { copies } from "../fight/sets.ts";
import { isRefusal } from "../game.ts";
import { pickOne, seeded } from "../random.ts";
import { briefingPart } from "../secrecy.ts";
import { drawBlind, upright } from "../tiles/tile.ts";
import { boneyardOf, heldTiles } from "./boneyard.ts";
import { skirmish } from "./game.ts";
import { deckOf } from "./options.ts";
import { secrecy } from "./secrecy.ts";

const { split, join, parts } = secrecy;
const FORCES = { gray: { A: {}, B: {} }, white: { D: {}, E: {} } };
const contextOf = (seed) => ({ by: GM, random: seeded(seed), world: skirmishWorld });
const except = (own, ...sides) => Object.fromEntries(Object.entries(own).filter(([side]) => !sides.includes(side)));

/** A state as it is in a tab that lacks these parts. */
function lacking(state, ...lost) {
  const { open, own } = split(state);
  return join(open, except(own, ...lost));
}

function expectEachTileOnce(state) {
  const all = [...boneyardOf(state).tiles, ...heldTiles(state, state.figures)].map(upright);
  expect(all.sort().join()).toBe(copies(deckOf(state.options), state.sets).sort().join());
}

test("a blind game with no briefings has no parts, and is its own open state", () => {
  const game = startSkirmish(FORCES).aim("A", "E").aim("E", "A").finish("B").finish("D").send({ do: "reveal" }).undo();
  const { state, steps } = game.last;
  expect(parts(state)).toEqual({});
  expect(split(state).own).toEqual({});
  expect(split(state).open).toBe(state);
  expect(join(state, {})).toBe(state);
  expect(JSON.stringify(steps)).not.toContain("secret");
});

test("a side's part is needed only while it holds a tile, and a choice is sealed with it", () => {
  const game = startSkirmish(FORCES, { options: { preview: "peek" } });
  expect(parts(game.last.state)).toMatchObject({ gray: { needed: false }, white: { needed: false } });
  const { open } = split(game.aim("A", "E").last.state);
  expect(parts(open)).toMatchObject({ gray: { needed: true, users: ["gray"] }, white: { needed: false } });
  expect(secrecy.sealing({ do: "choose", turn: 1, side: "gray", slot: 0, tile: "1-0" }, open).part).toBe("gray");
});

test("a briefing is in its own part alone, and the game goes on without it", () => {
  const setup = skirmishSetup(seeded(1));
  const side = { ...setup.sides[0], briefing: "Take the hill." };
  setup.sides[0] = side;
  const start = skirmish.start(setup, contextOf(1));
  const { open, own } = split(start.state);
  const part = briefingPart(side.id);
  const reseat = v.parse(skirmish.schemas.command, { do: "side", side: { ...side, users: [] } });
  const reseated = skirmish.decide(lacking(start.state, part), reseat, contextOf(1));
  expect(own[part]).toBe(side.briefing);
  expect(parts(open)[part]).toMatchObject({ side: side.id, needed: false });
  expect(JSON.stringify([open, start.events, start.steps, skirmish.recordSetup(setup), reseated])).not.toContain(
    "hill",
  );
  expect(skirmish.view(reseated.state, GM).sides[0]).not.toHaveProperty("briefing");
  expect(skirmish.view(join(split(reseated.state).open, own), GM).sides[0].briefing).toBe(side.briefing);
});

test("joining undoes splitting, and stand-ins change neither the open state nor what anyone else sees", () => {
  forSeeds(5, 8, (seed) => {
    const random = seeded(seed);
    playGame(
      seed,
      (state) => {
        if (!state.secret) return;
        const { open, own } = split(state);
        const lost = Object.keys(own).filter(() => random() < 0.6);
        const partial = join(open, except(own, ...lost));
        expect(join(open, own)).toEqual(state);
        expect(join(state, {})).toBe(state);
        expect(v.parse(skirmish.schemas.state, split(partial).open)).toEqual(open);
        expect(skirmish.view(partial, GM)).toEqual(skirmish.view(state, { ...GM, locked: lost }));
        expectEachTileOnce(partial);
      },
      { meddling: 40 },
    );
  });
});

/** The same game, but that a side holds other tiles, among them as many doubles as can be had. */
function twinOf(state, side, random) {
  const spare = drawBlind(boneyardOf(state).tiles, 99, random).drawn;
  spare.sort((one, other) => +/^(\d+)-\1$/.test(one) - +/^(\d+)-\1$/.test(other));
  const swapped = (tiles) => tiles.map((tile) => spare.pop() ?? tile);
  const secret = structuredClone(state.secret[side]);
  if (secret.hand) secret.hand = swapped(secret.hand).map(upright);
  if (secret.bid) secret.bid = secret.hand[0];
  for (const id of Object.keys(secret.tiles ?? {})) secret.tiles[id] = swapped(secret.tiles[id]);
  return { ...state, secret: { ...state.secret, [side]: secret } };
}

/** The same answer, with a tile that the twin has. */
function twinCommand(command, twin) {
  const choice = skirmish.view(twin, GM).choices.find(({ side }) => side === command.side);
  return command.do === "choose" && !choice.tiles.includes(command.tile)
    ? { ...command, tile: choice.tiles[0] }
    : command;
}

function inTheOpen(outcome) {
  if (isRefusal(outcome)) return outcome;
  const steps = outcome.steps.map((step) => ({ ...step, secret: Object.keys(step.secret ?? {}) }));
  return { ...outcome, state: split(outcome.state).open, steps };
}

function showsTiles({ steps = [] }): boolean {
  return steps.some((step) => step.do === "reveal" || step.do === "initiative");
}

test("until tiles are shown, nothing in the open tells two games apart that differ in one side's tiles", () => {
  let compared = 0;
  forSeeds(6, 12, (seed) => {
    const random = seeded(seed);
    const compare = (state): void => {
      if (!state.secret) return;
      const twin = twinOf(state, pickOne(Object.keys(state.secret), random), random);
      const command = skirmishMove(state, GM, random);
      const one = skirmish.decide(state, command, contextOf(seed));
      const other = skirmish.decide(twin, twinCommand(command, twin), contextOf(seed));
      if (showsTiles(one)) return;
      compared++;
      expect(inTheOpen(other)).toEqual(inTheOpen(one));
      if (isRefusal(one) || one.undo !== "open" || command.do === "edit") return;
      const undone = skirmish.undo(state, one.state, one.events);
      expect(inTheOpen(skirmish.undo(twin, other.state, other.events))).toEqual(inTheOpen(undone));
    };
    playGame(seed, compare, { meddling: 40 });
  });
  expect(compared).toBeGreaterThan(200);
});

test("a side is asked even if its tiles leave it nothing to choose", () => {
  const peek = startSkirmish(FORCES, { options: { preview: "peek", tiles: ["1-1", "2-2"] } }).aim("A", "E");
  expect(peek.view("white").choices).toMatchObject([{ side: "gray", purpose: "aim" }]);
  const tiles = ["2-2", ...Array(99).fill("1-1")];
  const hands = startSkirmish(FORCES, { options: { preview: "hand", hand: 2, tiles } });
  expect(hands.view().choices).toMatchObject([{ tiles: ["1-1"] }, { tiles: ["1-1"] }]);
});

test("a side that draws afresh has as many tiles as before, and none that another side turns out to hold", () => {
  forSeeds(7, 6, (seed) => {
    const drawAfresh = (state): void => {
      const [side, ...others] = Object.keys(state.secret ?? {});
      if (!side) return;
      const { own, open } = split(state);
      const { bid: _bid, ...tally } = open.sealed[side];
      const first = skirmish.afresh(lacking(state, side, ...others), side, contextOf(seed));
      const after = split(first.state);
      expect(first.events).toEqual([{ type: "afresh", side }]);
      expect(after.open.sealed).toEqual({ ...open.sealed, [side]: tally });
      expectEachTileOnce(join(after.open, { ...own, [side]: after.own[side] }));
      const last = others.reduce((now, other) => skirmish.afresh(now, other, contextOf(seed)).state, first.state);
      expectEachTileOnce(last);
      expect(last.sets).toBeLessThanOrEqual(state.sets);
    };
    playGame(seed, drawAfresh, { meddling: 40 });
  });
});

test("a game replays to its end although keys were lost in it, and tiles drawn afresh", () => {
  const lose = (side) => (step) => (step.secret ? { ...step, secret: except(step.secret, side) } : step);
  const kinds = new Set();
  forSeeds(8, 25, (seed) => {
    const context = contextOf(seed);
    const { random } = context;
    const setup = skirmishSetup(random);
    setup.options = { ...setup.options, preview: pickOne(["peek", "hand"], random) };
    let { state, steps } = skirmish.start(setup, context);
    for (let move = 0; move < 80; move++) {
      const side = random() < 0.1 && pickOne(setup.sides, random).id;
      const from = Math.floor(random() * steps.length);
      if (side) steps = [...steps.slice(0, from), ...steps.slice(from).map(lose(side))];
      let outcome = side
        ? skirmish.afresh(lacking(state, side), side, context)
        : skirmish.decide(state, skirmishMove(state, GM, random), context);
      if (isRefusal(outcome)) continue;
      if (outcome.undo !== "never" && random() < 0.15) outcome = skirmish.undo(state, outcome.state, outcome.events);
      state = outcome.state;
      steps = [...steps, ...outcome.steps];
    }
    const record = { ...skirmish.recordSetup(setup), steps: steps.map(skirmish.recordStep) };
    for (const step of record.steps) kinds.add(step.do);
    const end = [...skirmish.replay(JSON.parse(JSON.stringify(record)))].at(-1).state;
    const fates = ({ figures, turn, ending }) => [figures.map(({ out, pinned }) => [out, pinned]), turn, ending];
    expect(fates(end)).toEqual(fates(state));
  });
  expect([...kinds]).toEqual(expect.arrayContaining(["lost", "afresh", "keep"]));
});
