import { NO_MAP } from "../faults/games.ts";
import { holdCues } from "../skirmish/cues.ts";
import { expect, test } from "../table.ts";
import { bar, button, cards, drawer, drawn, prompt, tokenOf } from "./battle.ts";
import { loadLines, showLines } from "./lines.ts";

/** Whatever the tiles, the Romans hold, the Youths and the Nobles lose a base, and the other Gauls hold. */
const FIRM = { attack: -9, defense: 9 };
const NAMES =
  "Socii,Hastati,Principes,Triarii,Veterans,Marines,Equites,Aedui,Belgae,Helvetii,Boii,Gaesatae,Nervii,Remi";
const CHANGES = {
  ...Object.fromEntries(NAMES.split(",").map((name) => [name, FIRM])),
  Velites: { attack: 9, defense: 9 },
  "First Cohort": { attack: 9, defense: 9 },
  Youths: { attack: -9, defense: 0 },
  Nobles: { attack: -9, defense: 0 },
};

test("a fight is foreseen, shown, told on one card, overruled and undone", async ({ table }) => {
  const [gm, roman] = await Promise.all([table.join("gm", NO_MAP), table.join("player1", { motion: true })]);
  await loadLines(gm, CHANGES, { breakAt: 0.15 });
  await showLines(roman);
  const gauls = bar(roman).locator(".dominoes-standings li", { hasText: "Gauls" });
  const card = cards(roman, "fight");
  const pictured = (name: string) =>
    roman.evaluate((wanted) => {
      const { mesh } = canvas.tokens.placeables.find((token) => token.name === wanted);
      return { y: mesh.y, drawn: mesh.renderable };
    }, name);

  await test.step("the map and the drawer give the odds, and a unit between two enemies chooses", async () => {
    const badges = () => drawn(roman).then(({ badges }) => badges.join("\n"));
    await expect.poll(badges).toMatch(/Strikes Remi: .* in all, .*flank or rear/);
    await (await drawer(roman, "fight")).getByLabel("Whom Marines attacks").selectOption({ label: "Remi" });
    await expect.poll(badges).toMatch(/Marines.*Strikes Remi/);
  });

  await test.step("no result is seen before it has landed", async () => {
    const cue = await holdCues(roman);
    await button(bar(roman), "End bound & fight").click();
    await roman.getByRole("button", { name: "Skip" }).waitFor();
    await expect.poll(async () => (await tokenOf(roman, "Nobles 1")).y).toBe(600);
    await expect(card).toBeAttached();
    await expect(card).toBeHidden();
    await expect(gauls).toContainText("0 lost");
    expect(await pictured("Youths")).toEqual({ y: 750, drawn: true });
    const skull = () =>
      roman.evaluate(() => canvas.tokens.placeables.find(({ name }) => name === "Nobles 2").effects.alpha);
    expect(await skull()).toBe(0);
    await cue(4);
    await expect(gauls).toContainText("1 lost");
    expect((await pictured("Youths")).drawn).toBe(false);
    expect((await pictured("Nobles 1")).y).toBe(750);
    await roman.keyboard.press("Escape");
    await expect.poll(() => pictured("Nobles 1")).toEqual({ y: 650, drawn: true });
    await expect(card).toContainText(/2 bases lost\s+Youths, Nobles/);
    expect((await card.boundingBox()).height).toBeLessThan(400);
    await expect(cards(roman, "end")).toContainText("Gauls: the army is broken.");
  });

  await test.step("an overrule amends the card and reopens the battle, and an undo voids the card", async () => {
    await (await drawer(gm, "umpire")).getByLabel("Youths").selectOption("holds");
    await expect(card).toContainText(/1 base lost\s+Nobles/);
    await expect(prompt(roman)).toContainText("Round 1");
    await expect(cards(roman, "end")).toContainText("set this ending aside");
    await expect.poll(async () => (await pictured("Youths")).drawn).toBe(true);
    await button(bar(gm), /ruling on Youths/).click();
    await button(bar(gm), /the fight of round 1/).click();
    await expect(roman.locator("#chat .dominoes-void .dominoes-fight-card")).toHaveCount(1);
    await expect(gauls).toContainText("0 lost");
    await expect.poll(() => pictured("Nobles 1")).toEqual({ y: 750, drawn: true });
  });
});
