import { expect, settled, test } from "../table.ts";
import { bar, battlefield, button, idOf, sitDown, tokenIn } from "./field.ts";
import { aimAll, moveOn } from "./full-table.ts";
import { drawnTokens, missionLabels, withMission } from "./mission-table.ts";

const token = { sight: { enabled: true, range: null } };
const wall = (name: string, c: number[]) => ({ _id: idOf("w", name), c });

// Three lanes: the one that stays sees nobody, the one that exits sees X, and the reserve would see Y.
const lanes = battlefield(
  {
    Red: { seat: "player1", figures: { A: { at: [1, 0], token }, B: { at: [1, 3], token }, C: { at: [1, 6], token } } },
    Blue: { seat: "player2", figures: { X: { at: [6, 3], token }, Y: { at: [6, 6], token } } },
  },
  { scene: { tokenVision: true, walls: [wall("north", [0, 200, 900, 200]), wall("south", [0, 500, 900, 500])] } },
);

test.use({
  world: withMission(lanes, {
    areas: { Road: ["exit", [1, 3, 1, 1], ["red"]] },
    objectives: { Road: { points: 1 } },
    parts: { C: { arrives: 3 } },
    briefings: {},
  }),
});

test("a figure that is off the table gives no sight, and has it back after an undo", async ({ table }) => {
  const [gm, red] = await sitDown(table, ["player1"], { maps: ["player1"] });
  const enemiesSeen = async () => {
    await settled(red);
    return red.evaluate(() => ["X", "Y"].filter((name) => canvas.scene.tokens.getName(name).object.visible));
  };
  await expect.poll(enemiesSeen).toEqual(["X"]);

  const seesAtOnce = await red.evaluate(() => {
    canvas.scene.tokens.getName("A").object.control();
    canvas.tokens.releaseAll();
    return canvas.scene.tokens.getName("Y").object.isVisible;
  });
  expect(seesAtOnce).toBe(false);

  await aimAll(gm, {});
  await moveOn(gm);
  await expect.poll(enemiesSeen).toEqual([]);
  await button(gm, /^Undo/).click();
  await expect.poll(enemiesSeen).toEqual(["X"]);
  expect(["B", "C"].map((name) => tokenIn(table, name).sight)).toMatchObject([token.sight, token.sight]);
});

test("New set-up shows every token, on a map that is clear of the last game", async ({ table }) => {
  const [gm] = await sitDown(table, [], { maps: ["gm"] });
  await bar(gm).locator("[data-drawer=sides]").click();
  await bar(gm).locator("[data-action=concede][data-side=blue]").click();
  await gm.locator("dialog [data-action=yes]").click();
  await button(gm, "New set-up").click();
  await expect.poll(() => missionLabels(gm)).toEqual([]);
  expect(await drawnTokens(gm)).toEqual(["A", "B", "C", "X", "Y"]);
  await gm.locator("#dominoes-skirmish-setup [data-action=close]").click();
  await expect.poll(() => missionLabels(gm)).toContain("Exit for Red");
});
