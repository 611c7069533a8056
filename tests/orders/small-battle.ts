import type { ScenarioFile } from "../../src/rules/scenario/schema.ts";

const unit = { size: [2, 1] as [number, number], move: 3 };
const charge = (target: string) => ({ text: `Fall on the ${target}.`, actions: ["move", "charge"], target });

/** Two units a side, a move apart. The first base lost breaks an army. South's orders are left to its general. */
export const SMALL_BATTLE: ScenarioFile = {
  format: 1,
  game: "orders",
  name: "The Meadow",
  map: { width: 1000, height: 800, grid: { size: 50, units: "in" } },
  options: { fights: true, orderLimit: 4 },
  sides: [
    { id: "north", name: "North", color: "#2f7fd1" },
    { id: "south", name: "South", color: "#c8372d", briefing: "Let nobody cross." },
  ],
  figures: [
    { ...unit, side: "north", name: "Spears", x: 450, y: 300, orders: charge("Levy") },
    { ...unit, side: "north", name: "Guard", x: 550, y: 300, orders: charge("Axes") },
    { ...unit, side: "south", name: "Levy", x: 450, y: 475, rotation: 180 },
    { ...unit, side: "south", name: "Axes", x: 550, y: 475, rotation: 180 },
  ],
};
