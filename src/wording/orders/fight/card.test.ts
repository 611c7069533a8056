import { words } from "../../../../tests/lang/host.ts";
import { fightingBattle } from "../../../../tests/rules/orders-fight.ts";
import { gm } from "../../../../tests/rules/orders.ts";
import { expect, it } from "vitest";
import { renderTemplate, t } from "../../../foundry/text.ts";
import { ONLOOKER } from "../../../rules/orders/view.ts";
import { filmOf } from "../../../rules/records/film.ts";
import { reportOf } from "../report.ts";

/** The cohort takes a base from the warband, which fails against it. The battle goes on. */
function fought(prepare = () => {}) {
  const battle = fightingBattle({
    Cohort: { side: "red", y: 10, attack: 1 },
    Warband: { side: "blue", y: 11, bases: 2, defense: 1 },
  });
  prepare(battle);
  battle.fight({ Cohort: "4-6", Warband: "2-1" });
  return battle;
}

async function reportOn({ state, log }) {
  const events = log.flatMap((entry) => entry.events);
  const press = { render: renderTemplate, pictures: { byTurn: new Map(), thinned: false } };
  return words(await reportOf(state, events, ONLOOKER, press));
}

const linesOf = (battle) => filmOf(battle.record(), { gm: false, say: t }).shots.flatMap(({ lines }) => lines);

it("tells a fight with its arithmetic, the bases lost and the best unit", async () => {
  const battle = fought();
  const report = await reportOn(battle);
  expect(report).toMatch(
    /Warband Loses a base .*Cohort strikes \+1 attack 6 \+1 = 7 .*\+1 defense 2 \+1 = 3 Margin \+4/,
  );
  expect(report).toContain("1 of 2 bases lost; it breaks at 2");
  expect(report).toMatch(/Best unit Cohort ?\(red\): 1 base destroyed/);
  expect(linesOf(battle)).toContain("Warband: Loses a base. Cohort had 7 against its 3.");
});

it("counts an overruled result as the GM left it", async () => {
  const battle = fought();
  battle.send(gm, { do: "result", unit: "Warband", bound: 1, result: "recoils" });
  const report = await reportOn(battle);
  expect(report).toContain("The tiles said: Loses a base.");
  expect(report).toContain("0 of 2 bases lost");
  expect(report).toContain("1 enemy driven back");
  expect(report).not.toContain("base destroyed");
});

it("names no hidden unit, in a report or in a replay", async () => {
  const battle = fought((hiding) => {
    hiding.world.hidden.add("Cohort");
    hiding.send(gm, { do: "survey" });
  });
  const told = [await reportOn(battle), ...linesOf(battle)].join(" ");
  expect(told).toContain("Unseen enemy strikes");
  expect(told).toContain("Unseen enemy had 7");
  expect(told).not.toContain("Cohort");
});
