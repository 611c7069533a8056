import * as v from "valibot";
import { idSchema, listSchema, nameSchema, wholeSchema } from "../limits.ts";
import { MOST_PIPS, pipTotal, tileSchema, upright, type Tile } from "../tiles/tile.ts";
import { BAG_NAMES, BAGS, MOST_TILES, OUTCOMES } from "./bags.ts";
import { callSchema } from "./call.ts";
import { rollModeSchema } from "./privacy.ts";

export const HAND_SIZE = 4;
export const MOST_SEATS = 200;
/** How many characters' last tiles are remembered for the tracker. */
export const MOST_LASTS = 40;

export const HAND_RULES = ["off", "dealt", "refilled"] as const;
export const BONUS_RULES = ["full", "half", "capped"] as const;
export const EDGES = ["normal", "advantage", "disadvantage"] as const;
export const CARRIES = ["no", "ready", "spent"] as const;

export const tilesSchema = listSchema(tileSchema, MOST_TILES);
export const pipsSchema = wholeSchema(0, MOST_PIPS);
export const edgeSchema = v.picklist(EDGES);
export type Edge = v.InferOutput<typeof edgeSchema>;

export const optionsSchema = v.object({
  bag: v.optional(v.picklist(BAG_NAMES), "2d6"),
  criticals: v.optional(v.boolean(), true),
  hands: v.optional(v.picklist(HAND_RULES), "off"),
  /** A tile that does not attach starts another chain. */
  manyChains: v.optional(v.boolean(), false),
  clearAfterCombat: v.optional(v.boolean(), false),
  cascade: v.optional(v.boolean(), true),
  shatter: v.optional(v.boolean(), true),
  limit: v.optional(v.nullable(wholeSchema(1)), null),
  events: v.optional(v.boolean(), false),
  /** How much of its Synergy a link scores: all of it, if this is left out. `cap` is the most of a capped bonus. */
  bonus: v.optional(v.picklist(BONUS_RULES)),
  cap: v.optional(wholeSchema(1, MOST_PIPS)),
});
export type Options = v.InferOutput<typeof optionsSchema>;

/** A tile on the chain. If it has a `host`, it is joined to it by its end of `end` pips. */
const boneSchema = v.object({
  id: idSchema,
  tile: tileSchema,
  host: v.nullable(idSchema),
  end: pipsSchema,
  user: v.nullable(idSchema),
});
export type Bone = v.InferOutput<typeof boneSchema>;

/** The middle of a tile, in half squares, and the quarter turns clockwise from "first end on the left". */
const spotSchema = v.strictTuple([v.number(), v.number(), wholeSchema(0, 3)]);
export type Spot = v.InferOutput<typeof spotSchema>;

/** One tile, or two with advantage or disadvantage. Once seen it must be played. */
const drawSchema = v.object({
  serial: wholeSchema(0),
  tiles: v.pipe(listSchema(tileSchema, 2), v.nonEmpty()),
  edge: edgeSchema,
});
export type Draw = v.InferOutput<typeof drawSchema>;

/**
 * All that a user has off the table. Only an undo leaves more than one draw, and the first is played first; or more
 * than four tiles in `hand`, and those after the fourth are its next refills.
 */
export const holdingSchema = v.object({ user: idSchema, hand: tilesSchema, draws: listSchema(drawSchema, MOST_TILES) });
export type Holding = v.InferOutput<typeof holdingSchema>;

export const scoreSchema = v.object({
  natural: v.number(),
  synergy: v.number(),
  total: v.number(),
  outcome: v.picklist(OUTCOMES),
});
export type Score = v.InferOutput<typeof scoreSchema>;

const playedSchema = v.object({
  id: idSchema,
  tile: tileSchema,
  ...scoreSchema.entries,
  /** That of a private roll is in the state's `secret`. The rest follows from the tile, which everyone sees. */
  total: v.optional(v.number()),
  carry: v.picklist(CARRIES),
  mode: rollModeSchema,
});
export type Played = v.InferOutput<typeof playedSchema>;

export const seatSchema = v.object({
  user: idSchema,
  name: nameSchema,
  /** Counts this user's plays. A draw or a play names it, so that a second click is refused. */
  plays: wholeSchema(0),
  last: v.nullable(playedSchema),
  /** An earlier play that was still to be carried to the sheet when `last` was made. */
  waiting: v.nullable(playedSchema),
  /** The tiles of undone plays whose macros and roll tables have run, and do not run again. */
  ran: tilesSchema,
  /** The tiles of undone plays that were the d20 of a roll, and are not carried again. */
  spent: tilesSchema,
});
export type Seat = v.InferOutput<typeof seatSchema>;

/** The character that a roll is made for. */
export const speakerSchema = v.object({
  actor: v.optional(idSchema),
  token: v.optional(idSchema),
  scene: v.optional(idSchema),
});
export type Speaker = v.InferOutput<typeof speakerSchema>;

/** Where the tiles are. The boneyard is whatever is nowhere else. */
export interface TilePlaces {
  options: Options;
  chain: Bone[];
  holdings: Holding[];
}

export const stateSchema = v.pipe(
  v.object({
    options: optionsSchema,
    /** In the order played, so a host comes before the tiles on it. */
    chain: listSchema(boneSchema, MOST_TILES),
    holdings: listSchema(holdingSchema, MOST_SEATS),
    stakes: wholeSchema(0),
    /** Where each tile of the chain lies, in the same order. */
    spots: listSchema(spotSchema, MOST_TILES),
    seats: listSchema(seatSchema, MOST_SEATS),
    lasts: listSchema(v.object({ speaker: speakerSchema, tile: tileSchema }), MOST_LASTS),
    /** Counts what is done, and never runs backwards: the ids of plays come from it. */
    serial: wholeSchema(0),
    deals: wholeSchema(0),
    /** The GM's latest call for a roll, open or not. */
    call: v.optional(callSchema),
    /** The totals of the private rolls that the seats remember, by the id of the play. */
    secret: v.object({ totals: v.record(idSchema, v.number()) }),
  }),
  v.check((state) => state.spots.length === state.chain.length, "each tile of the chain needs a spot"),
  v.check(
    (state) => boneyard(state).length + tilesOut(state).length === BAGS[state.options.bag].tiles.length,
    "a tile is in two places, or is not from the bag",
  ),
  v.check(
    ({ chain }) => chain.every((bone, at) => !bone.host || chain.slice(0, at).some(({ id }) => id === bone.host)),
    "a tile is joined to one that is not on the chain",
  ),
);
export type State = v.InferOutput<typeof stateSchema>;

export function firstState(options: Options): State {
  const tiles = { options, chain: [], spots: [], holdings: [] };
  return { ...tiles, stakes: 0, seats: [], lasts: [], serial: 0, deals: 0, secret: { totals: {} } };
}

export function holdingOf(places: TilePlaces, user: string): Holding {
  return places.holdings.find((holding) => holding.user === user) ?? { user, hand: [], draws: [] };
}

/** A hand, and the refills that were seen before an undo. They come back in the same order. */
export function splitHand({ hand }: Holding): { hand: Tile[]; refills: Tile[] } {
  return { hand: hand.slice(0, HAND_SIZE), refills: hand.slice(HAND_SIZE) };
}

/** Only those who hold a tile are listed. */
export function setHolding(places: TilePlaces, holding: Holding): void {
  const others = places.holdings.filter(({ user }) => user !== holding.user);
  places.holdings = heldTiles(holding).length ? [...others, holding] : others;
}

export function drawSize(edge: Edge): number {
  return edge === "normal" ? 1 : 2;
}

/** Two tiles are left over, so that a draw with advantage is still possible. */
export function tilesToDeal(hands: number): number {
  return hands * HAND_SIZE + 2;
}

/** A draw comes before the hand, and disadvantage leaves only its lower tile. */
export function playable(holding: Holding): Tile[] {
  const [draw] = holding.draws;
  if (!draw) return splitHand(holding).hand;
  const least = Math.min(...draw.tiles.map(pipTotal));
  return draw.tiles.filter((tile) => draw.edge !== "disadvantage" || pipTotal(tile) === least);
}

export function heldTiles({ hand, draws }: Holding): Tile[] {
  return [...hand, ...draws.flatMap((draw) => draw.tiles)];
}

function tilesOut(places: TilePlaces): Tile[] {
  return [...places.chain.map((bone) => bone.tile), ...places.holdings.flatMap(heldTiles)];
}

/** `tiles` less one copy of each of `taken`, whichever way they lie. */
export function withoutTiles(tiles: readonly Tile[], taken: readonly Tile[]): Tile[] {
  const counts = new Map<Tile, number>();
  for (const tile of taken.map(upright)) counts.set(tile, (counts.get(tile) ?? 0) + 1);
  return tiles.filter((tile) => {
    const count = counts.get(upright(tile)) ?? 0;
    if (count) counts.set(upright(tile), count - 1);
    return !count;
  });
}

/** Those of `tiles` that `others` has a copy of. */
export function sharedTiles(tiles: readonly Tile[], others: readonly Tile[]): Tile[] {
  return withoutTiles(tiles, withoutTiles(tiles, others));
}

export function boneyard(places: TilePlaces): Tile[] {
  return withoutTiles(BAGS[places.options.bag].tiles, tilesOut(places));
}

export function inBoneyard(places: TilePlaces, tiles: readonly Tile[]): boolean {
  return !withoutTiles(tiles, boneyard(places)).length;
}
