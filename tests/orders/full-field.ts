import type { Page } from "@playwright/test";
import { expect, settled } from "../table.ts";
import { loadExample } from "./battle.ts";

/** A new unit's name, the example's token that it is a copy of, and where it stands. */
const REINFORCEMENTS: [name: string, like: string, x: number, y: number][] = [
  ["Hastati", "Legion 1", 375, 675],
  ["Principes", "Legion 1", 475, 725],
  ["Triarii", "Veterans", 700, 775],
  ["Ballistae", "Scorpions", 575, 825],
  ["Cretans", "Archers", 200, 650],
  ["Velites", "Archers", 825, 600],
  ["Numidians", "Cavalry", 50, 700],
  ["Aedui", "Warband 1", 500, 175],
  ["Belgae", "Warband 1", 600, 175],
  ["Helvetii", "Warband 1", 400, 250],
  ["Gaesatae", "Nobles", 750, 100],
  ["Youths", "Slingers", 200, 250],
  ["Hunters", "Slingers", 875, 275],
  ["Outriders", "Horse 1", 50, 150],
  ["Treveri", "Horse 1", 1050, 250],
];

/** The example battle with twelve units a side, some flank to flank and some in two ranks. */
export async function loadFullBattle(gm: Page) {
  await loadExample(gm);
  await gm.evaluate(async (added) => {
    const { scene } = game.combat;
    const copies = added.map(([name, like, x, y]) => {
      const { _id, ...data } = scene.tokens.getName(like).toObject();
      data.flags.dominoes.unit.unit = name;
      return { ...data, name, x, y };
    });
    const tokens = await scene.createEmbeddedDocuments("Token", copies);
    const combatants = tokens.map(({ id }) => ({ tokenId: id, sceneId: scene.id }));
    await game.combat.createEmbeddedDocuments("Combatant", combatants);
  }, REINFORCEMENTS);
  await expect.poll(() => gm.evaluate(() => game.modules.get("dominoes").api.orders.table().units.length)).toBe(24);
}

/** Puts the whole field between the scene controls, the sidebar and the bar. */
export async function showWholeField(page: Page) {
  await page.waitForFunction(() => canvas.ready && canvas.tokens.placeables.length === 27);
  await page.evaluate(() => canvas.pan({ x: 780, y: 520, scale: 0.64 }));
  await settled(page);
}

/** Where the badges and the bases are on the screen. A plate has the `fontSize` that its text is shown at. */
export function boxesOnMap(page: Page) {
  return page.evaluate(() => {
    const all = (node) => (node.visible ? [node, ...node.children.flatMap(all)] : []);
    const boxOf = (node) => {
      const { x, y, width, height } = node.getBounds();
      return { x, y, width, height };
    };
    const nodes = all(canvas.dominoes);
    const texts = nodes.filter((node) => node instanceof PIXI.Text);
    return {
      marks: nodes.filter((node) => node instanceof PIXI.Sprite && node.name).map(boxOf),
      plates: texts.map((text) => ({ ...boxOf(text.parent), fontSize: text.style.fontSize * text.worldTransform.d })),
      bases: canvas.tokens.placeables.map(({ mesh }) => boxOf(mesh)),
    };
  });
}
