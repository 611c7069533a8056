import { isRefusal } from "../../rules/game.ts";
import { ground, stageExample, type Example } from "../../foundry/example.ts";
import { t, warn } from "../../foundry/text.ts";
import { setupOf, startBattle } from "./documents/setup.ts";

const FIELD = { width: 1200, height: 900 };
const BASE_WIDTH = 100;

interface Troops {
  /** It names the unit's picture and its text, as `command` names the command's text. */
  unit: string;
  command: string;
  /** Where its first base stands. The others stand to the right. */
  at: [x: number, y: number];
  bases?: number;
  class?: "superior" | "irregular";
  artillery?: boolean;
  move: number;
  range?: number;
  tactics?: string[];
}

const ROMANS: Troops[] = [
  { unit: "scorpions", command: "center", at: [325, 775], artillery: true, move: 1, range: 16 },
  { unit: "legion", command: "center", at: [475, 675], bases: 2, move: 3, tactics: ["testudo"] },
  { unit: "veterans", command: "center", at: [700, 675], class: "superior", move: 3, tactics: ["testudo"] },
  { unit: "archers", command: "wing", at: [875, 675], move: 3, range: 4 },
  { unit: "cavalry", command: "wing", at: [1050, 700], move: 5 },
];

const GAULS: Troops[] = [
  { unit: "slingers", command: "host", at: [325, 175], class: "irregular", move: 3, range: 4 },
  { unit: "warband", command: "host", at: [500, 225], bases: 2, class: "irregular", move: 3, tactics: ["schiltron"] },
  { unit: "nobles", command: "host", at: [750, 225], class: "superior", move: 3 },
  { unit: "horse", command: "riders", at: [925, 150], bases: 2, class: "irregular", move: 5 },
];

function text(key: string): string {
  return t(`DOMINOES.orders.example.${key}`);
}

function basesOf(
  { unit, command, at: [x, y], bases = 1, ...profile }: Troops,
  rotation: number,
): TokenDocument.CreateData[] {
  return Array.from({ length: bases }, (_, index) => ({
    name: bases > 1 ? `${text(unit)} ${index + 1}` : text(unit),
    texture: { src: `modules/dominoes/assets/orders/${unit}.svg` },
    x: x + index * BASE_WIDTH,
    y,
    width: 2,
    height: 1,
    rotation,
    flags: { dominoes: { unit: { unit: text(unit), command: text(command), ...profile } } },
  }));
}

function romansAndGauls(): Example {
  return {
    game: "orders",
    scene: {
      name: text("scene"),
      ...FIELD,
      initial: { x: 630, y: 450, scale: 0.62 },
      grid: { type: CONST.GRID_TYPES.GRIDLESS, size: 50, distance: 1, units: text("units") },
      drawings: [ground({ ...FIELD, picture: "modules/dominoes/assets/orders/field.svg" })],
    },
    sides: [
      { id: "romans", name: text("romans"), color: "#c8372d", tokens: ROMANS.flatMap((each) => basesOf(each, 180)) },
      { id: "gauls", name: text("gauls"), color: "#2f7fd1", tokens: GAULS.flatMap((each) => basesOf(each, 0)) },
    ],
  };
}

/** Romans against Gauls, on a table of 24 by 18 inches, deployed and waiting for their orders. */
export async function loadExampleBattle(): Promise<void> {
  const { combat, draft } = await stageExample(romansAndGauls());
  const battle = await startBattle(combat, setupOf(combat, draft));
  if (isRefusal(battle)) warn(battle);
}
