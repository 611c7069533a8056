import { clickToken, dragToken, expect, hoverToken, openTab, test } from "../table.ts";
import { battlefield, idOf, row, sitDown } from "./field.ts";

const GRENADIERS = { Near: { at: [8, 4] }, Lurker: { at: [9, 2], token: { hidden: true } }, Far: { at: [11, 2] } };
const world = battlefield(
  {
    Red: { seat: "player1", figures: { Bren: { at: [5, 2], move: 3, range: 4 }, B: { at: [5, 6] } } },
    Blue: { seat: "player2", figures: GRENADIERS },
  },
  { scene: { walls: [{ _id: idOf("w", "wall"), c: [700, 300, 700, 500] }] } },
);
for (const token of world.Scene[0].tokens) if (token.name in GRENADIERS) token.name = "Grenadier";
test.use({ world });

/** The zones and the marks of targets that a page shows, from west to east. */
const reachOn = (page) =>
  expect.poll(() =>
    page.evaluate(() => {
      const named = (object) => (object.name === "reach" ? object.children : object.children.flatMap(named));
      const shown = named(canvas.dominoes).filter(({ visible }) => visible);
      return shown.sort((one, other) => one.x - other.x).map(({ name }) => name);
    }),
  );

test("a dragged figure lights those that it could hit, and neither marks nor numbers tell of a hidden one", async ({
  table,
}) => {
  const [gm, red] = await sitDown(table, ["player1"], { maps: ["player1"] });
  await reachOn(red).toEqual([]);
  await clickToken(red, "Bren");
  await reachOn(red).toEqual(["move", "range", "illegal", "illegal"]);

  const far = { x: 1150, y: 250 };
  await hoverToken(red, far);
  const odds = red.locator("#dominoes-odds");
  await expect(odds).toContainText(/Grenadier 2 · 6 in\s+Out of range/);

  await dragToken(red, "Bren", { x: 2, y: 0 }, { drop: false });
  await reachOn(red).toEqual(["move", "range", "legal", "legal"]);
  await red.keyboard.press("Escape");
  await red.mouse.up();
  await reachOn(red).toEqual([]);
  await clickToken(red, "Bren");
  await reachOn(red).toEqual(["move", "range", "illegal", "illegal"]);
  await dragToken(red, "Bren", { x: 3, y: 0 });
  await reachOn(red).toEqual(["range", "legal", "legal"]);

  await openTab(gm, "combat");
  await expect(row(gm, "Grenadier A")).toBeVisible();
  await gm.evaluate(
    async (id) => {
      const lurker = game.combat.combatants.get(id);
      for (const document of [lurker, lurker.token]) await document.update({ hidden: false });
    },
    idOf("c", "Lurker"),
  );
  await expect(row(gm, "Grenadier 3")).toBeVisible();
  await expect(row(gm, "Grenadier 2")).toBeVisible();
  expect(table.world.Scene.at(-1).tokens.filter(({ name }) => name === "Grenadier")).toHaveLength(3);
});
