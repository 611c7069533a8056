import { call } from "../faults/games.ts";
import { headOf } from "../stored.ts";
import { expect, openTab, test } from "../table.ts";
import { button, count, held, notices, say, seat, seatTwo, start, tray } from "./evening.ts";

test("an evening keeps its tiles through a pause, a slow line, a double click and new rules", async ({ table }) => {
  const [gm, ann] = await seatTwo(table);
  const rules = gm.locator("#dominoes-synergy-rules");
  const loose = () => tray(ann).locator('footer [data-action="loose"]');
  await start(gm, { hands: "dealt", manyChains: true });
  await expect(count(ann, "boneyard")).toHaveText("36");

  await test.step("a tile that is drawn outlasts a pause", async () => {
    await button(ann, "Draw").click();
    await expect(held(ann)).toHaveCount(1);
    await gm.evaluate(() => game.togglePause(true, { broadcast: true }));
    await expect(tray(ann)).toContainText("The game is paused");
    await say(ann, "/domino");
    await expect(notices(ann)).toContainText("paused, so nothing was done");
    await gm.evaluate(() => game.togglePause(false, { broadcast: true }));
    await loose().click();
    await expect(count(ann, "chain")).toHaveText("1");
  });

  await test.step("each click on the stakes counts while the line is slow", async () => {
    table.link(gm).hold();
    await button(gm, "Raise the stakes").click({ clickCount: 3 });
    table.link(gm).release();
    await expect(count(ann, "stakes")).toHaveText("3");
  });

  await test.step("a double click returns a hand, and deals no other", async () => {
    await button(gm, "Deal new hands").click();
    const giveBack = button(gm, "Return Player 1's tiles to the boneyard");
    await giveBack.hover();
    for (const clickCount of [1, 2]) {
      await gm.mouse.down({ clickCount });
      await gm.mouse.up({ clickCount });
      await expect(button(gm, "Deal Player 1 a hand")).toBeVisible();
    }
    await call(ann, "synergy.roll");
    expect(headOf(table, "synergy").state.deals).toBe(1);
  });

  await test.step("the rules open from the tray after Settings, and ask before they take the hands away", async () => {
    await button(gm, "Deal Player 1 a hand").click();
    await expect(button(gm, "Return Player 1's tiles to the boneyard")).toBeVisible();
    const settings = await openTab(gm, "settings");
    await button(gm, "Synergy rules").click();
    await expect(rules).toBeVisible();
    await settings.getByRole("button", { name: "Configure Settings" }).press("Enter");
    await gm.locator(".application:not(#dominoes-tray)").getByRole("button", { name: "Synergy rules" }).press("Enter");
    await rules.getByRole("button", { name: /^Close/ }).click();
    await expect(rules).toHaveCount(0);
    await button(gm, "Synergy rules").press("Enter");
    await rules.getByRole("combobox", { name: "Hands" }).selectOption("None");
    await rules.getByRole("button", { name: "Save the rules" }).click();
    await gm.getByRole("button", { name: /\bNo$/ }).click();
    await expect(seat(ann, "Player 1").getByRole("button")).toHaveCount(4);
    await rules.getByRole("button", { name: "d20 table" }).click();
    await rules.getByRole("button", { name: "Save the rules" }).click();
    await gm.getByRole("button", { name: "Yes" }).click();
    await expect(count(ann, "boneyard")).toHaveText("100");
  });
});
