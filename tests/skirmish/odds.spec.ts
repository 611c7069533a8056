import known from "../odds.json" with { type: "json" };
import { expect, test } from "../table.ts";
import { aim, choose, hold, panel, sitDown, target, twoASide } from "./field.ts";

function percentages(laid, difference) {
  const row = known.odds.find((each) => each.set === 6 && each.target === laid && each.difference === difference);
  return [row.killed, row.pinned, row.unhurt].map((fraction) => {
    const [above, below] = fraction.split("/");
    return `${Math.round((1000 * above) / below) / 10}%`;
  });
}

test.use({ world: twoASide({ A: { attack: 1 }, X: { defense: 2 } }) });

test("hovering a target shows the known odds, for both cases until it has acted", async ({ table }) => {
  const [, red, blue] = await sitDown(table);
  const odds = red.locator("#dominoes-odds");
  const cells = odds.locator("td", { hasText: "%" });
  await choose(red, "A");
  await panel(red).getByLabel("Raise the modifier").click();
  await target(red, "X").hover();
  await expect(odds).toContainText(/X · 6 in[^]*\+1 attack[^]*\+1 modifier[^]*\+2 defense/);
  await expect(cells).toHaveText([...percentages("aimed", 0), ...percentages("sideways", 0)]);

  await aim(red, "X");
  await hold(blue);
  await target(red, "X").hover();
  await expect(odds).toContainText("With the aims already on it: 1.");
  await expect(cells).toHaveCount(3);
});
