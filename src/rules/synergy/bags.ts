import { fullSet, pipTotal, tileOf, type Tile } from "../tiles/tile.ts";
import { twoDiceBag } from "../tiles/two-dice.ts";

export const BAG_NAMES = ["2d6", "double-9-3d6", "double-9-d20", "exact-3d6", "exact-d20"] as const;
export type BagName = (typeof BAG_NAMES)[number];

export const OUTCOMES = ["normal", "failure", "critical"] as const;
export type RollOutcome = (typeof OUTCOMES)[number];

export interface Bag {
  tiles: readonly Tile[];
  /** The dice that it stands in for. */
  dice: { count: number; faces: number };
  /** Natural values up to this one fail. */
  failure: number;
  /** Natural values from this one up are critical. */
  critical: number;
}

/** How many throws of the dice give each total, indexed by the total. */
export function throwsByTotal({ count, faces }: Bag["dice"]): number[] {
  let throws = [1];
  for (let die = 0; die < count; die++) {
    const before = throws;
    throws = Array.from({ length: before.length + faces }, (_, total) =>
      before.slice(Math.max(0, total - faces), total).reduce((sum, ways) => sum + ways, 0),
    );
  }
  return throws;
}

/** `copies` tiles for each throw. A total goes round its possible tiles, the most even first, so spinners are in. */
function exactBag(dice: Bag["dice"], copies: number, mostPips: number): Tile[] {
  return throwsByTotal(dice).flatMap((throws, total) => {
    const evenest = Math.ceil(total / 2);
    const splits = Math.min(total, mostPips) - evenest + 1;
    return Array.from({ length: throws * copies }, (_, index) => {
      const high = evenest + (index % splits);
      return tileOf(high, total - high);
    });
  });
}

const THREE_D6 = { count: 3, faces: 6 };
const D20 = { count: 1, faces: 20 };

export const BAGS: Record<BagName, Bag> = {
  "2d6": { tiles: twoDiceBag(6), dice: { count: 2, faces: 6 }, failure: 2, critical: 12 },
  "double-9-3d6": { tiles: twoDiceBag(9), dice: THREE_D6, failure: 2, critical: 18 },
  "double-9-d20": { tiles: fullSet(9), dice: D20, failure: 1, critical: 17 },
  "exact-3d6": { tiles: exactBag(THREE_D6, 1, 9), dice: THREE_D6, failure: 3, critical: 18 },
  "exact-d20": { tiles: exactBag(D20, 5, 12), dice: D20, failure: 1, critical: 20 },
};

export const MOST_TILES = BAGS["exact-3d6"].tiles.length;

/** Failures and criticals go by the natural tile, whatever is added to it. */
export function outcomeOf(tile: Tile, options: { bag: BagName; criticals: boolean }): RollOutcome {
  const { failure, critical } = BAGS[options.bag];
  if (!options.criticals) return "normal";
  if (pipTotal(tile) <= failure) return "failure";
  return pipTotal(tile) >= critical ? "critical" : "normal";
}

/** The chance of each total from a full bag and from the dice that it stands in for. */
export function spread(name: BagName): { total: number; bag: number; dice: number }[] {
  const { tiles, dice } = BAGS[name];
  return throwsByTotal(dice)
    .map((throws, total) => ({
      total,
      bag: tiles.filter((tile) => pipTotal(tile) === total).length / tiles.length,
      dice: throws / dice.faces ** dice.count,
    }))
    .filter((chance) => chance.bag || chance.dice);
}
