import { playExample } from "../../foundry/scenario/example.ts";
import { t } from "../../foundry/text.ts";
import type { TroopType } from "../../rules/orders/profile.ts";
import { TROOP_TYPES } from "../../rules/orders/troop-types.ts";
import type { ScenarioFile } from "../../rules/scenario/schema.ts";
import { battleStarter } from "./documents/setup.ts";

type OrdersFile = Extract<ScenarioFile, { game: "orders" }>;

interface Troops {
  /** It names the unit's text, as `command` names the command's text. */
  unit: string;
  command: string;
  type: TroopType;
  general?: boolean;
  /** Where its first base stands. The others stand to the right. */
  x: number;
  y: number;
  count?: number;
  class?: "superior" | "irregular";
  artillery?: boolean;
  move: number;
  range?: number;
  tactics?: string[];
}

const ROMANS: Troops[] = [
  { unit: "scorpions", type: "artillery", command: "center", x: 375, y: 800, artillery: true, move: 1, range: 16 },
  { unit: "legion", type: "heavy-foot", command: "center", x: 525, y: 700, count: 2, move: 3, tactics: ["testudo"] },
  {
    unit: "veterans",
    type: "heavy-foot",
    general: true,
    command: "center",
    x: 750,
    y: 700,
    class: "superior",
    move: 3,
    tactics: ["testudo"],
  },
  { unit: "archers", type: "archers", command: "wing", x: 925, y: 700, move: 3, range: 4 },
  { unit: "cavalry", type: "horse", general: true, command: "wing", x: 1100, y: 725, move: 5 },
];

const GAULS: Troops[] = [
  { unit: "slingers", type: "skirmishers", command: "host", x: 375, y: 200, class: "irregular", move: 3, range: 4 },
  {
    unit: "warband",
    type: "warband",
    command: "host",
    x: 550,
    y: 250,
    count: 2,
    class: "irregular",
    move: 3,
    tactics: ["schiltron"],
  },
  { unit: "nobles", type: "heavy-foot", general: true, command: "host", x: 800, y: 250, class: "superior", move: 3 },
  {
    unit: "horse",
    type: "horse",
    general: true,
    command: "riders",
    x: 975,
    y: 175,
    count: 2,
    class: "irregular",
    move: 5,
  },
];

function text(key: string): string {
  return t(`DOMINOES.orders.example.${key}`);
}

function army(side: string, troops: Troops[], rotation: number): OrdersFile["figures"] {
  return troops.map(({ unit, command, ...rest }) => ({
    ...rest,
    side,
    name: text(unit),
    unit: text(unit),
    command: text(command),
    attack: TROOP_TYPES[rest.type].attack,
    defense: TROOP_TYPES[rest.type].defense,
    size: [2, 1],
    rotation,
  }));
}

function romansAndGauls(): OrdersFile {
  return {
    format: 1,
    game: "orders",
    name: text("scene"),
    map: {
      width: 1200,
      height: 900,
      grid: { size: 50, units: text("units") },
      picture: "modules/dominoes/assets/orders/field.svg",
    },
    sides: [
      { id: "romans", name: text("romans"), color: "#c8372d" },
      { id: "gauls", name: text("gauls"), color: "#2f7fd1" },
    ],
    figures: [...army("romans", ROMANS, 180), ...army("gauls", GAULS, 0)],
  };
}

/** Romans against Gauls, on a table of 24 by 18 inches, deployed and waiting for their orders. */
export function loadExampleBattle(): Promise<void> {
  return playExample(romansAndGauls(), battleStarter);
}
