import { areaAt } from "../../geometry/areas.ts";
import { deployed, pixelsOf, type Deployed } from "../../scenario/figures.ts";
import type { OrdersScenario, ScenarioMap } from "../../scenario/schema.ts";
import { ordersSetupOf } from "../../scenario/setup.ts";
import { recordedMap, terrainOf } from "../../scenario/terrain.ts";
import type { Footprint, MapFacts } from "../map-facts.ts";
import type { Order } from "../order.ts";
import type { OrdersSetup } from "../setup.ts";

const SCENE = "table";

/** All that a battle with no Foundry needs. Any number of battles may share it. */
export interface BattleTable {
  setup: OrdersSetup;
  /** The map before the first bound. */
  facts: MapFacts;
  /** Orders as a scenario writes them, by the id of a base of their unit. */
  written: [base: string, order: Order][];
}

/** As the referee reads it off a token: a rectangle, unless it fills a hex. */
function footprintOf(figure: Deployed, { grid }: ScenarioMap): Footprint {
  const { id, entry, x, y } = figure;
  const { width, height } = pixelsOf(figure, grid);
  const size = grid.size / grid.distance;
  return {
    id,
    scene: SCENE,
    x: x / size,
    y: y / size,
    width: width / size,
    height: height / size,
    rotation: ((entry.rotation ?? 0) + 360) % 360,
    elevation: entry.elevation ?? 0,
    round: grid.type.startsWith("hex") && figure.width === figure.height,
  };
}

function factsOf(figures: Deployed[], map: ScenarioMap): MapFacts {
  const terrain = terrainOf(map);
  const size = map.grid.size / map.grid.distance;
  return {
    scene: { id: SCENE, map: recordedMap(map) },
    bases: new Map(figures.map((figure) => [figure.id, footprintOf(figure, map)])),
    hidden: new Set(figures.filter(({ entry }) => entry.hidden).map(({ id }) => id)),
    newcomers: [],
    terrainUnder: () => terrain,
    isInCover: ({ x, y, elevation = 0 }) =>
      !!areaAt({ x: x * size, y: y * size, elevation: elevation * size }, "cover", terrain.areas),
  };
}

export function battleTableOf(scenario: OrdersScenario): BattleTable {
  const figures = deployed(scenario);
  const written: BattleTable["written"] = [];
  for (const { id, entry } of figures) {
    if (entry.orders) written.push([id, entry.orders]);
  }
  return { setup: ordersSetupOf(scenario), facts: factsOf(figures, scenario.map), written };
}
