import * as v from "valibot";
import { defineCard } from "../../../foundry/card-kind.ts";
import { t } from "../../../foundry/text.ts";
import { storedNameSchema, type StoredName } from "../../../wording/names.ts";
import { OUTCOME_PARTIAL, outcomeContext, outcomeSchema, type OutcomeContext } from "../../../wording/outcome.ts";
import { colorSchema } from "../../../rules/limits.ts";
import { RULINGS } from "../../../rules/orders/events.ts";
import { RESULTS } from "../../../rules/orders/fight/schema.ts";
import { triggerSchema } from "../../../rules/orders/order.ts";
import { attemptSchema, drawSchema, type Draw } from "../../../rules/orders/state.ts";
import { fightCard as fightDefinition } from "../../../wording/orders/fight/card.ts";
import { FIGHT_RULINGS, fightRulingText } from "../../../wording/orders/fight/phrases.ts";
import {
  afreshText,
  attemptLine,
  boundTitle,
  brokenText,
  formationLabel,
  endingTitle,
  musterLine,
  pipsLine,
  reversalLine,
  rulingLine,
  taskContext,
  type Line,
  type TaskContext,
} from "../../../wording/orders/phrases.ts";

/** A name that is left out is an unseen one. */
const knownName = v.optional(v.string());
const actionSchema = v.object({ id: v.string(), name: v.optional(v.string()) });

const boundSchema = v.object({ round: v.number(), side: v.string(), color: v.optional(colorSchema) });
export type BoundData = v.InferOutput<typeof boundSchema>;

interface PipsContext {
  title: string;
  color?: string;
  overruled: boolean;
  draws: (Draw & { name: string })[];
}

export const pipsCard = defineCard({
  kind: "orders-pips",
  template: "orders/pips-card",
  data: v.object({
    bound: boundSchema,
    overruled: v.boolean(),
    draws: v.array(v.object({ command: knownName, ...drawSchema.entries })),
  }),
  context: ({ bound, overruled, draws }): PipsContext => ({
    title: boundTitle(bound.round, bound.side),
    color: bound.color,
    overruled,
    draws: draws.map(({ command, ...draw }) => ({ ...draw, name: formationLabel(command) })),
  }),
});

const undone = v.optional(v.boolean());

const rowSchema = v.variant("type", [
  v.object({
    type: v.picklist(["attempt", "reversed"]),
    who: storedNameSchema,
    ...attemptSchema.entries,
    action: v.optional(actionSchema),
    /** It follows from a fight's results, and would give one away. */
    aftermath: v.optional(v.boolean()),
    undone,
  }),
  v.object({ type: v.literal("ruling"), who: storedNameSchema, ruling: v.picklist(RULINGS), undone }),
  v.object({ type: v.literal("pips"), command: knownName, pips: v.number(), overruled: v.boolean(), undone }),
  v.object({ type: v.picklist(["mustered", "resumed"]), undone }),
  v.object({
    type: v.picklist(FIGHT_RULINGS),
    who: storedNameSchema,
    result: v.optional(v.picklist(RESULTS)),
    modifier: v.optional(v.number()),
    undone,
  }),
]);
export type Row = v.InferOutput<typeof rowSchema>;

interface RowContext extends Line {
  who?: StoredName;
  aftermath?: boolean;
  undone?: boolean;
}

interface AttemptsContext {
  /** The deployment has neither. */
  title?: string;
  color?: string;
  /** The rows that are folded away, and the latest ones. */
  earlier: RowContext[];
  rows: RowContext[];
}

/** A bound with more rows than this shows only its latest few until it is unfolded. */
const MOST_UNFOLDED = 6;
const LATEST = 4;

function rowContext(row: Row): RowContext {
  switch (row.type) {
    case "attempt":
      return { who: row.who, aftermath: row.aftermath, ...attemptLine(row) };
    case "reversed":
      return { who: row.who, ...reversalLine(row) };
    case "ruling":
      return { who: row.who, ...rulingLine(row.ruling) };
    case "pips":
      return pipsLine(row.command, row.pips, row.overruled);
    case "mustered":
      return musterLine();
    case "resumed":
      return { text: t("DOMINOES.fight.log.resumed") };
    default:
      return { who: row.who, text: fightRulingText(row) };
  }
}

/** All that was tried or ruled in one bound. */
export const attemptsCard = defineCard({
  kind: "orders-attempts",
  template: "orders/attempts-card",
  partials: ["orders/attempt", "orders/order"],
  data: v.object({ bound: v.optional(boundSchema) }),
  row: rowSchema,
  context({ bound }, stored): AttemptsContext {
    const rows = stored.map((row) => ({ ...rowContext(row), undone: row.undone }));
    const fold = rows.length > MOST_UNFOLDED ? rows.length - LATEST : 0;
    return {
      title: bound && boundTitle(bound.round, bound.side),
      color: bound?.color,
      earlier: rows.slice(0, fold),
      rows: rows.slice(fold),
    };
  },
});

const taskSchema = v.object({
  condition: v.optional(v.string()),
  trigger: v.optional(triggerSchema),
  text: v.string(),
  actions: v.array(actionSchema),
  target: v.optional(v.union([v.literal("place"), v.object({ name: knownName })])),
});

const armySchema = v.object({
  name: v.string(),
  color: colorSchema,
  units: v.array(v.object({ who: storedNameSchema, order: v.array(taskSchema) })),
});
export type ArmyData = v.InferOutput<typeof armySchema>;

const MOST_OPEN_ORDERS = 2;

interface EndContext {
  title: string;
  withdrawn?: boolean;
  notes: string[];
  game?: string;
  outcome?: OutcomeContext;
  /** Whether the orders are folded away. */
  folded: boolean;
  sides: { name: string; color: string; units: { who: StoredName; order: TaskContext[] }[] }[];
}

export const endCard = defineCard({
  kind: "orders-end",
  template: "orders/end-card",
  partials: ["orders/order", OUTCOME_PARTIAL, "setup/again"],
  data: v.object({
    winner: v.optional(v.string()),
    sides: v.array(armySchema),
    /** A card of version 0.1.0 has neither of these. */
    game: v.optional(v.string()),
    outcome: v.optional(outcomeSchema),
    /** The names of the sides whose armies broke. */
    broken: v.optional(v.array(v.string())),
    /** An overruled result has reopened the battle, or changed its winner. */
    withdrawn: v.optional(v.boolean()),
  }),
  context: ({ winner, sides, game, outcome, broken = [], withdrawn }): EndContext => ({
    title: endingTitle(winner),
    withdrawn,
    notes: withdrawn ? [t("DOMINOES.fight.withdrawn")] : broken.map(brokenText),
    game,
    outcome: outcome && outcomeContext(outcome),
    folded: sides.flatMap(({ units }) => units).length > MOST_OPEN_ORDERS,
    sides: sides.map((side) => ({
      ...side,
      units: side.units.map(({ who, order }) => ({ who, order: order.map(taskContext) })),
    })),
  }),
});

export const fightCard = defineCard(fightDefinition);

export const afreshCard = defineCard({
  kind: "orders-afresh",
  template: "orders/afresh-card",
  data: v.object({ side: v.string(), color: v.optional(colorSchema) }),
  context: ({ side, color }): { text: string; color?: string } => ({ text: afreshText(side), color }),
});

const briefingSchema = v.object({ name: v.string(), color: colorSchema, lines: v.array(v.string()) });

/** A whisper that an earlier release left in a world's chat. Its author is the general who reads it. */
const briefingCard = defineCard({
  kind: "orders-briefing",
  template: "orders/briefing",
  data: briefingSchema,
  context: (briefing): v.InferOutput<typeof briefingSchema> => briefing,
  anyoneMayPost: () => true,
});

export const ORDERS_CARDS = [pipsCard, attemptsCard, fightCard, endCard, afreshCard, briefingCard];
