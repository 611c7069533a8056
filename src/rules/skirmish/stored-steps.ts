import type { Tile } from "../tiles/tile.ts";
import type { Seat } from "./state.ts";
import type { SkirmishStep, StepOf } from "./steps.ts";

type Holdings = Record<string, { hand?: Tile[]; tiles?: Record<string, Tile[]> }>;

type SecretStep =
  | (Omit<StepOf<"deal">, "hands"> & { secret: Holdings })
  | (Omit<StepOf<"keep">, "hands" | "tiles"> & { secret: Holdings })
  | (Omit<StepOf<"bid">, "tile"> & { secret: Record<string, { tile: Tile }> })
  | (Omit<StepOf<"tile">, "tile"> & { secret: Record<string, { tile: Tile }> });

/** A step as the log keeps it: what only one side may know lies under `secret[side]`. */
export type StoredStep = SecretStep | SkirmishStep;

function holdingsOf(hands: Record<string, Tile[]>): Holdings {
  return Object.fromEntries(Object.entries(hands).map(([side, hand]) => [side, { hand }]));
}

function handsIn(holdings: Holdings): Record<string, Tile[]> {
  return Object.fromEntries(Object.entries(holdings).flatMap(([side, { hand }]) => (hand ? [[side, hand]] : [])));
}

export function storedStep(step: SkirmishStep, sideOf: (figure: string) => string): StoredStep {
  switch (step.do) {
    case "deal":
      return { do: "deal", secret: holdingsOf(step.hands) };
    case "bid":
      return { do: "bid", side: step.side, secret: { [step.side]: { tile: step.tile } } };
    case "tile": {
      const { tile, ...known } = step;
      return { ...known, secret: { [sideOf(step.figure)]: { tile } } };
    }
    case "keep": {
      const { hands, tiles, ...known } = step;
      const secret = holdingsOf(hands);
      for (const [figure, own] of Object.entries(tiles)) {
        const holding = (secret[sideOf(figure)] ??= {});
        holding.tiles ??= {};
        holding.tiles[figure] = own;
      }
      return { ...known, secret };
    }
    default:
      return step;
  }
}

/** The inverse of `storedStep`. */
export function plainStep(step: StoredStep): SkirmishStep {
  if (!("secret" in step)) return step;
  switch (step.do) {
    case "deal":
      return { do: "deal", hands: handsIn(step.secret) };
    case "keep": {
      const { secret, ...known } = step;
      const tiles = Object.values(secret).flatMap((holding) => Object.entries(holding.tiles ?? {}));
      return { ...known, hands: handsIn(secret), tiles: Object.fromEntries(tiles) };
    }
    default: {
      const { secret, ...known } = step;
      const [own] = Object.values(secret);
      if (!own) throw new RangeError(`a ${step.do} step has lost its tile`);
      return { ...known, tile: own.tile };
    }
  }
}

/** A record is for sharing, and who sat where and what they were told is no part of the game. */
function unseated({ briefing: _briefing, ...side }: Seat): Seat {
  return { ...side, users: [] };
}

/** It also leaves out what only the table needs, to put a token back or to read the map again. */
export function recordStep(stored: StoredStep): SkirmishStep {
  const step = plainStep(stored);
  switch (step.do) {
    case "side":
      return { ...step, side: unseated(step.side) };
    case "upkeep": {
      const { again: _again, sides, joined, owned, ...rest } = step;
      return {
        ...rest,
        ...(sides && { sides: sides.map(unseated) }),
        ...(joined && { joined: joined.map(({ owners: _owners, ...recruit }) => recruit) }),
        ...(owned && { owned: [] }),
      };
    }
    case "move": {
      const { from: _from, ...rest } = step;
      return rest;
    }
    default:
      return step;
  }
}
