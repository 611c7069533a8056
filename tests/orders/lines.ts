import type { Page } from "@playwright/test";
import { call, seedDice } from "../faults/games.ts";
import { expect, settled } from "../table.ts";
import { prompt } from "./battle.ts";

type Troops = [name: string, type: string, x: number, y: number, more?: object];

const ROMANS: Troops[] = [
  ["Velites", "skirmishers", 300, 850],
  ["Socii", "spears", 500, 850],
  ["Hastati", "heavy-foot", 700, 850],
  ["Principes", "heavy-foot", 900, 850],
  ["First Cohort", "heavy-foot", 1100, 850, { count: 2, general: true }],
  ["Triarii", "spears", 1500, 850],
  ["Veterans", "heavy-foot", 1700, 850],
  ["Marines", "heavy-foot", 1960, 850],
  ["Equites", "horse", 2250, 700, { rotation: 90 }],
  ["Cretans", "archers", 2500, 1000],
  ["Scorpions", "artillery", 700, 1300],
  ["Numidians", "light-horse", 2000, 1300],
];

const GAULS: Troops[] = [
  ["Youths", "skirmishers", 300, 750],
  ["Aedui", "warband", 500, 750],
  ["Belgae", "warband", 700, 750],
  ["Helvetii", "spears", 900, 750],
  ["Nobles", "heavy-foot", 1100, 750, { count: 2, general: true }],
  ["Boii", "warband", 1500, 750],
  ["Gaesatae", "warband", 1700, 750],
  ["Nervii", "warband", 1900, 750],
  ["Remi", "spears", 2100, 750],
  ["Treveri", "horse", 2600, 500],
  ["Slingers", "skirmishers", 700, 300],
  ["Outriders", "light-horse", 2000, 300],
];

function army(side: string, troops: Troops[], rotation: number, changes: Record<string, object>) {
  return troops.map(([name, type, x, y, more]) => ({
    side,
    name,
    type,
    x,
    y,
    rotation,
    size: [2, 1],
    ...more,
    ...changes[name],
  }));
}

/** Twelve units a side in the Romans' first bound. The lines have met, and horse is on the Gauls' flank. */
export async function loadLines(gm: Page, changes: Record<string, object> = {}, options = {}) {
  const file = {
    format: 1,
    game: "orders",
    name: "The lines meet",
    options: { fights: true, ...options },
    map: { width: 2800, height: 1600, grid: { type: "none", size: 100, distance: 1, units: "in" } },
    sides: [
      { id: "romans", name: "Romans", color: "#c8372d" },
      { id: "gauls", name: "Gauls", color: "#2f7fd1" },
    ],
    figures: [...army("romans", ROMANS, 180, changes), ...army("gauls", GAULS, 0, changes)],
  };
  await gm.evaluate((data) => game.modules.get("dominoes").api.loadScenario(data), file);
  await expect(prompt(gm)).toContainText("The armies deploy");
  await seedDice(gm, 4321);
  expect(await call(gm, "orders.next")).toBe(true);
}

export async function showLines(page: Page) {
  await page.waitForFunction(() => canvas.ready && canvas.tokens.placeables.length === 26);
  await page.evaluate(() => canvas.pan({ x: 1750, y: 880, scale: 0.35 }));
  await settled(page);
}
