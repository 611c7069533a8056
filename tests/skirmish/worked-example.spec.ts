import { headOf } from "../stored.ts";
import { clickToken, dragToken, expect, hoverToken, openTab, settled, test } from "../table.ts";
import { holdCues } from "./cues.ts";
import { bar, button, countOnMap, fate, headline, notice, onMap, reveals, row, tokenIn, why } from "./field.ts";

const selected = (page) => page.evaluate(() => canvas.tokens.controlled.map(({ name }) => name));
const stack = (table, name) => table.world.Cards.find((cards) => cards.name === name).cards;

test("the worked example, by clicks and drags on the map @both-long", async ({ table }) => {
  const gm = await table.join("gm", { noCanvas: true });
  const gray = await table.join("player1");
  const white = await table.join("player2");
  await gm.evaluate(() => game.modules.get("dominoes").api.loadExample("skirmish"));
  await expect(headline(gray)).toHaveText("Gray to act");
  await expect(gm.locator("#chat .dominoes-card")).toHaveText([/The first move goes to Gray/]);
  await expect.poll(() => table.world.Cards.length).toBeGreaterThan(1);
  const firstMoveDone = table.log.length;

  await test.step("A moves, which locks the others, and aims at E", async () => {
    await dragToken(gray, "A", { x: 1, y: 0 });
    await expect(why(white)).toHaveText("A is acting: may move, then aim.");
    await expect.poll(() => tokenIn(table, "A").x).toBe(800);
    await dragToken(gray, "B", { x: 1, y: 0 });
    await expect(notice(gray, "A is acting, and must finish first.")).toBeVisible();
    expect(tokenIn(table, "B").x).toBe(650);
    expect((await onMap(gray)).sights).toBe(4);
    await hoverToken(gray, "E");
    await expect(gray.locator("#dominoes-odds")).toContainText("If it holds");
    await clickToken(gray, "E");
  });

  await test.step("E is forced: selected for its player, and may not move", async () => {
    await expect(why(white)).toHaveText("E is under fire from A: may shoot, may not move.");
    expect(await selected(white)).toEqual(["E"]);
    await dragToken(white, "E", { x: 0, y: 1 });
    await expect(notice(white, "E is under fire: it may shoot, but may not move.")).toBeVisible();
    expect(tokenIn(table, "E").y).toBe(330);
    await clickToken(white, "C");
    await expect(why(gray)).toContainText("C is under fire");
  });

  await test.step("a reload in mid-chain shows the same table", async () => {
    await settled(gray);
    const places = async () => (await onMap(gray)).tiles.map(({ x, y }) => [x, y]).sort();
    const before = await places();
    expect(before).toHaveLength(2);
    await table.reload(gray);
    await table.reload(gm);
    await expect(why(gray)).toContainText("C is under fire");
    await expect.poll(places).toEqual(before);
    expect(await selected(gray)).toEqual(["C"]);
  });

  await test.step("aiming works from the key and from Foundry's targeting", async () => {
    await hoverToken(gray, "F");
    await gray.keyboard.press("Shift+F");
    await expect(why(white)).toContainText("F is under fire");
    await hoverToken(white, "C");
    await white.keyboard.press("t");
    await expect(headline(gray)).toHaveText("Gray to act");
  });

  await test.step("B fires at the pinned G, who stands up; D closes the turn", async () => {
    const lying = () => white.evaluate(() => canvas.tokens.placeables.find(({ name }) => name === "G").mesh.angle);
    await dragToken(gray, "B", { x: 1, y: 0 });
    expect(await lying()).toBeCloseTo(90);
    await clickToken(gray, "G");
    for (const page of [gray, white]) await expect(why(page)).toContainText("G was pinned and stood up");
    await expect.poll(lying).toBe(0);
    await dragToken(white, "D", { x: -1, y: 0 });
    await clickToken(white, "A");
    await expect(headline(gm)).toHaveText("Every figure has acted");
    for (const page of [gray, white]) await countOnMap(page, "tiles").toBe(7);
    await countOnMap(gray, "lines").toBe(6);
  });

  await test.step("the tracker has followed the chain, one turn for each figure", async () => {
    await openTab(gm, "combat");
    await expect(row(gm, "A")).toContainText(/Gray\s+Acted\s+Under fire\s+Aims at E/);
    await expect(row(gm, "D")).toHaveClass(/active/);
    await expect(gm.locator("#combat .combatant .name")).toHaveText(["A", "E", "C", "F", "B", "G", "D"]);
    const started = await gm.evaluate(() => turnEvents.filter(({ event }) => event === "startTurn"));
    expect(started.filter(({ skipped }) => skipped)).toEqual([]);
    expect(started.map(({ name }) => name).slice(-4)).toEqual(["F", "B", "G", "D"]);
  });

  await test.step("no blind tile has a value anywhere before the reveal", async () => {
    const sent = JSON.stringify(table.log.slice(firstMoveDone));
    const drawn = headOf(table, "skirmish").state.draws;
    const values = new Set(sent.match(/(?<=["/])\d{1,2}-\d{1,2}(?=\\*["."])/g));
    for (const { tile } of drawn.flat()) values.delete(tile);
    expect([...values]).toEqual([]);
    expect(stack(table, "Boneyard").filter((card) => card.drawn)).toEqual([]);
    expect(new Set((await onMap(white)).tiles.map(({ face }) => face)).size, "one picture: the back").toBe(1);
  });

  await test.step("one click turns seven tiles over, on one card and into the table pile", async () => {
    await openTab(gray, "chat");
    await gray.emulateMedia({ reducedMotion: "no-preference" });
    await holdCues(gray);
    await button(white, "Reveal the tiles").click();
    for (const page of [gm, gray, white]) await expect(reveals(page)).toHaveCount(1);
    await expect(reveals(gray), "while the tiles are turning").toBeHidden();
    await gray.getByRole("button", { name: "Skip" }).click();
    await expect(reveals(gray)).toBeVisible();
    await expect(reveals(gray).locator(".dominoes-reveal-row")).toHaveCount(5);
    await expect(reveals(gray).getByRole("heading", { level: 4 })).toHaveText(["Firefight 1", "Firefight 2"]);
    expect(new Set((await onMap(gray)).tiles.map(({ face }) => face)).size).toBe(7);
    await expect.poll(() => stack(table, "Table").length).toBe(7);
    await expect.poll(() => stack(table, "Boneyard").filter((card) => card.drawn).length).toBe(7);
    const rings = () =>
      gray.evaluate(() => canvas.dominoes.children[0].children.at(-1).children[0].geometry.graphicsData.length);
    await fate(gray, "C").hover();
    await expect.poll(rings, "two circles each for C and for E and F, who fired at it").toBe(6);
    await bar(gray).getByRole("button", { name: "Next turn" }).click();
    await countOnMap(white, "tiles").toBe(0);
    await expect.poll(() => stack(table, "Table").length).toBe(0);
  });
});
