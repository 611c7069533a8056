import { expectAccessible } from "../axe.ts";
import { replayRecord } from "../../src/rules/records/replay.ts";
import { readFileSync } from "node:fs";
import { expect, test, USERS } from "../table.ts";
import {
  bone,
  bones,
  button,
  cards,
  count,
  draw,
  held,
  litEnds,
  notices,
  roll,
  seat,
  seatAll,
  stack,
  stacks,
  start,
  tray,
  undo,
} from "./evening.ts";

test.describe("on plain HTTP, behind a route prefix", () => {
  test.use({ prefix: "club", plainHttp: true });

  test("players with default permissions and no canvas roll, race, reload and undo", async ({ table, generation }) => {
    const [gm, ann, bob] = await seatAll(table, { theme: generation === 13 ? "light" : "dark" });

    await test.step("the GM starts the evening and the tray opens for everyone", async () => {
      await gm.keyboard.press("Shift+Y");
      await expect(gm.locator(".dominoes-spread")).toHaveCount(5);
      await expectAccessible(gm, "#dominoes-synergy-rules");
      await gm.getByRole("button", { name: "Start the evening" }).click();
      for (const page of [gm, ann, bob]) await expect(count(page, "boneyard")).toHaveText("36");
    });

    await test.step("a 2-3 on a 6-3 is two clicks and a real roll", async () => {
      await roll(gm, ann, "6-3");
      await tray(bob).getByLabel("Modifier", { exact: true }).fill("+2");
      await draw(gm, bob, "2-3");
      await expect(litEnds(bob)).toHaveText(["13"]);
      await expect(button(bob, "Play it loose: 7")).toBeVisible();
      await expectAccessible(bob, "#dominoes-tray");
      await litEnds(bob).dblclick();
      for (const page of [gm, ann, bob]) {
        await expect(cards(page).last()).toContainText("2+3, Synergy +6, modifier +2 = 13");
        await expect(bone(page, "2-3")).toHaveAccessibleName("2-3, played by Player 2. Free: 2");
      }
      expect(await ann.evaluate(() => game.messages.contents.map(({ rolls }) => rolls[0].total))).toEqual([9, 13]);
      await expect(ann.locator(".dominoes-announcer")).toContainText("Player 2 plays 2-3: 2+3, Synergy +6");
    });

    await test.step("of two who take one end at once, the loser keeps the tile and chooses again", async () => {
      await draw(gm, ann, "6-1");
      await draw(gm, bob, "6-2");
      table.link(bob).hold();
      await button(bob, /^Join the 6 to 6-3/).click();
      await litEnds(ann).click();
      await expect(bone(gm, "6-1")).toBeVisible();
      table.link(bob).release();
      await expect(notices(bob)).toContainText("That end is taken");
      await expect(litEnds(bob)).toHaveText(["13"]);
    });

    await test.step("a reload keeps the drawn tile and the modifier", async () => {
      await table.reload(bob);
      await expect(held(bob)).toHaveAttribute("data-tile", "6-2");
      await expect(button(bob, "Draw")).toHaveCount(0);
      await expect(litEnds(bob)).toHaveText(["13"]);
    });

    await test.step("a tile is dragged to its end, and an undo gives the same tile back", async () => {
      await held(bob).dragTo(litEnds(bob));
      await expect(bones(ann)).toHaveCount(4);
      await expect(undo(ann)).toBeDisabled();
      await button(bob, "Undo Player 2's play of 6-2").click();
      await expect(held(bob)).toHaveAttribute("data-tile", "6-2");
      await expect(cards(ann).last().locator(".dominoes-void")).toBeVisible();
      await button(bob, "Play it loose: 10").click();
      await expect(count(ann, "boneyard")).toHaveText("33");
    });

    await test.step("the keyboard draws, moves between the ends and plays; a critical is marked", async () => {
      await stack(gm, "2-1");
      await ann.keyboard.press("Shift+X");
      await expect(litEnds(ann)).toHaveText(["9", "6"]);
      await expect(litEnds(ann).first()).toBeFocused();
      await ann.keyboard.press("Shift+X");
      await ann.keyboard.press("Enter");
      await expect(cards(ann).last()).toContainText("2+1, Synergy +3 = 6");
      await stack(gm, "6-6");
      await ann.keyboard.press("Shift+X");
      await expect(held(ann)).toBeVisible();
      await ann.keyboard.press("Shift+L");
      await expect(cards(ann).last()).toContainText("Critical!");
      await expectAccessible(ann, ".dominoes-card");
    });

    await test.step("advantage draws two tiles, and either is played", async () => {
      await stack(gm, "5-4", "1-1");
      await button(ann, "Advantage").click();
      await held(ann).last().click();
      await litEnds(ann).first().click();
      await expect(cards(ann).last()).toContainText(/Failure!.*Advantage\. Not played: 5-4/s);
    });

    await test.step("the exported record replays to the same table", async () => {
      const saving = gm.waitForEvent("download");
      await button(gm, "Export the record").click();
      const { output } = replayRecord(JSON.parse(readFileSync(await (await saving).path(), "utf8")));
      expect(output.chain).toEqual(await bones(gm).evaluateAll((all) => all.map((each) => each.dataset.bone)));
      expect(output.rolls.map(({ total }) => total)).toEqual([9, 13, 13, 10, 6, 12, output.rolls[6].synergy + 2]);
      await expect(count(gm, "boneyard")).toHaveText(String(output.boneyard));
    });
  });
});

test("hands are open, are card stacks, and the GM stands in for an absent player", async ({ table }) => {
  const [gm, ann, bob] = await seatAll(table);
  await start(gm, { hands: "dealt" });
  await stack(gm, "6-3", "5-5", "4-1", "2-1", "3-2", "6-4", "5-1", "4-4");
  await button(gm, "Deal new hands").click();
  await expect(seat(ann, "Player 2").getByRole("button", { name: "3-2" })).toBeDisabled();

  await test.step("a roll from the hand is two clicks, with no refill", async () => {
    await seat(ann, "Player 1").getByRole("button", { name: "6-3" }).click();
    await litEnds(ann).click();
    await expect(seat(bob, "Player 1").getByRole("button")).toHaveCount(3);
    await expect(seat(ann, "Player 2").getByRole("button", { name: "Synergy +6" })).toHaveText([/3-2/, /6-4/]);
  });

  await test.step("playing a card from the hand's own sheet picks the tile up", async () => {
    await expect
      .poll(() => stacks(bob))
      .toMatchObject({ "The chain": ["6-3"], "Player 2's tiles": ["3-2", "4-4", "5-1", "6-4"] });
    await bob.keyboard.press("Shift+Y");
    await bob.evaluate(() => game.cards.getName("Player 2's tiles").sheet.render({ force: true }));
    await bob.locator("[data-card-id]", { hasText: "3-2" }).getByRole("button", { name: "Play" }).click();
    await bob.getByRole("dialog").getByRole("button", { name: "Play" }).click();
    await litEnds(bob).click();
    await expect(cards(gm).last()).toContainText("3+2, Synergy +6 = 11");
  });

  await test.step("a deleted or reset stack is rebuilt, with every tile in one place", async () => {
    await expect.poll(async () => (await stacks(gm))["The chain"]).toEqual(["3-2", "6-3"]);
    const before = await stacks(gm);
    expect(Object.values(before).flat()).toHaveLength(36);
    await gm.evaluate(() => game.cards.getName("Boneyard").recall());
    await expect(notices(gm)).toContainText("belongs to a running game");
    await gm.evaluate(() => game.cards.getName("The chain").delete({ noHook: true }));
    await expect.poll(() => stacks(gm)).toEqual(before);
  });

  await test.step("a tile drawn instead must be played", async () => {
    await draw(gm, ann, "6-1");
    await expect(seat(ann, "Player 1").getByRole("button", { name: "5-5" })).toBeDisabled();
  });

  await test.step("the GM plays an absent player's draw and hand, returns the rest and deals again", async () => {
    await ann.close();
    await expect(seat(gm, "Player 1")).toContainText("away");
    await button(gm, "Play it").click();
    await litEnds(gm).click();
    await expect(bone(bob, "6-1")).toHaveAccessibleName(/played by Player 1/);
    await seat(gm, "Player 1").getByRole("button", { name: "4-1" }).click();
    await litEnds(gm).click();
    for (const page of [gm, bob]) await expect(bone(page, "4-1")).toBeVisible();
    await button(gm, "Return Player 1's tiles to the boneyard").click();
    await expect(count(bob, "boneyard")).toHaveText("29");
    const back = await table.join("player1", { noCanvas: true });
    await button(gm, "Deal Player 1 a hand").click();
    await expect(count(bob, "boneyard")).toHaveText("25");
    await back.close();
    await expect(seat(gm, "Player 1")).toContainText("away");
    await button(gm, "Deal new hands").click();
    await gm.getByRole("button", { name: "Yes" }).click();
    const hands = () => bob.evaluate(() => game.modules.get("dominoes").api.synergy.table().hands);
    await expect.poll(hands).toEqual({ [USERS.player1]: [], [USERS.player2]: Array(4).fill(expect.any(String)) });
  });
});
