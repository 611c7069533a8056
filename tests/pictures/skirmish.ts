import { seedDice } from "../faults/games.ts";
import { holdCues } from "../skirmish/cues.ts";
import { bar, begin, choose, headline, inDrawer, reveals, SPACE } from "../skirmish/field.ts";
import { aimAll, fullTable, MELEE_AIMS, meleeTable, moveOn, showWholeMap, startFull } from "../skirmish/full-table.ts";
import { CROSSROADS, withMission } from "../skirmish/mission-table.ts";
import { clickToken, dragToken, expect, onScreen, openTab, USERS, type Table } from "../table.ts";
import { sit, type Picture } from "./picture.ts";

/** At this many pixels to a space, the table fits on the worked example's field. */
const SMALL_SPACE = 50;

/** Moves a table onto that field, with no grid over it. */
function onField(world: Picture["world"]): Picture["world"] {
  const [scene] = world.Scene;
  const shrink = (length: number) => (length * SMALL_SPACE) / SPACE;
  const size = { width: shrink(scene.width), height: shrink(scene.height) };
  const tokens = scene.tokens.map((token) => ({ ...token, x: shrink(token.x), y: shrink(token.y) }));
  const walls = scene.walls?.map(({ c }) => ({ c: c.map(shrink) })) ?? [];
  const texture = "modules/dominoes/assets/skirmish/field.svg";
  const field = { author: USERS.gm, x: 0, y: 0, shape: { type: "r", ...size }, texture, strokeWidth: 0 };
  const drawings = [{ ...field, fillType: 2, fillColor: "#ffffff", fillAlpha: 1 }];
  const grid = { ...scene.grid, type: 0, size: SMALL_SPACE };
  return { ...world, Scene: [{ ...scene, ...size, tokens, walls, drawings, grid }] };
}

/** Namesakes with short moves and ranges, and a wall between the two sides. */
function walledTable(): Picture["world"] {
  const world = fullTable();
  const [scene] = world.Scene;
  for (const token of scene.tokens) {
    token.name = token.name.replace(/ \d+$/, "");
    Object.assign(token.flags.dominoes.profile, { move: 4, range: 9 });
  }
  return { ...world, Scene: [{ ...scene, walls: [{ c: [12 * SPACE, 7 * SPACE, 12 * SPACE, 10 * SPACE] }] }] };
}

async function aimed(table: Table, aims?: Record<string, string[]>) {
  const gm = await sit(table, "gm", { noCanvas: true });
  await startFull(gm);
  await aimAll(gm, aims);
  const page = await sit(table, "player1");
  await showWholeMap(page);
  return { gm, page };
}

export const SKIRMISH_PICTURES: Record<string, Picture> = {
  "skirmish-aim": {
    world: onField(fullTable()),
    async stage(table) {
      const { page } = await aimed(table);
      return { page };
    },
  },
  "skirmish-bar": {
    world: fullTable(),
    async stage(table) {
      await startFull(await sit(table, "gm", { noCanvas: true }));
      const page = await sit(table, "player1", { noCanvas: true });
      await choose(page, "Sergeant");
      const drawer = await (await inDrawer(page, "targets")).boundingBox();
      await page.mouse.move(0, 0);
      const { x, y, width, height } = await bar(page).boundingBox();
      return { page, clip: { x, y: drawer.y, width, height: y + height - drawer.y } };
    },
  },
  "skirmish-reach": {
    world: onField(walledTable()),
    async stage(table) {
      await startFull(await sit(table, "gm", { noCanvas: true }));
      const page = await sit(table, "player1");
      await showWholeMap(page);
      await openTab(page, "combat");
      await clickToken(page, "Sergeant");
      await dragToken(page, "Sergeant", { x: 3.4, y: 1.6 }, { drop: false });
      // The marks and the tracker follow after a pause.
      await page.waitForTimeout(1000);
      return { page };
    },
  },
  "skirmish-reveal": {
    world: onField(fullTable()),
    async stage(table) {
      const { gm, page } = await aimed(table);
      await openTab(page, "combat");
      await page.emulateMedia({ reducedMotion: "no-preference" });
      const play = await holdCues(page);
      await seedDice(gm, 1234);
      await moveOn(gm);
      await page.getByRole("button", { name: "Skip" }).waitFor();
      await play(12);
      // The tiles turn, and the tracker follows after a pause.
      await page.waitForTimeout(1000);
      return { page };
    },
  },
  mission: {
    world: withMission(fullTable({ turnLimit: 6, breakAt: 0.75 }), CROSSROADS),
    async stage(table) {
      const gm = await sit(table, "gm", { noCanvas: true });
      await begin(gm);
      await moveOn(gm);
      await expect(headline(gm)).toContainText("to act");
      await aimAll(gm);
      await seedDice(gm, 1234);
      await moveOn(gm);
      await moveOn(gm);
      const page = await sit(table, "player2");
      await showWholeMap(page);
      return { page };
    },
  },
  "skirmish-melee": {
    world: onField(meleeTable()),
    async stage(table) {
      const { gm, page } = await aimed(table, MELEE_AIMS);
      await seedDice(gm, 1234);
      await moveOn(gm);
      await expect(reveals(page)).toHaveCount(1);
      const { x, y } = await onScreen(page, { x: 15 * SMALL_SPACE, y: 10 * SMALL_SPACE });
      return { page, clip: { x: x - 280, y: y - 150, width: 560, height: 300 } };
    },
  },
};
