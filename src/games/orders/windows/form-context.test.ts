import { ann, bob, engagedBattle, gm, shownBattle, words } from "../../../../tests/orders/screens.ts";
import { expect, it } from "vitest";
import { renderTemplate } from "../../../foundry/text.ts";
import { UNPICKED_PLACE } from "../../../rules/orders/order-check.ts";
import { ORDER } from "../../../../tests/rules/orders.ts";
import { formContext } from "./form-context.ts";
import { billOf, priceContext } from "./order-bill.ts";

const foot = (screen, order, mates = []) =>
  renderTemplate("orders/price", priceContext(screen, { unit: "legion", order, mates }));

it.each([
  [{ actions: [] }, [], "An order must cover at least one action."],
  [{ target: UNPICKED_PLACE }, [], "Click the target's place on the map."],
  [{ followUp: { ...ORDER.followUp, condition: " " } }, [], "Say under what condition the follow-up applies."],
  [
    { followUp: { ...ORDER.followUp, trigger: { when: "near", within: NaN } } },
    [],
    "The condition needs a distance of 0 or more, or a round from 1 to 999.",
  ],
  [{ actions: ["testudo"] }, ["guard"], "guard: The action “Testudo” is not open to this unit."],
])("orders with %j, also for %j, cannot be given, and the form says why", async (change, mates, why) => {
  const html = await foot(shownBattle().screenOf(ann), { ...ORDER, ...change }, mates);
  expect(words(html)).toBe(`${why} Give orders`);
  expect(html).toContain("disabled");
});

it("an engaged unit's new orders show their price, and only the GM may waive it", async () => {
  const battle = engagedBattle();
  const order = { text: "", actions: ["wheel", "charge"] };
  expect(words(await foot(battle.screenOf(ann), order))).toMatch(/Give orders \(1 pip, 70%\)$/);
  expect(words(await foot(battle.screenOf(gm), order))).toMatch(/Give by ruling$/);
});

it("the form counts an order's actions against the battle's limit", async () => {
  const screen = shownBattle({ options: { orderLimit: 2 } }).screenOf(ann);
  expect(words(await foot(screen, ORDER))).toMatch(/^1 of 2 actions Follow-up: 1 of 2 The enemy sees/);
  expect(words(await foot(screen, { text: "", actions: ["move", "halt", "wheel"] }))).toBe(
    "3 of 2 actions This battle limits the actions of an order to 2. Choose fewer. Give orders",
  );
});

it("a preset is fitted to each unit that gets it, and the command must have a pip for each that is engaged", async () => {
  const battle = shownBattle();
  const blue = { unit: "warband", order: { text: "", actions: [] }, mates: ["archers"], presets: { order: "attack" } };
  battle.place("legion", { y: 3 });
  battle.send(gm, { do: "bound", side: "blue" }, 80);
  const { items, cost } = billOf(battle.screenOf(bob), blue);
  expect(items.map(({ order }) => order.actions.includes("wheel"))).toEqual([false, true]);
  expect(cost).toBe(2);
  expect(words(await renderTemplate("orders/price", priceContext(battle.screenOf(bob), blue)))).toBe(
    "Each engaged unit pays a pip and tests for itself: warband 70%, archers 70%. Give orders (2 pips)",
  );
  battle.send(gm, { do: "pips", command: "blue/", was: 5, pips: 1 });
  expect(billOf(battle.screenOf(bob), blue).refusal).toMatch(/need 2 pips, and their command has 1/);
});

it("the form opens with the orders that stand, and offers no hidden target", async () => {
  const battle = shownBattle();
  battle.hide("horse");
  battle.send(ann, { do: "order", unit: "legion", order: { ...ORDER, target: "warband" } });
  const { view } = battle.screenOf(ann);
  const html = await renderTemplate("orders/form", formContext(view, view.units[0], true));
  const ticked = [...html.matchAll(/name="([\w-]+)" value="(\w+)" checked/g)].map(([, name, id]) => `${name}=${id}`);
  expect(ticked).toEqual(["actions=halt", "then-actions=move"]);
  expect(html).toContain('value="warband" selected');
  expect(html).not.toContain('value="horse"');
});
