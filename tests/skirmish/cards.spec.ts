import { readFileSync } from "node:fs";
import { expectAccessible } from "../axe.ts";
import { openSavedGames } from "../faults/games.ts";
import { expect, openTab, test } from "../table.ts";
import { reveals, tally, undo, useTool } from "./field.ts";
import { aimAll, fullTable, moveOn, startFull } from "./full-table.ts";

test.use({ world: fullTable(), viewport: { width: 1366, height: 768 } });

function smallestText(card) {
  return card.evaluate((root) => {
    const hasText = (element) => [...element.childNodes].some((node) => node.nodeValue?.trim());
    const sizes = [...root.querySelectorAll("*")].filter(hasText).map((each) => getComputedStyle(each).fontSize);
    return Math.min(...sizes.map(parseFloat));
  });
}

test("24 aims make a short card that unfolds, and the end has a card and a report with pictures", async ({ table }) => {
  const [gm, blue] = await Promise.all(["gm", "player2"].map((seat) => table.join(seat, { noCanvas: true })));
  await startFull(gm);
  await aimAll(gm);
  await moveOn(gm);

  const chat = await openTab(blue, "chat");
  const message = chat.locator(".chat-message", { has: blue.locator(".dominoes-reveal") });
  await expect(message.locator(".dominoes-losses > strong")).toHaveText(["Red", "Blue"]);
  expect((await message.boundingBox()).height).toBeLessThanOrEqual(400);
  const firstRow = reveals(blue).locator(".dominoes-reveal-row").first();
  await expect(firstRow).toBeHidden();
  await message.getByText("The tiles of all 24 aims").click();
  await expect(firstRow).toBeVisible();
  expect(await smallestText(message)).toBeGreaterThanOrEqual(11);

  await gm.evaluate(() => game.messages.contents.at(-1).update({ flavor: "Drawn again" }));
  await expect(message).toContainText("Drawn again");
  await expect(firstRow).toBeVisible();

  await (await tally(blue)).getByLabel("Concede for Blue").click();
  await blue.getByRole("button", { name: "Yes" }).click();
  const end = chat.locator(".dominoes-end-card");
  await expect(end).toContainText(/Victory for Red.*Red\s+\d+ of 12.*Blue\s+\d+ of 12.*Best figure/s);
  await expectAccessible(blue, "#chat .dominoes-end-card", "#chat .dominoes-reveal");

  await useTool(gm, "Write a battle report");
  const widths = () => gm.locator(".dominoes-report img").evaluateAll((all) => all.map((img) => img.naturalWidth));
  await expect.poll(widths).toEqual([720, 720]);
  await gm
    .locator(".application", { has: gm.locator(".dominoes-report") })
    .getByLabel("Close")
    .click();

  await undo(gm).click();
  await expect(chat.locator(".dominoes-void .dominoes-end-card")).toBeVisible();

  const download = gm.waitForEvent("download");
  await (await openSavedGames(gm)).getByRole("button", { name: "Web page" }).click();
  const site = await blue.context().newPage();
  await site.setContent(readFileSync(await (await download).path(), "utf8"));
  await expect(site.getByRole("heading", { level: 2 })).toHaveText(["The battle so far", "Deployment", "Turn 1"]);
  await expect(site.locator("[data-pips]").first()).toHaveCSS("background-image", /^url\("data:/);
  await site.close();
});
