import { ann, engagedBattle, gm, shownBattle, words } from "../../../../tests/orders/screens.ts";
import { expect, it } from "vitest";
import { renderTemplate } from "../../../foundry/text.ts";
import { UNPICKED_PLACE } from "../../../rules/orders/order-check.ts";
import { ORDER } from "../../../../tests/rules/orders.ts";
import { formContext, priceContext } from "./form-context.ts";

const foot = (screen, order, mates = []) =>
  renderTemplate("orders/price", priceContext(screen, "legion", order, mates));

it.each([
  [{ actions: [] }, [], "An order must cover at least one action."],
  [{ target: UNPICKED_PLACE }, [], "Click the target's place on the map."],
  [{ followUp: { ...ORDER.followUp, condition: " " } }, [], "Say under what condition the follow-up applies."],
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
