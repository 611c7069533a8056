import { boxSelect, clickToken, dragToken, expect, openTab, test } from "../table.ts";
import { PROBE } from "./probe.ts";

test.use({ world: PROBE.world, actorless: "gm" });

test("two people move tokens, fight and chat @both", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1", { theme: "light" });
  const token = (name) => table.world.Scene[0].tokens.find((source) => source.name === name);

  await dragToken(player, "A", { x: 2, y: 0 });
  await expect.poll(() => token("A")).toMatchObject({ x: 400, y: 300, rotation: 270 });
  await dragToken(player, "C", { x: 0, y: 2 });
  await dragToken(player, "A", { x: 6, y: 0 });

  await boxSelect(gm, ["A", "B", "C"]);
  await clickToken(gm, "B", { button: "right" });
  await gm.getByLabel("Toggle Combat State").click();
  await gm.getByLabel("Prone").click();
  const tracker = await openTab(gm, "combat");
  await tracker.getByLabel("Roll All").click();
  await tracker.getByRole("button", { name: "Begin Combat" }).click();
  await expect(tracker.locator(".combatant.active")).toHaveCount(1);
  await expect(tracker.getByAltText("Prone")).toHaveCount(1);
  expect([token("A").x, token("C").y], "a wall and ownership each stopped a drag").toEqual([800, 300]);

  await player.getByRole("textbox", { name: "Chat" }).fill("/roll 2d1 + 3 * 2");
  await player.keyboard.press("Enter");
  await expect(player.locator(".dice-total")).toHaveText("8");
});
