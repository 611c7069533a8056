import { dragToken, expect, test } from "../table.ts";
import {
  bar,
  changeTokens,
  choice,
  drawer,
  expectBound,
  likely,
  loadExample,
  pick,
  play,
  rolling,
  skipToNextBound,
  tokenOf,
} from "./battle.ts";

test("drags end at contact, and bases follow a maneuver while the GM looks at another scene", async ({ table }) => {
  const [gm, roman] = await Promise.all([table.join("gm"), table.join("player1")]);
  await loadExample(gm);
  await skipToNextBound(gm);
  await expectBound(roman, 1, "Romans");
  await gm.evaluate(async () => (await Scene.create({ name: "Elsewhere" })).view());
  const place = (name) => expect.poll(() => tokenOf(roman, name));
  const undo = () => bar(roman).locator("[data-action=undo]").click();

  await test.step("a unit that is dragged into a friend stops whole, and goes back whole", async () => {
    await changeTokens(gm, "Veterans", { x: 475, y: 550 });
    await place("Veterans").toMatchObject({ y: 550 });
    await dragToken(roman, "Legion 2", { x: 0, y: -2 });
    await place("Legion 1").toMatchObject({ x: 475, y: 600 });
    await place("Legion 2").toMatchObject({ x: 575, y: 600 });
    await undo();
    await place("Legion 1").toMatchObject({ y: 675 });
    await place("Legion 2").toMatchObject({ y: 675 });
  });

  await test.step("a charge that is dragged too far takes nobody in the flank", async () => {
    await changeTokens(gm, "Horse 1", { x: 1050, y: 500 });
    await place("Horse 1").toMatchObject({ y: 500 });
    await rolling(gm, 1, () => play(roman, "act", "Cavalry", { action: "charge" }));
    await dragToken(roman, "Cavalry", { x: 0, y: -4.4 });
    await place("Cavalry").toMatchObject({ x: 1050, y: 550 });
    await expect(bar(roman)).not.toContainText(/flank|rear/i);
  });

  await test.step("a unit is not turned by hand into another", async () => {
    await (await drawer(roman, "unit")).locator('[data-by="15"]').click();
    await expect(roman.locator("#notifications")).toContainText("Cavalry: there is no room to turn.");
    await place("Cavalry").toMatchObject({ rotation: 180 });
  });

  await test.step("a wheel is made exactly", async () => {
    await pick(roman, "Veterans");
    await likely(roman, "wheel").click();
    await choice(roman, "Right 45°").click();
    await place("Veterans").toEqual({ x: 472, y: 507, rotation: 225 });
  });

  await test.step("a free Move that is refused puts the whole unit back", async () => {
    await gm.goto("about:blank");
    await expect.poll(() => roman.evaluate(() => game.users.activeGM)).toBeNull();
    await dragToken(roman, "Legion 2", { x: 0, y: 1 });
    await expect(roman.locator("#notifications .warning").last()).toContainText("GM");
    await place("Legion 1").toMatchObject({ y: 675 });
    await place("Legion 2").toMatchObject({ y: 675 });
  });
});
