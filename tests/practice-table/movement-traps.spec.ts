import { boxSelect, dragToken, expect, test } from "../table.ts";
import { PROBE } from "./probe.ts";

test.use(PROBE);

test("moving, seeing and pausing behave as Foundry's do", async ({ table }) => {
  const gm = await table.join("gm", { noCanvas: true });
  const player = await table.join("player1");
  const xs = () => table.world.Scene[0].tokens.slice(0, 2).map(({ x }) => x);

  await test.step("a wall stops a plain update, but not a displacement or an unconstrained move", async () => {
    const ends = await gm.evaluate(async () => {
      const token = game.scenes.active.tokens.getName("A");
      const after = (write) => write.then(() => token.x);
      return [
        await after(token.update({ x: 1200 })),
        await after(token.move({ x: 1200, action: "displace" })),
        await after(token.move({ x: 200 }, { constrainOptions: { ignoreWalls: true } })),
      ];
    });
    expect(ends).toEqual([800, 1200, 200]);
    await player.waitForFunction(() => game.scenes.active.tokens.getName("A").x === 200);
  });

  await test.step("a drag of two tokens is one write, and Ctrl+Z is a movement too", async () => {
    await player.evaluate(() => {
      probe.methods = [];
      Hooks.on("preMoveToken", (_token, { method }) => void probe.methods.push(method));
    });
    const before = table.writes.length;
    await boxSelect(player, ["A", "B"]);
    await dragToken(player, "A", { x: 2, y: 0 });
    await expect.poll(xs).toEqual([400, 400]);
    await player.waitForFunction(() => game.scenes.active.tokens.getName("A").x === 400);
    await player.keyboard.press("Control+z");
    await expect.poll(xs).toEqual([200, 200]);
    expect(table.writes).toHaveLength(before + 2);
    expect(await player.evaluate(() => probe.methods)).toEqual(["dragging", "dragging", "undo", "undo"]);
  });

  await test.step("a pause holds the players, and reaches those who join later", async () => {
    await gm.getByLabel("Pause the game").click();
    await expect(player.getByText("Game paused")).toBeVisible();
    await dragToken(player, "A", { x: 2, y: 0 });
    await expect(player.locator("#notifications")).toContainText("while the game is paused");
    await table.reload(gm);
    await gm.getByLabel("Resume the game").click();
    await player.waitForFunction(() => !game.paused);
    expect(xs()).toEqual([200, 200]);
  });

  await test.step("sight needs eyes with a range, and heeds windows, one-way walls and levels", async () => {
    const scene = table.world.Scene[0];
    const seesWith = async (sight, wall) => {
      const change = { tokens: [{ _id: scene.tokens[0]._id, sight }], walls: [{ _id: scene.walls[0]._id, ...wall }] };
      const sort = Number(scene.sort) + 1;
      await gm.evaluate((data) => void game.scenes.active.update(data), { ...change, sort, tokenVision: true });
      await player.waitForFunction((n) => game.scenes.active.sort === n && canvas.ready, sort);
      return player.evaluate(() => game.scenes.active.tokens.getName("C").object.isVisible);
    };
    expect({
      noEyes: await seesWith({}, { sight: 0 }),
      noRange: await seesWith({ enabled: true }, {}),
      open: await seesWith({ range: null }, {}),
      oneLimited: await seesWith({}, { sight: 10 }),
      farFromWindow: await seesWith({}, { sight: 30, threshold: { sight: 10 } }),
      nearWindow: await seesWith({}, { threshold: { sight: 40 } }),
      openSide: await seesWith({}, { sight: 20, dir: 1 }),
      closedSide: await seesWith({}, { dir: 2 }),
      otherLevel: await seesWith({}, { levels: ["cellar0000000001"] }),
    }).toEqual({
      noEyes: false,
      noRange: false,
      open: true,
      oneLimited: true,
      farFromWindow: false,
      nearWindow: true,
      openSide: true,
      closedSide: false,
      otherLevel: true,
    });
  });

  await test.step("a new token stands on the first level at no height, whatever level is in view", async () => {
    const levels = [
      { _id: "ground0000000001", name: "Ground" },
      { _id: "upper00000000001", name: "Upper", elevation: { bottom: 20, top: 40 } },
    ];
    const id = await gm.evaluate(async (data) => (await Scene.create(data)).id, {
      name: "Tower",
      levels,
      tokens: [{}],
    });
    await player.waitForFunction((scene) => game.scenes.has(scene), id);
    const found = await player.evaluate(async (scene) => {
      const [token] = (await game.scenes.get(scene).view({ level: "upper00000000001" })).tokens;
      return [canvas.level.elevation.base, token.level, token.elevation, token.object.isVisible];
    }, id);
    expect(found).toEqual([20, "ground0000000001", 0, false]);
  });
});
