import { copies, withoutTiles } from "../../fight/sets.ts";
import type { Mark, StackPlan } from "../../game.ts";
import type { OrdersState } from "../state.ts";
import { DECK } from "./results.ts";

/** The latest fight's tiles lie on the table until the next, or until an undo puts them back with their units. */
export function stacksOf({ options, fight, keptTiles = [], bound }: OrdersState): StackPlan | null {
  // A tile that gives pips goes straight back into its bag, so without fights no tile ever lies anywhere.
  if (!options.fights) return null;
  const kept = keptTiles.find((each) => each.bound === bound);
  const tiles = kept ? Object.values(kept.tiles) : (fight?.fighters.map(({ tile }) => tile) ?? []);
  return {
    boneyard: withoutTiles(copies(DECK, (kept ?? fight)?.sets ?? 1), tiles),
    places: [{ key: "table", type: "pile", label: "DOMINOES.skirmish.stack.table", holders: [], open: true, tiles }],
  };
}

/** A base that the GM has marked defeated is left as it is. */
export function marksOf({ options, units, fight }: Pick<OrdersState, "options" | "units" | "fight">): Mark[] {
  return units.flatMap(({ bases, fallen, defeated = [], fled = false }) => {
    if (!options.fights && !fight && !fallen) return [];
    return bases
      .filter((id) => !defeated.includes(id))
      .map((id) => ({ id, dead: fled || !!fallen?.includes(id), pinned: false }));
  });
}
