import { battlefield, begin, findTarget, headline, idOf, notice, SAFE, tokenIn, why } from "../skirmish/field.ts";
import { headOf } from "../stored.ts";
import { clickToken, dragToken, expect, hoverToken, test } from "../table.ts";

const enemy = (at, token = {}) => ({ at, ...SAFE, token: { disposition: -1, ...token } });
const GROUND = "levelGround00000";
const LOFT = "levelLoft0000000";

test.use({
  system: "dnd5e",
  world: battlefield(
    {
      Red: {
        seat: "player1",
        figures: { A: { at: [7, 2], move: 4, range: 12, token: { disposition: 1 } }, B: { at: [7, 7] } },
      },
      Blue: { figures: { X: enemy([13, 2]), Y: enemy([8, 7], { elevation: 30 }), Z: enemy([13, 7]) } },
    },
    {
      options: { strict: true },
      scene: {
        levels: [
          { _id: GROUND, name: "Ground", elevation: { bottom: 0, top: 40 } },
          { _id: LOFT, name: "Loft", elevation: { bottom: 40, top: 60 } },
        ],
        walls: [
          { c: [1100, 100, 1100, 400], sight: 30, threshold: { sight: 1 } },
          { c: [1100, 650, 1100, 850], dir: 1 },
        ],
      },
    },
  ),
});

const onToken = (page, name, run) => page.evaluate(`(${run})(game.scenes.active.tokens.get("${idOf("t", name)}"))`);

/** How far the acting figure has moved, as the server has it. */
function moved(table) {
  return headOf(table, "skirmish").state.acting?.moved;
}

test("a figure is charged for the drags that happen, and Ctrl+Z takes them back", async ({ table }) => {
  const [gm, red] = await Promise.all([table.join("gm", { noCanvas: true }), table.join("player1")]);
  await begin(gm);
  await expect(why(red)).toContainText("Pick a figure");
  const place = (name) => expect.poll(() => tokenIn(table, name));
  const odds = async (name) => {
    await hoverToken(red, name);
    return red.locator("#dominoes-odds");
  };

  await test.step("height counts for range and contact, and a one-way wall is open from behind", async () => {
    await clickToken(red, "B");
    await expect(await odds("Y")).toContainText("Y · 30 in");
    await expect(await odds("Y")).not.toContainText(/melee/i);
    await expect(await odds("Z")).toContainText("Z · 6 in");
    await expect(await odds("Z")).not.toContainText("Behind a wall");
  });

  await test.step("a macro's move is free, and so is its Ctrl+Z", async () => {
    await onToken(red, "B", (token) => token.update({ y: 500 }));
    await place("B").toMatchObject({ y: 500 });
    await red.keyboard.press("Control+z");
    await place("B").toMatchObject({ y: 700 });
  });

  await test.step("a drag that another module vetoes is not recorded", async () => {
    await red.evaluate(() => Hooks.once("preMoveToken", () => false));
    await dragToken(red, "B", { x: 0, y: -1 });
    await dragToken(red, "A", { x: 1, y: 0 });
    await expect(why(red)).toContainText("A is acting");
    expect(tokenIn(table, "B").y).toBe(700);
    await expect(await odds("X")).toContainText("Behind a wall");
  });

  await test.step("a wall cuts a drag short, and a window is seen through from beside it", async () => {
    await dragToken(red, "A", { x: 4, y: 0 });
    await expect.poll(() => moved(table)).toBe(3);
    expect(tokenIn(table, "A").x).toBe(1000);
    await expect(await odds("X")).toContainText("X · 3 in");
    await expect(await odds("X")).not.toContainText("Behind a wall");
  });

  await test.step("Ctrl+Z puts the figure back past a wall and an enemy, and onto its level", async () => {
    await gm.evaluate(() => game.scenes.active.createEmbeddedDocuments("Wall", [{ c: [900, 0, 900, 400], sight: 0 }]));
    await onToken(gm, "Z", (token) => token.move({ x: 900, y: 200, action: "displace" }));
    await onToken(gm, "A", (token) => token.move({ level: "levelLoft0000000", elevation: 40, action: "displace" }));
    await red.waitForFunction((id) => game.scenes.active.tokens.get(id).elevation === 40, idOf("t", "A"));
    await red.keyboard.press("Control+z");
    await place("A").toMatchObject({ x: 800, y: 200, elevation: 0, level: GROUND });
    expect(moved(table)).toBe(1);
  });

  await test.step("an aim given straight after the drop comes after the move", async () => {
    await (
      await findTarget(red, "Z")
    ).evaluate((button) => {
      const same = `#dominoes-skirmish [data-target="${button.dataset.target}"]`;
      Hooks.once("preMoveToken", () => document.querySelector(same).click());
    });
    await dragToken(red, "A", { x: 0, y: 3 });
    await expect(why(red)).toContainText("Z is under fire");
    expect(tokenIn(table, "A").y).toBe(500);
  });

  await test.step("Ctrl+Z then says why it cannot", async () => {
    await hoverToken(red, "B");
    await red.keyboard.press("Control+z");
    await expect(notice(red, "Ctrl+Z takes a move back only while it is the game's last step")).toBeVisible();
    expect(tokenIn(table, "A").y).toBe(500);
  });

  await test.step("a game that is over judges no move", async () => {
    const blue = ["X", "Y", "Z"].map((name) => ({ _id: idOf("c", name), defeated: true }));
    await gm.evaluate((updates) => game.combat.updateEmbeddedDocuments("Combatant", updates), blue);
    await expect(headline(red)).toHaveText("Victory for Red");
    await dragToken(red, "B", { x: 0, y: -1 });
    await place("B").toMatchObject({ y: 600 });
  });
});
