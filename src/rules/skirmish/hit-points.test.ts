import { expect, test } from "vitest";
import { startSkirmish } from "../../../tests/rules/skirmish.ts";
import { pickOne, seeded } from "../random.ts";
import { sheetChange, withSheets } from "./hit-points.ts";

/** A's shots always tell on the hero E, whose sheet follows the game as the referee has it do. */
function table({ value = 44, max = 44, wounds = 4, character = false } = {}) {
  const game = startSkirmish(
    { gray: { A: { attack: 20, defense: 50 } }, white: { E: { wounds, character }, F: {} } },
    { options: { hitPoints: true } },
  );
  const sheet = { value, max };
  const hero = () => game.last.state.figures.find(({ id }) => id === "E");

  function settle() {
    for (let pass = 0; pass < 6; pass++) {
      const upkeep = withSheets({ do: "upkeep" }, game.last.state.options, [[hero(), sheet]]);
      if (upkeep) game.send(upkeep);
      const change = sheetChange(hero(), sheet);
      Object.assign(sheet, change);
      if (!upkeep && !change) return [sheet.value, hero().out ?? (hero().doomed ? "doomed" : (hero().wounded ?? 0))];
    }
    throw new Error("The sheet and the game never agree.");
  }
  settle();
  return {
    game,
    settle,
    shoot() {
      game.aim("A", "E").finish("E").finish("F").send({ do: "reveal" });
      return settle();
    },
    rule(ruling) {
      game.send({ do: "overrule", figure: "E", ...ruling });
      return settle();
    },
    set(points) {
      sheet.value = points;
      return settle();
    },
    undo(steps = 1) {
      for (let step = 0; step < steps; step++) game.undo();
      return settle();
    },
  };
}

test("a wound takes its share, once, and undo puts it back", () => {
  const hero = table();
  expect(hero.shoot()).toEqual([33, 1]);
  expect(hero.settle()).toEqual([33, 1]);
  expect(hero.undo()).toEqual([44, 0]);
});

test("the shares are of the hit points brought to the fight, and only a death takes the last", () => {
  const hero = table({ value: 10 });
  expect([1, 2, 3].map((wounded) => hero.rule({ wounded })[0])).toEqual([8, 5, 3]);
  expect(hero.rule({ status: "killed" })).toEqual([0, "killed"]);
  expect(table({ value: 2 }).rule({ wounded: 3 })).toEqual([1, 3]);
});

test("healing restores a wound, and damage on the sheet gives one without being taken again", () => {
  const hero = table();
  hero.shoot();
  expect(hero.set(38)).toEqual([38, 0]);
  expect(hero.set(20)).toEqual([20, 2]);
});

test("healing leaves the reveal's result as it was, and a ruling changes it", () => {
  const results = ({ game }) => game.last.events.filter(({ type }) => type === "result");
  const [healed, overruled] = [table(), table()];
  healed.shoot();
  expect(healed.set(44)).toEqual([44, 0]);
  expect(results(healed)).toEqual([]);
  overruled.shoot();
  overruled.rule({ wounded: 0 });
  expect(results(overruled)).toEqual([{ type: "result", figure: "E", result: "unhurt" }]);
});

test("an undo leaves what was done on the sheet", () => {
  const hero = table();
  hero.shoot();
  hero.set(12);
  // The referee's undo passes over the upkeep that noted the damage.
  expect(hero.undo(2)).toEqual([23, 1]);
});

test("an undo never heals past the maximum", () => {
  const hero = table();
  hero.shoot();
  hero.set(40);
  expect(hero.undo(2)).toEqual([44, 0]);
});

test("a character keeps its last hit points until the GM confirms its death", () => {
  const hero = table({ wounds: 1, character: true });
  expect(hero.shoot()).toEqual([44, "doomed"]);
  hero.game.send({ do: "confirm", figure: "E" });
  expect(hero.settle()).toEqual([0, "killed"]);
  expect(hero.undo()).toEqual([44, "doomed"]);
});

test("no hit points kill a monster, and healing brings it back", () => {
  const monster = table();
  expect(monster.set(0)).toEqual([0, "killed"]);
  expect(monster.set(5)).toEqual([5, 3]);
});

test("the GM is asked once about a character with no hit points, unless healing comes first", () => {
  const hero = table({ character: true });
  expect(hero.set(0)).toEqual([0, "doomed"]);
  expect(hero.set(15)).toEqual([15, 2]);
  expect(hero.set(0)).toEqual([0, "doomed"]);
  expect(hero.rule({ status: "pinned" })).toEqual([0, 3]);
});

test("a figure that comes with no hit points is left alone", () => {
  expect(table({ value: 0 }).shoot()).toEqual([0, 1]);
});

test("a new number of wounds changes no hit points, and raises no dead", () => {
  const hero = table();
  hero.rule({ status: "killed" });
  hero.game.send({ do: "edit", figures: [{ id: "E", profile: { wounds: 2 } }] });
  expect(hero.settle()).toEqual([0, "killed"]);
});

test("whatever is ruled or typed, both come to rest, and what was typed stands", () => {
  const random = seeded(1);
  const below = (most) => Math.floor(random() * most);
  for (let run = 0; run < 60; run++) {
    const [max, wounds] = [1 + below(30), 1 + below(6)];
    const hero = table({ value: 1 + below(max), max, wounds, character: run % 2 === 0 });
    for (let step = 0; step < 12; step++) {
      const typed = below(max + 1);
      expect(hero.set(typed)[0]).toBe(typed);
      const [value] = hero.rule(
        pickOne([{ status: "killed" }, { status: "standing" }, { wounded: below(wounds) }], random),
      );
      expect(value).toBeGreaterThanOrEqual(0);
      expect(value).toBeLessThanOrEqual(max);
    }
  }
});
