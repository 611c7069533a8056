import { agree, writesOf } from "../setup/steps.ts";
import { boxSelect, dragToken, expect, openTab, test, USERS } from "../table.ts";
import {
  aim,
  battlefield,
  button,
  fate,
  headline,
  hold,
  notice,
  standings,
  tokenIn,
  twoASide,
  why,
  withFirstMove,
} from "./field.ts";

const rank = (letter, x, disposition) =>
  Object.fromEntries(
    Array.from({ length: 10 }, (_, i) => [
      `${letter}${i}`,
      { at: [x + (i % 2), 1 + Math.floor(i / 2) * 1.5], token: { actorId: null, disposition } },
    ]),
  );

const bareTokens = {
  ...battlefield({ Red: { figures: rank("R", 9, 1) }, Blue: { figures: rank("B", 13, -1) } }),
  Actor: [],
  Combat: [],
};

const setupOf = (page) => page.locator("#dominoes-skirmish-setup");

for (const [system, actorless] of [
  ["plain", "everyone"],
  ["fussy", "gm"],
]) {
  test.describe(`the ${system} system, where a token with no actor belongs to ${actorless}`, () => {
    test.use({ world: bareTokens, system, actorless });

    test("two sides of ten bare tokens are ready in six clicks, and a player can move theirs", async ({ table }) => {
      const gm = await table.join("gm", { noCanvas: true });
      const player = await table.join("player1");
      const setup = setupOf(gm);
      await (await openTab(gm, "combat")).getByRole("button", { name: "Skirmish" }).click();
      await setup.getByRole("button", { name: "Sort 20 tokens into sides" }).click();
      await setup.getByRole("region", { name: "Friendly" }).getByLabel("Player 1").check();
      await expect(setup.locator(".dominoes-warning")).toContainText("No actor: 20");
      await setup.getByRole("button", { name: "Start the skirmish" }).click();
      await withFirstMove(gm, async () => {
        await agree(gm);
        await expect(standings(player)).toHaveText([/Friendly\s+10/, /Hostile\s+10/]);
      });
      await expect(setup).toHaveCount(0);
      await dragToken(player, "R0", { x: -1, y: 0 });
      await expect(why(gm)).toContainText("R0 is acting");
      await aim(player, "B0");
      await expect(why(gm)).toContainText("B0 is under fire");
    });
  });
}

test.describe("by hand", () => {
  test.use({ world: { ...twoASide({ A: { at: [10, 2] }, B: { at: [10, 6] } }), Combat: [] } });

  test("selected tokens become a side, whose profiles are edited together and stay with the tokens @both", async ({
    table,
  }) => {
    const gm = await table.join("gm");
    const setup = setupOf(gm);
    await gm.keyboard.press("Shift+K");
    await expect(setup).toBeVisible();
    for (const names of [
      ["A", "B"],
      ["X", "Y"],
    ]) {
      await boxSelect(gm, names);
      await setup.getByRole("button", { name: "New side from 2 selected" }).click();
    }
    const first = setup.locator(".dominoes-side").first();
    await expect(first.getByLabel("Player 1")).toBeChecked();
    await first.getByLabel("Name of the side").fill("<b>Rangers</b>");
    await first.getByRole("button", { name: "Edit all 2" }).click();

    const profiles = gm.locator("#dominoes-profiles");
    await profiles.getByRole("button", { name: "Tank" }).click();
    await expect(first.locator(".dominoes-member")).toHaveText([/Tank/, /Tank/]);
    await profiles.getByLabel("Wounds").fill("0");
    await gm.keyboard.press("Tab");
    await expect(notice(gm, "wounds")).toBeVisible();
    await profiles.getByRole("button", { name: "Plain" }).click();
    await expect(first.locator(".dominoes-member")).not.toHaveText([/Tank/, /Tank/]);
    await profiles.getByLabel("Attack", { exact: true }).fill("4");
    await gm.keyboard.press("Tab");
    await expect(profiles).toContainText("Beyond ±3");
    await profiles.getByRole("button", { name: "Done" }).click();

    await setup.getByRole("button", { name: "Club" }).click();
    await expect(setup.getByRole("button", { name: "Club" })).toHaveAttribute("aria-pressed", "true");
    expect(writesOf(table)).toEqual([]);
    await table.reload(gm);
    await gm.keyboard.press("Shift+K");
    await expect(setup.getByRole("button", { name: "Club" })).toHaveAttribute("aria-pressed", "true");
    await setup.getByRole("button", { name: "Start the skirmish" }).click();
    await expect(standings(gm).locator(".dominoes-standing-name")).toHaveText(["<b>Rangers</b>", "Player 2"]);
    await expect(setup).toHaveCount(0);
    for (const name of ["A", "B"]) expect(tokenIn(table, name).flags.dominoes.profile).toEqual({ attack: 4 });
    expect(table.world.Combat[0].flags.dominoes.draft).toContain("peek");
    expect(table.world.Combat[0].flags.dominoes.draft).toContain(USERS.player2);
  });
});

test.describe("decks", () => {
  test.use({ world: twoASide() });

  test("the presets are ordinary decks, and a house set is copied into a game @both", async ({ table }) => {
    const gm = await table.join("gm", { noCanvas: true });
    const cards = await openTab(gm, "cards");
    for (const [size, count] of [
      ["twelve", 91],
      ["nine", 55],
      ["six", 28],
    ]) {
      const label = `Dominoes: double-${size} (${count} tiles)`;
      await cards.getByRole("button", { name: "Create" }).click();
      await gm.locator("dialog").getByLabel("Name").fill(size);
      await gm.locator("dialog").getByLabel("Preset").selectOption({ label });
      await gm.locator("dialog").getByRole("button", { name: "Create" }).click();
      await expect.poll(() => table.world.Cards.find(({ name }) => name === size)?.cards.length).toBe(count);
      await expect(gm.locator(".application img[src*='assets/tiles']").first()).toBeVisible();
      await gm.getByLabel("Close Window").click();
    }
    await gm.evaluate(async () => {
      const [nine, six] = ["nine", "six"].map((name) => game.cards.getName(name));
      await nine.deal([await Cards.implementation.create({ name: "Hand", type: "hand" })], 7);
      const low = six.cards.filter((card) => !["6-6", "6-5", "5-5"].includes(card.flags.dominoes.tile));
      await six.deleteEmbeddedDocuments(
        "Card",
        low.map(({ id }) => id),
      );
    });
    expect(table.world.Cards.find(({ name }) => name === "Hand").cards).toHaveLength(7);

    await gm.keyboard.press("Shift+K");
    await setupOf(gm).getByLabel("Tiles").selectOption({ label: "six" });
    await withFirstMove(gm, async () => {
      await setupOf(gm).getByRole("button", { name: "Start the skirmish" }).click();
      await expect(headline(gm)).toHaveText("Red to act");
    });
    await aim(gm, "X", "A");
    await expect(why(gm)).toContainText("X is under fire");
    await hold(gm);
    await expect(why(gm)).toContainText("Pick");
    await hold(gm);
    await expect(headline(gm)).toHaveText("Blue to act");
    await hold(gm);
    await button(gm, "Reveal the tiles").click();
    await expect(fate(gm, "X").locator(".dominoes-tile")).toHaveText([/^[56]-[56]$/, /^[56]-[56]$/]);
    expect(table.world.Cards.find(({ name }) => name === "six").cards.map(({ drawn }) => drawn)).toEqual([
      false,
      false,
      false,
    ]);
  });
});
