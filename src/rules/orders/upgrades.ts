import * as v from "valibot";
import type { Happenings, Upgrade } from "../game.ts";
import { idSchema } from "../limits.ts";
import type { OrdersEvent } from "./events.ts";
import { storedEvent } from "./secrets.ts";
import { UNKNOWN_SIDE, byId } from "./state.ts";
import { secretStep, type OrdersStep } from "./steps.ts";

/** These schemas read only what an upgrade moves. The referee checks the whole result. */
const sidedSchema = v.looseObject({ id: idSchema, side: idSchema });
const troopsSchema = v.looseObject({ units: v.array(sidedSchema), former: v.optional(v.array(sidedSchema), []) });

const firstStateSchema = v.looseObject({
  units: v.array(v.looseObject({ ...sidedSchema.entries, last: v.optional(v.record(v.string(), v.unknown())) })),
});

function stateWithSecrets(old: unknown): unknown {
  const state = v.parse(firstStateSchema, old);
  const secret: Record<string, Record<string, unknown>> = {};
  const units = state.units.map(({ order, claimed, serial, last, ...unit }) => {
    const { otherOrder, ...attempt } = last ?? {};
    if (order || serial) (secret[unit.side] ??= {})[unit.id] = { order, claimed, serial, otherOrder };
    return last ? { ...unit, last: attempt } : unit;
  });
  return { ...state, units, secret, places: {} };
}

/** An old event or step names only its unit, whose side a `later` state tells. */
function entryWithSecrets(old: Happenings, later: unknown): Happenings {
  const sideOf = (unit: string): string => {
    const troops = v.safeParse(troopsSchema, later);
    if (!troops.success) return UNKNOWN_SIDE;
    return (byId(troops.output.units, unit) ?? byId(troops.output.former, unit))?.side ?? UNKNOWN_SIDE;
  };
  const events = (old.events as OrdersEvent[]).map((event) => {
    const holdsSecret = event.type === "condition" || (event.type === "attempt" && event.kind === "order");
    return holdsSecret ? storedEvent(sideOf(event.unit), event) : event;
  });
  const steps = (old.steps as OrdersStep[]).map((step) => {
    const isSecret = step.do === "order" || step.do === "condition";
    return isSecret ? secretStep({ side: sideOf(step.unit) }, step) : step;
  });
  return { events, steps };
}

/** Version 2 keeps each side's secrets under one key, and knows where the bases stand. */
export const UPGRADES: Upgrade[] = [{ state: stateWithSecrets, entry: entryWithSecrets }];
