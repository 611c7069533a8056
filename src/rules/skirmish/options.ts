import * as v from "valibot";
import { listSchema, wholeSchema } from "../limits.ts";
import { fullSet, pipTotal, SET_SIZES, tileSchema, upright, type Tile } from "../tiles/tile.ts";
import { breakAtSchema, modifierSchema } from "../fight/numbers.ts";
import { objectivesSchema, turnSchema } from "./objective.ts";

export const PREVIEWS = ["none", "peek", "hand"] as const;

export function totalsDiffer(tiles: Tile[]): boolean {
  return new Set(tiles.map(pipTotal)).size > 1;
}

const off = v.optional(v.boolean(), false);

export const optionsSchema = v.object({
  set: v.optional(v.picklist(SET_SIZES), 6),
  /** A house set, which takes the place of `set`. */
  tiles: v.optional(
    v.pipe(listSchema(tileSchema, 500), v.check(totalsDiffer, "a set needs tiles of at least two different totals")),
  ),
  preview: v.optional(v.picklist(PREVIEWS), "none"),
  /** Tiles dealt to each side a turn, when `preview` is `hand`. */
  hand: v.optional(wholeSchema(1, 20), 5),
  /** Added to a shot at a figure in cover. */
  cover: v.optional(modifierSchema, -1),
  /** Only the GM sets modifiers and marks cover. */
  gmModifiers: off,
  /** Refuse, and not just warn of, a move or an aim that is too long or goes through a wall. */
  strict: off,
  /** 0 is no limit. */
  turnLimit: v.optional(turnSchema, 0),
  objectives: v.optional(objectivesSchema),
  /** The share of its figures that a side can lose before it breaks. Left out, it is all of them. */
  breakAt: v.optional(breakAtSchema),
  autoReveal: off,
  /** A killed figure that is a player's `character` waits for the GM. */
  confirm: v.optional(v.boolean(), true),
  /** Wounds and the hit points of the figures' sheets follow each other. */
  hitPoints: v.optional(v.boolean()),
  /** False leaves the combat tracker's order alone. */
  tracker: v.optional(v.boolean(), true),
});
export type Options = v.InferOutput<typeof optionsSchema>;

const asWritten = v.parse(optionsSchema, {});
export const PRESETS = {
  asWritten,
  club: { ...asWritten, preview: "peek", strict: true, autoReveal: true },
} satisfies Record<string, Options>;

const SETS = { 6: fullSet(6), 9: fullSet(9), 12: fullSet(12) };

/** One set of the tiles in use, upright. */
export function deckOf(options: Options): readonly Tile[] {
  return options.tiles?.map(upright) ?? SETS[options.set];
}
