import type { Deployed } from "../../rules/scenario/figures.ts";
import type { Scenario } from "../../rules/scenario/schema.ts";
import { ordersOptionsOf } from "../../rules/scenario/setup.ts";
import type { SetupDraft } from "../encounter/setup-draft.ts";
import type { Seating } from "./seating.ts";

/** A figure, and the uuid of its token. */
export interface Cast extends Deployed {
  uuid: string;
}

/** On a scene an area goes by its Region's id. */
function optionsOf(scenario: Scenario, regions: Map<string, string>): SetupDraft["options"] {
  if (scenario.game === "orders") return { ...ordersOptionsOf(scenario) };
  if (!scenario.options.objectives) return { ...scenario.options };
  const objectives = scenario.options.objectives.map((objective) => ({ ...objective, id: regions.get(objective.id) }));
  return { ...scenario.options, objectives };
}

function writtenOrders(cast: Cast[]): SetupDraft["written"] {
  const firstBases = cast.filter(({ index }, at) => cast[at - 1]?.index !== index);
  const written = firstBases.flatMap(({ uuid, entry }) => ("orders" in entry ? [[uuid, entry.orders] as const] : []));
  return written.length ? Object.fromEntries(written) : undefined;
}

/** The set-up of a scenario whose tokens and Regions have been made. */
export function draftOf(scenario: Scenario, seating: Seating, cast: Cast[], regions: Map<string, string>): SetupDraft {
  const { game, name, summary, period, picture } = scenario;
  const sides = scenario.sides.map((side, seat) => {
    const { users = [], auto, level } = seating[seat] ?? {};
    const tokens = cast.filter(({ entry }) => entry.side === side.id).map(({ uuid }) => uuid);
    return { ...side, users, tokens, ...(auto && { auto }), ...(level && { level }) };
  });
  return {
    game,
    sides,
    options: optionsOf(scenario, regions),
    scenario: { name, summary, period, picture },
    written: writtenOrders(cast),
  };
}
