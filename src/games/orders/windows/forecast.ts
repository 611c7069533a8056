import { mapOf } from "../../../foundry/encounter/game-map.ts";
import { tokensOf, type SetupDraft } from "../../../foundry/encounter/setup-draft.ts";
import { DEFAULT_LEVEL } from "../../../rules/conduct.ts";
import type { MapFacts } from "../../../rules/orders/map-facts.ts";
import { forcesOf, forecastBattle } from "../../../rules/orders/table/forecast.ts";
import type { BattleTable } from "../../../rules/orders/table/table.ts";
import { showForecast, type OpenForecast, type Subject } from "../../../ui/forecast/window.ts";
import { setupOf } from "../documents/setup.ts";
import { footprintOf, readWorld } from "../documents/world.ts";
import { draftedOrders } from "../documents/written.ts";

type Token = TokenDocument.Implementation;

/** Before the battle, a base goes by its token's id. */
function factsOf(tokens: Token[]): MapFacts {
  const scene = tokens[0]?.parent;
  const facts = { ...readWorld(null), scene: scene?.id ? { id: scene.id, map: mapOf(scene) } : undefined };
  for (const token of tokens) {
    if (!token.id) continue;
    facts.bases.set(token.id, footprintOf(token.id, token));
    if (token.hidden) facts.hidden.add(token.id);
  }
  return facts;
}

/** The module stands in for people at its best level. */
function tableOf(draft: SetupDraft): BattleTable {
  const setup = setupOf(null, draft);
  const sides = setup.sides.map((side) => (side.auto ? side : { ...side, level: DEFAULT_LEVEL }));
  const tokens = draft.sides.flatMap(tokensOf);
  const written: BattleTable["written"] = [];
  for (const [uuid, order] of draftedOrders(draft)) {
    const base = tokens.find((token) => token.uuid === uuid)?.id;
    if (base) written.push([base, order]);
  }
  return { setup: { ...setup, sides }, facts: factsOf(tokens), written };
}

function subjectOf(draft: SetupDraft): Subject {
  const table = tableOf({ ...draft, sides: draft.sides.filter(({ tokens }) => tokens.length) });
  const { setup, facts, written } = table;
  const bases = [...facts.bases.values()];
  return {
    game: "orders",
    forces: forcesOf(setup),
    marks: [JSON.stringify([setup, bases, written]), bases[0] && facts.terrainUnder?.(bases[0])],
    onMap: (run) => forecastBattle(table, run),
  };
}

export function openForecast(read: () => SetupDraft): OpenForecast {
  return showForecast(() => subjectOf(read()));
}
