import { dragToken, expect, hoverToken, onScreen, settled, test, SCENE_SWITCHES } from "../table.ts";
import {
  aim,
  battlefield,
  begin,
  button,
  choose,
  countOnMap,
  fate,
  findTarget,
  headline,
  hold,
  idOf,
  inDrawer,
  onMap,
  override,
  overrule,
  remove,
  reveals,
  row,
  SAFE,
  sitDown,
  target,
  tokenData,
  why,
} from "./field.ts";

const line = (letter, count, x, profile = {}) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, i) => [
      `${letter}${i}`,
      { at: [x + (i % 2), Math.floor(i / 2) * 2], ...profile },
    ]),
  );

test.describe("hidden figures", () => {
  test.use({
    world: battlefield(
      {
        Red: { figures: { Sniper: { at: [7, 2], token: { hidden: true } }, Lurker: { at: [7, 7] } } },
        Blue: {
          seat: "player2",
          figures: { X: { at: [13, 2], ...SAFE, token: { sight: { enabled: true, range: 20 } } } },
        },
      },
      { scene: { tokenVision: true, walls: [{ c: [900, 500, 900, 1000] }] } },
    ),
  });

  test("no line, tile, row or card gives away a hidden token or one behind a wall", async ({ table }) => {
    const [gm, blue] = await sitDown(table, ["player2"], { maps: ["player2"] });
    await aim(gm, "X", "Sniper");
    await expect(why(blue)).toHaveText("X is under fire from an unseen enemy: may shoot, may not move.");
    await expect(await inDrawer(blue, "targets")).toContainText("No enemy is in sight.");
    await hold(blue);
    await expect(why(gm)).toContainText("Pick");
    await aim(gm, "X");
    await button(gm, "Reveal the tiles").click();
    await expect(fate(blue, "X")).toContainText("Unseen enemy attacks");
    await expect(fate(gm, "X")).toContainText("Sniper attacks");
    await settled(blue);
    expect(await onMap(blue)).toMatchObject({ lines: [], tiles: [{ y: 2.5 }], sights: 0 });
    expect(JSON.stringify(table.world.ChatMessage)).not.toContain("Sniper");
    expect(await blue.content()).not.toContain("Sniper");
  });
});

test.describe("a changing roster", () => {
  test.use({
    world: battlefield({
      Red: { seat: "player1", figures: { ...line("R", 3, 7), R0: { at: [7, 0], weapons: 3 } } },
      Blue: { seat: "player2", figures: line("B", 5, 13) },
    }),
  });

  test("figures deleted or defeated in mid-turn take their tiles along, and a latecomer joins", async ({ table }) => {
    const [gm, red] = await sitDown(table, ["player1"], { maps: ["player1"] });
    await choose(red, "R0");
    await hoverToken(red, "B0");
    // A double click on the map, whose first press is answered before the second is handled, aims one weapon.
    const presses = await red.evaluateHandle(
      ({ x: clientX, y: clientY }) => {
        const press = { clientX, clientY, pointerType: "mouse", buttons: 1, bubbles: true };
        return [1, 2].map(() => new PointerEvent("pointerdown", press));
      },
      await onScreen(red, "B0"),
    );
    const press = () => presses.evaluate((left) => document.querySelector("#board").dispatchEvent(left.shift()));
    await press();
    await countOnMap(red, "lines").toBe(1);
    await press();
    for (const [laid, name] of ["B1", "B2"].entries()) {
      await aim(red, name);
      await countOnMap(red, "lines").toBe(laid + 2);
    }
    await expect(why(gm)).toContainText("B0 is under fire");
    await remove(gm, "B1");
    await countOnMap(red, "lines").toBe(2);
    await row(gm, "B0").getByLabel("Defeated").click();
    await expect(why(gm)).toContainText("B2 is under fire");
    await aim(gm, "R1");
    await expect(why(red)).toContainText("R1 is under fire");
    await remove(gm, "R0", "R1");
    await countOnMap(red, "tiles").toBe(0);
    await expect(headline(red)).toHaveText("Red to act");

    await gm.evaluate(
      async (data) => {
        const [token] = await game.scenes.active.createEmbeddedDocuments("Token", [data]);
        await game.combat.createEmbeddedDocuments("Combatant", [{ tokenId: token.id, sceneId: token.parent.id }]);
      },
      tokenData("Red", "Late", { at: [8, 8] }),
    );
    await expect((await inDrawer(red, "figures")).locator("[data-action=select]")).toHaveText(["R2", "Late"]);
    await gm.evaluate((id) => game.combat.combatants.get(id).delete(), idOf("c", "R2"));
    await aim(red, "B3", "Late");
    await expect(row(gm, "B3")).toHaveClass(/active/);
  });
});

test.describe("ten a side, each side sharing one actor", () => {
  test.use({
    world: battlefield({
      Red: { seat: "player1", figures: line("R", 10, 7, { weapons: 2 }) },
      Blue: { seat: "player2", figures: line("B", 10, 13) },
    }),
  });

  const fireAll = (gm) =>
    gm.evaluate(async () => {
      const { skirmish } = game.modules.get("dominoes").api;
      const id = (name) => game.combat.combatants.getName(name).id;
      for (let i = 0; i < 10; i++) {
        await skirmish.aim({ figure: id(`R${i}`), target: id(`B${i}`) });
        await skirmish.aim({ figure: id(`R${i}`), target: id(`B${i}`) });
        await skirmish.aim({ figure: id(`B${i}`), target: id(`R${i}`) });
      }
    });

  test("thirty aims: a hover picks out a token's own, a drag moves only those, and nothing piles up", async ({
    table,
  }) => {
    const gm = await table.join("gm");
    await begin(gm);
    await fireAll(gm);
    await countOnMap(gm, "lines").toBe(30);
    // The tracker holds a hook while it catches up.
    await expect(row(gm, "B9")).toHaveClass(/active/);
    await hoverToken(gm, "B4");
    await expect.poll(async () => (await onMap(gm)).lines.filter(({ alpha }) => alpha === 1).length).toBe(3);

    const objects = () =>
      gm.evaluate(() => {
        const count = (object) => object.children.reduce((sum, child) => sum + count(child), 1);
        const hooks = Object.values(Hooks.events).flat().length;
        return {
          objects: count(canvas.dominoes),
          hooks,
          presses: canvas.stage.listenerCount("pointerdowncapture"),
          ticks: canvas.app.ticker.count,
        };
      });
    const [before, counts] = [await onMap(gm), await objects()];
    await override(gm);
    await dragToken(gm, "B4", { x: -1, y: 1 });
    const moved = async () =>
      (await onMap(gm)).tiles.filter(({ x, y }) => !before.tiles.some((old) => old.x === x && old.y === y));
    await expect.poll(async () => (await moved()).length).toBe(3);

    await gm.evaluate(async (switches) => {
      const [field, other] = [canvas.scene, await Scene.implementation.create({ name: "Elsewhere" })];
      for (let i = 0; i < switches / 2; i++) for (const scene of [other, field]) await scene.view();
    }, SCENE_SWITCHES);
    await settled(gm);
    await expect.poll(objects).toEqual(counts);

    await test.step("pinning one of them changes only that one", async () => {
      await overrule(gm, "B3", "Pinned");
      const pinned = () =>
        gm.evaluate(() =>
          game.scenes.active.tokens
            .filter(({ actor }) => actor.statuses.has("dominoes-pinned"))
            .map(({ name }) => name),
        );
      await expect.poll(pinned).toEqual(["B3"]);
    });

    await button(gm, "Reveal the tiles").click();
    await expect(reveals(gm)).toContainText("Drawn from 2 sets mixed together.");
    const laid = () =>
      table.world.Cards.find(({ name }) => name === "Table").cards.map(({ flags }) => flags.dominoes.tile);
    await expect.poll(() => laid().length).toBe(30);
    expect(laid().filter((tile, _, all) => all.filter((other) => other === tile).length > 2)).toEqual([]);
  });
});

for (const [grid, type, ranges] of [
  ["gridless", 0, ["3 in", "Melee"]],
  ["square", 1, ["4 in", "Melee"]],
  ["hex", 2, ["4 in", "Melee"]],
]) {
  test.describe(`a ${grid} scene`, () => {
    test.use({
      world: battlefield(
        {
          Red: { figures: { Wagon: { at: [7, 2], token: { width: 3, height: 1 } } } },
          Blue: { figures: { Far: { at: [13, 2] }, Near: { at: [6, 2] } } },
        },
        { scene: { grid: { type, size: 100, distance: 1, units: "in" } } },
      ),
    });

    test("an oblong token measures from its nearest edge, and lays its tile clear of itself", async ({ table }) => {
      const gm = await table.join("gm");
      await begin(gm);
      await expect(await findTarget(gm, "Far")).toContainText(ranges[0]);
      await expect(target(gm, "Near")).toContainText(ranges[1]);
      await aim(gm, "Far");
      await countOnMap(gm, "tiles").toBe(1);
      const [{ x }] = (await onMap(gm)).tiles;
      expect(x).toBeGreaterThan(10.3);
      expect(x).toBeLessThan(11);
    });
  });
}
