import * as v from "valibot";
import { modifierSchema } from "../fight/numbers.ts";
import { idSchema, listSchema, nameSchema, wholeSchema } from "../limits.ts";
import { MOST_ACTIONS, type UnitClass } from "./profile.ts";

export const COLUMNS = ["regular", "irregular", "tactic"] as const;
export type Column = (typeof COLUMNS)[number];

export const ALLOWANCES = ["full", "half", "none"] as const;
export type Allowance = (typeof ALLOWANCES)[number];
export const SHARE_OF_MOVE: Record<Allowance, number> = { full: 1, half: 0.5, none: 0 };

/** The one action that is a reaction: it can be tried at any time, and always costs a pip. */
export const REACTION = "reserve-action";

/** The action that a drag takes by itself, if it is free and certain. */
export const MOVE = "move";

const actionSchema = v.object({
  id: idSchema,
  /** Left out for an action that goes by its name in the language file. */
  name: v.optional(nameSchema),
  column: v.picklist(COLUMNS),
  move: v.picklist(ALLOWANCES),
});
export type Action = v.InferOutput<typeof actionSchema>;

export const percentSchema = wholeSchema(1, 100);
const rowSchema = v.object({ regular: percentSchema, irregular: percentSchema, tactic: percentSchema });

/** What may add to an attack in a fight. */
export const CONDITIONS = ["charge", "flank", "general", "unready", "cover", "testudo", "schiltron"] as const;
export type Condition = (typeof CONDITIONS)[number];
export type Conditions = Record<Condition, number>;

const STANDARD_CONDITIONS: Conditions = {
  charge: 1,
  flank: 1,
  general: 1,
  unready: -2,
  cover: -1,
  testudo: -2,
  schiltron: -2,
};

export const chartSchema = v.object({
  actions: v.pipe(
    listSchema(actionSchema, MOST_ACTIONS),
    v.check(
      (actions) => new Set(actions.map(({ id }) => id)).size === actions.length,
      "DOMINOES.orders.refusal.sameName",
    ),
  ),
  /** By class, then by column. Superior units use the regular row. */
  chances: v.object({ regular: rowSchema, irregular: rowSchema }),
  facing: percentSchema,
  /** Those that are left out are standard. Read them with `conditionsOf`. */
  conditions: v.optional(v.record(v.picklist(CONDITIONS), modifierSchema)),
});
export type Chart = v.InferOutput<typeof chartSchema>;

function inColumn(column: Column, moves: Record<string, Allowance>): Action[] {
  return Object.entries(moves).map(([id, move]) => ({ id, column, move }));
}

export const STANDARD_CHART: Chart = {
  actions: [
    ...inColumn("irregular", {
      move: "full",
      charge: "full",
      shoot: "none",
      halt: "none",
      "turn-and-move": "half",
      "turn-about": "none",
      "fall-back-and-reform": "half",
    }),
    ...inColumn("regular", {
      wheel: "full",
      oblique: "full",
      "move-and-shoot": "half",
      "shoot-and-retreat": "half",
      "reform-in-place": "none",
      "reform-forward": "half",
      "column-to-line": "half",
      "line-to-column": "half",
      interpenetrate: "half",
      [REACTION]: "full",
    }),
    ...inColumn("tactic", { schiltron: "none", testudo: "full" }),
  ],
  chances: {
    regular: { regular: 70, irregular: 100, tactic: 70 },
    irregular: { regular: 35, irregular: 70, tactic: 70 },
  },
  facing: 70,
};

export function conditionsOf(chart: Chart): Conditions {
  return { ...STANDARD_CONDITIONS, ...chart.conditions };
}

export function tableChance(chart: Chart, unitClass: UnitClass, column: Column): number {
  return chart.chances[unitClass === "irregular" ? "irregular" : "regular"][column];
}

/** What a unit with these tactics may try: both columns, and its own tactics, whether or not the chart has them. */
export function actionsOpenTo(chart: Chart, tactics: string[]): Action[] {
  const unlisted = [...new Set(tactics)].filter((id) => !chart.actions.some((action) => action.id === id));
  return [
    ...chart.actions.filter(({ id, column }) => column !== "tactic" || tactics.includes(id)),
    ...unlisted.map((id): Action => ({ id, column: "tactic", move: "full" })),
  ];
}
