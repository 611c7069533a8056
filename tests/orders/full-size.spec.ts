import { setTheme } from "../axe.ts";
import { expectMapInView } from "../cover.ts";
import { NO_MAP } from "../faults/games.ts";
import { clickToken, dragToken, expect, hoverToken, onScreen, settled, test } from "../table.ts";
import { bar, changeTokens, drawn, expectBound, pick, play, skipToNextBound } from "./battle.ts";
import { boxesOnMap, loadFullBattle, showWholeField } from "./full-field.ts";

const meet = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

async function expectReadable(page) {
  await settled(page);
  const { marks, plates, bases } = await boxesOnMap(page);
  const badges = [...marks, ...plates];
  expect(badges).toHaveLength(24);
  expect(marks.map(({ width }) => Math.round(width))).toEqual(marks.map(() => 18));
  expect(Math.min(...plates.map(({ fontSize }) => fontSize))).toBeGreaterThanOrEqual(11);
  const covers = (badge) => [...badges, ...bases].some((other) => other !== badge && meet(badge, other));
  expect(badges.filter(covers)).toEqual([]);
}

test("twelve units a side can be read at any zoom, under a bar that leaves the map in view", async ({ table }) => {
  const gm = await table.join("gm", NO_MAP);
  await loadFullBattle(gm);
  await skipToNextBound(gm);
  const roman = await table.join("player1");
  await showWholeField(roman);
  const plates = () => expect.poll(async () => (await drawn(roman)).plates);

  await test.step("only the selected unit's badge is expanded, and that of a hovered base or mark", async () => {
    await plates().toEqual([]);
    await clickToken(roman, "Legion 1");
    await hoverToken(roman, "Warband 2");
    await plates().toEqual(["Legion, Free", "Warband, Free"]);
    await expectReadable(roman);
    const [{ x, y }] = (await boxesOnMap(roman)).marks.sort((one, other) => other.y - one.y);
    await roman.mouse.move(x + 9, y + 9);
    await plates().toEqual(["Legion, Free", "Ballistae, Free"]);
    await dragToken(roman, "Legion 1", { x: -5, y: 2 }, { drop: false });
    await expectReadable(roman);
    await roman.keyboard.press("Escape");
    await roman.mouse.up();
    for (const scale of [0.4, 1.5]) {
      await roman.evaluate((zoom) => canvas.pan({ scale: zoom }), scale);
      await expectReadable(roman);
    }
  });

  await test.step("a unit out of view is brought in when it is picked, or when the enemy makes it act", async () => {
    const isInView = (name) => async () => {
      const { x, y } = await onScreen(roman, name);
      return x > 0 && x < 1000 && y > 0 && y < 680;
    };
    expect(await isInView("Numidians")()).toBe(false);
    await pick(roman, "Numidians");
    await expect.poll(isInView("Numidians")).toBe(true);
    await skipToNextBound(gm);
    expect(await isInView("Treveri")()).toBe(false);
    await play(gm, "act", "Treveri", { action: "move" });
    await expect.poll(isInView("Treveri")).toBe(true);
  });

  await test.step("with a long order and a flank contact, the bar covers a tenth of the screen at most", async () => {
    const actions = ["turn-and-move", "fall-back-and-reform", "shoot-and-retreat"];
    await play(gm, "order", "Cavalry", { text: "Ride round their left. ".repeat(8), actions });
    await changeTokens(gm, "Treveri", { x: 775, y: 675, rotation: 90 });
    await skipToNextBound(gm);
    for (const page of [gm, roman]) {
      await pick(page, "Cavalry");
      await expectBound(page, 2, "Romans");
      await expect(bar(page)).toContainText("contacted in the flank");
      for (const theme of ["light", "dark"]) {
        await setTheme(page, theme);
        await expectMapInView(page, "#dominoes-orders");
      }
    }
  });
});

test("a GM who alone holds a key is offered a recovery file, and the bar shrinks once it is declined @long", async ({
  table,
}) => {
  const gm = await table.join("gm", { ...NO_MAP, recoveryOffer: true });
  await loadFullBattle(gm);
  await bar(gm).getByRole("button", { name: "No thanks" }).click();
  await expect(bar(gm).locator(".dominoes-keys-offer")).toBeHidden();
  await expectMapInView(gm, "#dominoes-orders");
});
