import fc from "fast-check";
import { expect, test } from "vitest";
import { firstLoans, OWNER, planLoans, type Ownable, type Stake } from "./loan-plan.ts";

const ownable = (key: string, levels: Ownable["levels"] = {}): Ownable => ({ key, levels, loans: {} });
const stake = (actor: Ownable, players: string[], more: Partial<Stake> = {}): Stake => ({
  actor,
  players,
  placeholder: false,
  ...more,
});

/** Carries out the plan, after which nothing more may be owed. */
function settle(game: string, stakes: Stake[], world: Ownable[]) {
  for (const { key, levels, loans } of planLoans(game, stakes, world)) {
    const changed = world.find((each) => each.key === key);
    const entries = Object.entries({ ...changed.levels, ...levels }).filter(([, level]) => level !== null);
    Object.assign(changed, { levels: Object.fromEntries(entries), loans });
  }
  expect(planLoans(game, stakes, world)).toEqual([]);
}

test("teammates who each own their character borrow nothing", () => {
  const stakes = [ownable("knight", { ann: OWNER }), ownable("scout", { bob: OWNER })].map((actor) =>
    stake(actor, ["ann", "bob"]),
  );
  expect(planLoans("game", stakes, [])).toEqual([]);
});

test("generals who swap sides swap armies, and the end restores the earlier levels", () => {
  const [legion, host] = [ownable("legion", { default: 0, ann: 2 }), ownable("host", { default: 1 })];
  const world = [legion, host];
  settle("game", [stake(legion, ["ann"]), stake(host, ["bob"])], world);
  expect([legion.levels, host.levels]).toEqual([
    { default: 0, ann: OWNER },
    { default: 1, bob: OWNER },
  ]);
  settle("game", [stake(legion, ["bob"]), stake(host, ["ann"])], world);
  expect([legion.levels, host.levels]).toEqual([
    { default: 0, ann: 2, bob: OWNER },
    { default: 1, ann: OWNER },
  ]);
  settle("game", [], world);
  expect(world).toEqual([ownable("legion", { default: 0, ann: 2 }), ownable("host", { default: 1 })]);
});

test("a level that the GM has changed since stays, in the game and after it", () => {
  const legion = ownable("legion");
  settle("game", [stake(legion, ["ann"])], [legion]);
  legion.levels.ann = 1;
  settle("game", [stake(legion, ["ann"])], [legion]);
  settle("game", [], [legion]);
  expect(legion).toEqual(ownable("legion", { ann: 1 }));
});

test("an actor that enemies share is lent token by token", () => {
  const [goblin, red, blue] = ["goblin", "red", "blue"].map((key) => ownable(key));
  settle(
    "game",
    [stake(goblin, ["ann"], { token: red }), stake(goblin, ["bob"], { token: blue })],
    [goblin, red, blue],
  );
  expect([goblin.levels, red.levels, blue.levels]).toEqual([{}, { ann: OWNER }, { bob: OWNER }]);
});

test("an actor that two games lend goes back when the second ends", () => {
  const goblin = ownable("goblin");
  for (const game of ["one", "two"]) settle(game, [stake(goblin, ["ann"])], [goblin]);
  settle("one", [], [goblin]);
  expect(goblin.levels).toEqual({ ann: OWNER });
  settle("two", [], [goblin]);
  expect(goblin).toEqual(ownable("goblin"));
});

test("a placeholder keeps its first owners until a game of its own seats others", () => {
  const red = { ...ownable("red", { ann: OWNER, bob: OWNER }), loans: firstLoans(["ann", "bob"]) };
  expect(planLoans("elsewhere", [], [red])).toEqual([]);
  settle("game", [stake(red, ["bob", "cat"], { placeholder: true })], [red]);
  expect(red.levels).toEqual({ bob: OWNER, cat: OWNER });
  settle("game", [], [red]);
  expect(red).toEqual(ownable("red"));
});

test("whatever the seats were on the way, the world ends as it began", () => {
  const users = ["ann", "bob", "cat"];
  const levels = fc.dictionary(fc.constantFrom("default", ...users), fc.integer({ min: 0, max: OWNER }), {
    noNullPrototype: true,
  });
  const seating = fc.tuple(fc.constantFrom("one", "two"), fc.subarray(users), fc.subarray(users), fc.boolean());
  fc.assert(
    fc.property(fc.tuple(levels, levels, levels), fc.array(seating), (start, seatings) => {
      const world = start.map((each, index) => ownable(`${index}`, each));
      const before = structuredClone(world);
      const [actor, red, blue] = world;
      for (const [game, reds, blues, placeholder] of seatings) {
        const stakes = [
          stake(actor, reds, { token: red, placeholder }),
          stake(actor, blues, { token: blue, placeholder }),
        ];
        settle(game, stakes, world);
      }
      for (const game of ["one", "two"]) settle(game, [], world);
      expect(world).toEqual(before);
    }),
  );
});
