import { expect, openTab, settled, test } from "../table.ts";
import { holdCues } from "./cues.ts";
import { DEADLY, headline, notice, reveals, row, twoASide } from "./field.ts";
import { aimAll, moveOn, startFull } from "./full-table.ts";

test.use({ world: twoASide({ A: DEADLY, B: DEADLY }) });

/** Lists every place on this screen that tells of a figure's death, or of the game's end. */
function tellsOf(name: string) {
  const token = canvas.tokens.placeables.find((each) => each.name === name);
  const seen = (selector: string) =>
    [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility({ visibilityProperty: true }));
  const says = (selector: string, words: RegExp) => seen(selector).some(({ innerText }) => words.test(innerText));
  const tells = {
    stage: seen(`[data-target="${token.combatant.id}"] .dominoes-show-stamp`).length > 0,
    map: token.mesh.alpha < 1,
    skull: token.effects.alpha > 0 && token.effects.children.length > 0,
    row: seen(`.combatant.defeated[data-combatant-id="${token.combatant.id}"]`).length > 0,
    card: seen(".dominoes-reveal").length > 0,
    ending: says("#dominoes-skirmish, #combat, #notifications, .chat-message", /Victory/),
    spoken: /Killed|Victory/.test(document.querySelector(".dominoes-announcer").textContent),
  };
  return Object.keys(tells).filter((place) => tells[place]);
}

test("no result shows before its tiles have turned, and Escape skips to the end", async ({ table }) => {
  const gm = await table.join("gm", { noCanvas: true, motion: true });
  const red = await table.join("player1", { motion: true });
  await startFull(gm);
  await aimAll(gm, { A: ["X"], B: ["Y"] });
  await openTab(red, "combat");

  const play = await holdCues(red);
  const tells = (name: string) => red.evaluate(tellsOf, name);

  await moveOn(gm);
  await expect(headline(gm), "a screen with no map does not wait").toContainText("Victory");
  await expect(red.getByRole("button", { name: "Skip" })).toBeVisible();
  const skulls = () => canvas.tokens.placeables.filter(({ effects }) => effects.children.length).length;
  await expect.poll(() => red.evaluate(skulls)).toBe(2);
  await expect(reveals(red)).toHaveCount(1);
  await red.evaluate(() => ui.combat.render().then(() => {}));
  await play(3);
  await settled(red);
  await expect(red.locator("[data-phase=decided] .dominoes-show-sum").first()).toContainText("+20 =");
  expect([await tells("X"), await tells("Y")]).toEqual([[], []]);
  const effects = table.writes
    .map(({ operation }) => operation)
    .filter(({ type, action }) => type === "ActiveEffect" && action === "create");
  expect(effects.map(({ options }) => options.animate)).toEqual([false, false]);

  await play(1);
  await expect.poll(() => tells("X")).toEqual(["stage", "map", "skull"]);
  expect(await tells("Y")).toEqual([]);
  const sounds = await red.evaluate(() => soundsPlayed.filter((src) => src.includes("dominoes")));
  expect(sounds.map((src) => src.split("/").at(-1))).toEqual(["turn.wav", "killed.wav"]);
  for (const src of sounds) expect((await red.request.get(table.url + src)).ok()).toBe(true);

  await red.keyboard.press("Escape");
  await expect(red.locator(".dominoes-show")).toHaveCount(0);
  await expect(notice(red, "Victory")).toBeVisible();
  await expect(row(red, "Y")).toHaveClass(/defeated/);
  await expect(headline(red)).toContainText("Victory");
  await expect.poll(() => tells("Y")).toEqual(["map", "skull", "row", "card", "ending", "spoken"]);
});
