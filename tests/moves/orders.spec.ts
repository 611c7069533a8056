import {
  bar,
  button,
  changeTokens,
  expectBound,
  loadExample,
  nextBound,
  notices,
  pick,
  tokenOf,
  unitState,
} from "../orders/battle.ts";
import { headOf } from "../stored.ts";
import { boxSelect, clickToken, dragToken, expect, onScreen, test } from "../table.ts";

test.use({ neighbor: true });

test("units move whole, each on its own Move, beside a module that takes the selection", async ({ table }) => {
  const [gm, roman] = await Promise.all([table.join("gm", { noCanvas: true }), table.join("player1")]);
  await loadExample(gm);
  await nextBound(gm, gm, 1, "Romans");
  await expectBound(roman, 1, "Romans");
  const ys = (...names) => expect.poll(() => Promise.all(names.map(async (name) => (await tokenOf(roman, name)).y)));
  const near = (...values) => values.map((value) => expect.closeTo(value, -1));
  const selection = () =>
    expect.poll(() => roman.evaluate(() => canvas.tokens.controlled.map(({ name }) => name).sort()));
  const marching = () =>
    expect.poll(() => {
      return headOf(table, "orders").state.units.flatMap(({ name, march }) => (march ? name : []));
    });
  const bare = { x: 400, y: 450 };
  const line = ["Legion 1", "Legion 2", "Veterans", "Archers"];

  await test.step("three units dragged together each spend their Move, and one Ctrl+Z puts all back", async () => {
    await boxSelect(roman, line);
    await dragToken(roman, "Veterans", { x: 0, y: -2 });
    await marching().toEqual(["Legion", "Veterans", "Archers"]);
    await ys(...line).toEqual(near(575, 575, 575, 575));
    await gm.evaluate(() => game.scenes.active.createEmbeddedDocuments("Wall", [{ c: [450, 650, 570, 650] }]));
    await roman.keyboard.press("Control+z");
    await ys(...line).toEqual([675, 675, 675, 675]);
    await marching().toEqual([]);
  });

  await test.step("a press on one base takes hold of its unit, and a click selects that base alone", async () => {
    await clickToken(roman, bare);
    const start = await onScreen(roman, "Legion 2");
    await dragToken(roman, "Legion 2", { x: 0, y: 1 }, { drop: false });
    await selection().toEqual(["Legion 1", "Legion 2"]);
    await roman.mouse.move(start.x, start.y);
    await roman.mouse.up();
    await clickToken(roman, bare);
    await clickToken(roman, "Legion 2");
    await selection().toEqual(["Legion 2"]);
  });

  await test.step("a free Move takes the other bases along, and the unit stays selected as the tracker steps", async () => {
    await dragToken(roman, "Legion 2", { x: 0, y: 1 });
    await ys("Legion 1", "Legion 2").toEqual(near(725, 725));
    await roman.waitForFunction(() => game.combats.contents[0].combatant?.name.startsWith("Legion"));
    await selection().toEqual(["Legion 1", "Legion 2"]);
  });

  await test.step("a further drag on the same Move is Foundry's own to undo", async () => {
    await dragToken(roman, "Legion 2", { x: 0, y: 1 });
    await ys("Legion 1", "Legion 2").toEqual(near(775, 775));
    await roman.keyboard.press("Control+z");
    await ys("Legion 1", "Legion 2").toEqual(near(725, 725));
    await marching().toEqual(["Legion"]);
  });

  await test.step("each click on 15° counts on a slow line, and a wall holds back no base", async () => {
    await gm.evaluate(() => game.scenes.active.createEmbeddedDocuments("Wall", [{ c: [450, 765, 560, 765] }]));
    await pick(roman, "Legion");
    table.link(roman).hold("down");
    await button(bar(roman), "15° left").click({ clickCount: 3 });
    table.link(roman).release();
    await expect.poll(async () => (await tokenOf(roman, "Legion 1")).rotation).toBe(135);
    await ys("Legion 1", "Legion 2").toEqual(near(760, 690));
    await expect(notices(roman)).not.toContainText(/Legion/);
  });

  await test.step("steps by key beyond the Move leave one warning, the latest", async () => {
    await pick(roman, "Scorpions");
    for (const y of [725, 675, 625]) {
      await roman.keyboard.press("w");
      await ys("Scorpions").toEqual([y]);
    }
    await expect(notices(roman).getByText("Scorpions")).toHaveText(/moved 3″, but the action allows 1″/);
  });

  await test.step("an enemy far overhead engages nobody", async () => {
    await pick(roman, "Veterans");
    await changeTokens(gm, "Nobles", { x: 700, y: 600 });
    await expect(await unitState(roman)).toContainText("Engaged");
    await changeTokens(gm, "Nobles", { elevation: 30 });
    await expect(await unitState(roman)).toContainText("Free");
  });
});
