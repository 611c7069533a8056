import { headOf } from "../stored.ts";
import { dragToken, expect, test } from "../table.ts";
import { battlefield, begin, idOf, tokenIn, undo, why } from "./field.ts";

test.use({
  world: battlefield({
    Red: { seat: "player1", figures: { A: { at: [7, 2] } } },
    Blue: { figures: { X: { at: [13, 2] } } },
  }),
});

test("the game knows where its tokens stand: a drag is one command, and undo passes over a free move", async ({
  table,
}) => {
  const [gm, red] = await Promise.all([table.join("gm", { noCanvas: true }), table.join("player1")]);
  await begin(gm);
  await expect(why(red)).toContainText("Pick a figure");
  const head = () => headOf(table, "skirmish");
  const places = () => head().state.figures.map(({ place }) => `${place.x},${place.y}`);
  const { seq, state } = head();
  expect(state.map.grid).toMatchObject({ type: "square", size: 100 });
  expect(places()).toEqual(["750,250", "1350,250"]);

  await dragToken(red, "A", { x: 1, y: 0 });
  await expect.poll(places).toEqual(["850,250", "1350,250"]);
  await gm.evaluate((id) => game.scenes.active.tokens.get(id).update({ y: 500 }), idOf("t", "X"));
  await expect.poll(places).toEqual(["850,250", "1350,550"]);
  expect(head().seq).toBe(seq + 2);

  await undo(red).click();
  await expect.poll(() => tokenIn(table, "A")).toMatchObject({ x: 700 });
  expect(places()[0]).toBe("750,250");
  expect(tokenIn(table, "X")).toMatchObject({ y: 500 });
});
