import { boxSelect, clickToken, expect, test } from "../table.ts";
import { bar, begin, button, twoASide, undo } from "./field.ts";

test.use({ world: twoASide() });

test("the figure that acts is the one last clicked, even out of turn or among several selected", async ({ table }) => {
  const gm = await table.join("gm", { noCanvas: true });
  await begin(gm);
  const red = await table.join("player1");
  const picked = (name) => expect(bar(red).getByRole("button", { name: `Figure: ${name}` })).toBeVisible();

  await boxSelect(red, ["A", "B"]);
  await picked("B");
  await clickToken(red, "A");
  await picked("A");

  await button(red, "Hold fire").click();
  await expect(button(red, "Hold fire")).toHaveCount(0);
  await clickToken(red, "B");
  await undo(red).click();
  await picked("B");
});
