import { expect, openTab, test } from "../table.ts";
import {
  aim,
  bar,
  button,
  DEADLY,
  fate,
  headline,
  hold,
  holdUnderFire,
  idOf,
  nextTurn,
  notice,
  reveals,
  row,
  SAFE,
  sitDown,
  tally,
  twoASide,
  why,
} from "./field.ts";

test.describe("two a side", () => {
  test.use({ world: twoASide({ A: { ...DEADLY, ...SAFE }, B: SAFE }) });

  test("a game is played to its end from the bar, with no canvas @both", async ({ table }) => {
    const [gm, red, blue] = await sitDown(table, ["player1", "player2"]);
    await expect(bar(blue).locator("[data-drawer=figures]")).toHaveCount(0);
    await aim(red, "X", "A");

    await test.step("a command for someone else's figure is refused", async () => {
      await expect(button(blue, "Return fire")).toBeVisible();
      const message = table.log.findLast(({ kind }) => kind === "socket");
      const sent = JSON.stringify(message.payload)
        .replace(idOf("c", "X"), idOf("c", "B"))
        .replace(idOf("c", "A"), idOf("c", "X"));
      const answer = red.evaluate((payload) => {
        game.socket.emit("module.dominoes", { ...payload, id: "anotherCommand01" });
        return new Promise((answered) => game.socket.on("module.dominoes", answered));
      }, JSON.parse(sent));
      expect(JSON.stringify(await answer)).toContain("notYourSide");
      await expect(why(gm)).toContainText("X is under fire");
    });

    await aim(blue, "B");
    await hold(red);
    await hold(blue);
    await button(red, "Reveal the tiles").click();
    await expect(fate(blue, "X")).toContainText(/Killed[^]*A attacks\s+\d \+20 = 2\d/);
    await expect(fate(blue, "B")).toContainText(/Unhurt[^]*Defense, sideways\s+\d \+50 = 5\d/);
    await openTab(blue, "combat");
    await expect(row(blue, "X")).toHaveClass(/defeated/);
    await expect(row(blue, "Y"), "it shares X's actor").not.toHaveClass(/defeated/);

    await nextTurn(gm, red);
    await aim(red, "Y", "A");
    await expect(blue.locator("#combat .encounter-title")).toHaveText("Round 2");
    await hold(blue);
    await hold(red);
    await button(blue, "Reveal the tiles").click();
    for (const page of [gm, red, blue]) await expect(headline(page)).toHaveText("Victory for Red");
    await expect(red.locator("#chat .dominoes-card").last()).toContainText("Victory for Red");
    await expect(reveals(red)).toHaveCount(2);
    expect(table.world.Scene[0].tokens).toHaveLength(4);

    const turns = () =>
      gm.evaluate(() =>
        turnEvents
          .filter(({ event }) => event === "startTurn")
          .map((at) => `${at.round}${at.name}${at.skipped ? " skipped" : ""}`),
      );
    await expect.poll(turns).toEqual(["1A", "1X", "1B", "1Y", "2A", "2Y", "2B"]);

    await button(gm, "Put the game away").click();
    await expect(bar(red)).toHaveCount(0);
    await expect.poll(() => table.world.Cards).toEqual([]);
  });

  test("the GM acts for an absent player, a popped-out tracker opens the bar, and a side concedes", async ({
    table,
  }) => {
    const [gm, blue] = await sitDown(table, ["player2"]);
    await aim(gm, "X", "A");
    await expect(why(blue)).toContainText("X is under fire");
    await expect(notice(blue, "Your go")).toBeVisible();

    await button(blue, "Hide the bar").click();
    await expect(bar(blue)).toHaveCount(0);
    await openTab(blue, "chat");
    await blue.locator('#sidebar-tabs [data-tab="combat"]').click({ button: "right" });
    const popout = blue.locator("#combat-popout");
    await expect(popout.locator(".combatant.active")).toContainText("Under fire");
    await popout.getByRole("button", { name: "Blue to act" }).click();
    await expect(why(blue)).toContainText("X is under fire");
    await popout.getByLabel("Close").click();

    await (await tally(blue)).getByLabel("Concede for Blue").click();
    await blue.getByRole("button", { name: "Yes" }).click();
    await expect(headline(gm)).toHaveText("Victory for Red");
  });
});

test.describe("settings", () => {
  const character = { token: { actorLink: true } };
  test.use({
    world: twoASide({ A: DEADLY, X: character }, { options: { autoReveal: true, confirm: true, tracker: false } }),
  });

  test("an automatic reveal, a death for the GM to confirm, and a tracker left alone", async ({ table }) => {
    const [gm] = await sitDown(table);
    await aim(gm, "X", "A");
    await holdUnderFire(gm, "X");
    await hold(gm, "B");
    await hold(gm, "Y");
    await expect(fate(gm, "X")).toContainText("The GM is to confirm this.");
    await expect(row(gm, "X")).not.toHaveClass(/defeated/);
    await button(gm, "Confirm").click();
    await expect(row(gm, "X")).toHaveClass(/defeated/);
    expect(table.world.Combat[0].combatants.map(({ initiative }) => initiative)).toEqual([null, null, null, null]);
  });
});
