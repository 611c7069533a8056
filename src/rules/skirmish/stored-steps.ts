import type { Tile } from "../tiles/tile.ts";
import type { Seat } from "./state.ts";
import type { SkirmishStep, StepOf } from "./steps.ts";

type TilesById = Record<string, Tile[]>;

/** `secret` lacks whatever this tab has no key to. */
interface Holdings {
  /** Those that have a part in `secret`. */
  sides: string[];
  secret?: Record<string, { hand?: Tile[]; tiles?: TilesById }>;
  faceUp?: TilesById;
}

interface OneTile {
  secret?: Record<string, { tile: Tile }>;
}

type Layout = Pick<StepOf<"keep">, "hands" | "tiles" | "shown" | "lost">;
type Holding<Tag extends "deal" | "keep" | "afresh"> = Omit<StepOf<Tag>, "hands" | "tiles"> & Holdings;
type Choosing<Tag extends "bid" | "tile"> = Omit<StepOf<Tag>, "tile"> & OneTile;
type SecretStep = Holding<"deal"> | Holding<"keep"> | Holding<"afresh"> | Choosing<"bid"> | Choosing<"tile">;

/** A step as the log keeps it: what only one side may know lies under `secret[side]`. */
export type StoredStep = SecretStep | SkirmishStep;

function holdingsOf({ hands, tiles, shown = {} }: Layout, sideOf: (figure: string) => string): Holdings {
  const secret: Required<Holdings>["secret"] = {};
  const faceUp: TilesById = {};
  for (const [side, hand] of Object.entries(hands)) secret[side] = { hand };
  for (const [figure, own] of Object.entries(tiles)) {
    const count = shown[figure] ?? 0;
    if (count) faceUp[figure] = own.slice(0, count);
    if (count >= own.length) continue;
    const holding = (secret[sideOf(figure)] ??= {});
    holding.tiles ??= {};
    holding.tiles[figure] = own.slice(count);
  }
  const sides = Object.keys(secret);
  return { sides, ...(sides.length > 0 && { secret }), ...(Object.keys(faceUp).length > 0 && { faceUp }) };
}

function layoutOf({ sides, secret = {}, faceUp }: Holdings): Layout {
  const layout: Layout = { hands: {}, tiles: { ...faceUp } };
  for (const [side, { hand, tiles = {} }] of Object.entries(secret)) {
    if (hand) layout.hands[side] = hand;
    for (const [figure, own] of Object.entries(tiles)) layout.tiles[figure] = [...(faceUp?.[figure] ?? []), ...own];
  }
  const lost = sides.filter((side) => side && !secret[side]);
  return lost.length ? { ...layout, lost } : layout;
}

export function storedStep(step: SkirmishStep, sideOf: (figure: string) => string): StoredStep {
  switch (step.do) {
    case "deal":
      return { do: "deal", ...holdingsOf({ hands: step.hands, tiles: {} }, sideOf) };
    case "bid":
      return { do: "bid", side: step.side, secret: { [step.side]: { tile: step.tile } } };
    case "tile": {
      const { tile, ...known } = step;
      return { ...known, secret: { [sideOf(step.figure)]: { tile } } };
    }
    case "keep":
    case "afresh": {
      const { hands: _hands, tiles: _tiles, ...known } = step;
      return { ...known, ...holdingsOf(step, sideOf) };
    }
    default:
      return step;
  }
}

function plainChoice({ secret = {}, ...known }: Choosing<"bid"> | Choosing<"tile">): SkirmishStep {
  const [own] = Object.values(secret);
  if (own) return { ...known, tile: own.tile };
  return known.do === "bid" ? { do: "lost", side: known.side } : { do: "lost", figure: known.figure };
}

/** The inverse of `storedStep`. */
export function plainStep(step: StoredStep): SkirmishStep {
  switch (step.do) {
    case "deal": {
      if ("hands" in step) return step;
      const { tiles: _tiles, ...dealt } = layoutOf(step);
      return { do: "deal", ...dealt };
    }
    case "keep":
    case "afresh": {
      if ("hands" in step) return step;
      const { sides: _sides, secret: _secret, faceUp: _faceUp, ...known } = step;
      return { ...known, ...layoutOf(step) };
    }
    case "bid":
    case "tile":
      return "tile" in step ? step : plainChoice(step);
    default:
      return step;
  }
}

/** A record is for sharing, and who sat where is no part of the game. */
function unseated(side: Seat): Seat {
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
