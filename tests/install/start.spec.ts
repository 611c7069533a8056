import { ready } from "../table.ts";
import { CLI, expect, test } from "./shell.ts";

test("the table opens on the gallery with the worked example, seats a second tab as a player, and keeps its world", async ({
  shell,
  context,
}) => {
  const problems = [];
  context.on("weberror", (error) => problems.push(error.error().message));
  await context.addInitScript(() => location.host && localStorage.setItem("table.quality", '"draft"'));
  const server = shell.start([CLI, "play", "--open", "--port", "0"]);
  const url = await server.prints(/http:\S+(?=\n)/);

  const gm = await context.newPage();
  await gm.goto(url);
  await expect(gm.getByRole("button", { name: "Play solo" }).first()).toBeVisible({ timeout: 60_000 });
  await expect(gm.locator("#dominoes-welcome")).toHaveCount(0);
  await gm.getByRole("button", { name: "The worked example" }).click();
  await expect(gm.getByText("Turn 1: first move")).toBeVisible({ timeout: 60_000 });

  const player = await context.newPage();
  await player.goto(url);
  await expect(player.getByRole("link", { name: "Gamemaster" })).toContainText("At the table");
  await player.getByRole("link", { name: "Player 1" }).click();
  await ready(player);
  await expect(gm.locator("#players")).toContainText("Player 1");
  await player.getByRole("textbox", { name: "Chat" }).fill("Until next week");
  await player.keyboard.press("Enter");
  await expect(gm.locator("#chat")).toContainText("Until next week");
  await player.close();

  expect(await server.stop()).toBe(0);
  await expect(gm.getByText("The table's server has gone")).toBeVisible();
  const reloaded = gm.waitForEvent("load", { timeout: 60_000 });
  shell.start([CLI, "play", "--port", new URL(url).port]);
  await reloaded;
  await ready(gm);
  await expect(gm.locator("#chat")).toContainText("Until next week");
  expect(await gm.evaluate(() => [game.scenes.size, canvas.tokens.placeables.length])).toEqual([1, 7]);
  expect(problems).toEqual([]);
});
