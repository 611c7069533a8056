import { ann, bob, gm, shownBattle, words } from "../../../tests/orders/screens.ts";
import { expect, it } from "vitest";
import { TEXT_ALONE } from "../../../tests/lang/host.ts";
import { ONLOOKER } from "../../rules/orders/view.ts";
import { reportOf } from "./report.ts";

const html = ({ entries, state }) =>
  reportOf(
    state,
    entries.flatMap(({ events }) => events),
    ONLOOKER,
    TEXT_ALONE,
  );
const report = async (battle) => words(await html(battle));

/** The horse, the only unit of its command, has acted. */
function charged() {
  const battle = shownBattle();
  battle.send(gm, { do: "bound", side: "blue" });
  battle.send(bob, { do: "act", unit: "horse", action: "charge" });
  return battle;
}

it("names a unit and its command after the GM has removed them", async () => {
  const battle = charged();
  battle.dismiss("horse");
  expect(await report(battle)).toMatch(/Pips for Horse.*horse: Charge.*horse: taken out/);
});

it("names neither if they were hidden, nor tells of their going", async () => {
  const battle = charged();
  battle.hide("horse");
  battle.dismiss("horse");
  battle.send(gm, { do: "end" });
  expect(await report(battle)).toContain("Unseen enemy: Charge");
  expect(await report(battle)).not.toMatch(/horse|taken out/i);
});

it("names neither if an old save does not say", async () => {
  const battle = charged();
  battle.dismiss("horse");
  delete battle.state.former;
  expect(await report(battle)).not.toMatch(/horse/i);
});

it("does not count a bound that has only begun", async () => {
  const battle = charged();
  battle.send(bob, { do: "bound" });
  expect(await report(battle)).not.toContain("Round 2");
  battle.send(gm, { do: "end", winner: "blue" });
  expect(await report(battle)).toMatch(/Round 1: Blue.*Victory: Blue/);
  expect(await report(battle)).not.toContain("Round 2");
});

it("holds the orders only once the battle is over, and then as text", async () => {
  const battle = charged();
  battle.send(ann, { do: "order", unit: "legion", order: { text: "<img src=x>", actions: ["halt"] } });
  expect(await report(battle)).not.toMatch(/img|Halt|New orders/);
  battle.send(gm, { do: "end" });
  expect(await html(battle)).toMatch(/<em>&lt;img[^]*Halt/);
});
