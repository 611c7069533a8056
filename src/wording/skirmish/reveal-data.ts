import * as v from "valibot";
import { storedNameSchema } from "../names.ts";
import { COVER_CAUSES } from "../../rules/geometry/terrain.ts";
import type { Attack, EventOf, Fate, Fighter } from "../../rules/skirmish/events.ts";
import { weaponAims } from "../../rules/skirmish/profile.ts";
import { RESULTS, type Result } from "../../rules/skirmish/state.ts";
import { tileSchema } from "../../rules/tiles/tile.ts";
import { storedSideSchema, type Cast } from "./cast.ts";
import { scoringSchema } from "./scoring.ts";

// Every browser is sent this for every figure that fought. So names are stored once, and referred to by their place
// in a list, and what is usual (zero, false, a multiplier of one) is left out.

const place = v.number();
const amount = v.optional(v.number());
const mark = v.optional(v.boolean());
const sum = {
  tile: tileSchema,
  pips: v.number(),
  multiplier: amount,
  bonus: amount,
  meleeBonus: amount,
  total: v.number(),
};

const attackSchema = v.object({
  ...sum,
  who: place,
  melee: mark,
  modifier: amount,
  cover: amount,
  coverCause: v.optional(v.picklist(COVER_CAUSES)),
  counts: mark,
});
export type StoredAttack = v.InferOutput<typeof attackSchema>;

const fateSchema = v.object({
  who: place,
  side: place,
  result: v.picklist(RESULTS),
  attacks: v.array(attackSchema),
  defense: v.object({ ...sum, sideways: mark }),
  /** The sideways tiles that it did not defend with. */
  spare: v.optional(v.array(tileSchema)),
  /** How many tiles it laid. This, `hits` and `wounds` are one unless given. */
  tiles: amount,
  hits: amount,
  wounds: amount,
  wounded: amount,
  armor: amount,
  doomed: mark,
});
export type StoredFate = v.InferOutput<typeof fateSchema>;

export const revealSchema = v.object({
  turn: v.number(),
  sets: v.number(),
  sides: v.array(storedSideSchema),
  names: v.array(storedNameSchema),
  fights: v.array(v.array(fateSchema)),
  scoring: v.optional(scoringSchema),
});
export type RevealData = v.InferOutput<typeof revealSchema>;

/** A result that the GM has changed or confirmed since the reveal. The last for a figure stands. */
export const rulingSchema = v.object({ who: place, result: v.picklist(RESULTS) });
export type Ruling = v.InferOutput<typeof rulingSchema>;

function unless<Value>(usual: Value, value: Value): Value | undefined {
  return value === usual ? undefined : value;
}

function storedSum({
  tile,
  pips,
  multiplier,
  bonus,
  meleeBonus,
  total,
}: Attack | Fate["defense"]): StoredFate["defense"] {
  return {
    tile,
    pips,
    multiplier: unless(1, multiplier),
    bonus: unless(0, bonus),
    meleeBonus: unless(0, meleeBonus),
    total,
  };
}

/** Gives each figure that fought its place in the list of names. */
function placesIn({ fights }: EventOf<"reveal">): Map<string, number> {
  return new Map(fights.flat().map(({ figure }, index) => [figure, index]));
}

export function revealData(reveal: EventOf<"reveal">, cast: Cast): RevealData {
  const places = placesIn(reveal);
  const placeOf = (figure: string): number => places.get(figure) ?? -1;

  function storedAttack(attack: Attack): StoredAttack {
    return {
      ...storedSum(attack),
      who: placeOf(attack.figure),
      melee: unless(false, attack.melee),
      modifier: unless(0, attack.modifier),
      cover: unless(0, attack.cover),
      coverCause: attack.coverCause,
      counts: unless(false, attack.counts),
    };
  }

  function storedFate({ figure, side, aims, sideways, fate }: Fighter): StoredFate[] {
    if (!fate) return [];
    const { defense } = fate;
    const spare = defense.sideways ? sideways.toSpliced(sideways.indexOf(defense.tile), 1) : sideways;
    const stored: StoredFate = {
      who: placeOf(figure),
      side: cast.sides.findIndex(({ id }) => id === side),
      result: fate.result,
      attacks: fate.attacks.map(storedAttack),
      defense: { ...storedSum(defense), sideways: unless(false, defense.sideways) },
      spare: spare.length ? spare : undefined,
      tiles: unless(1, weaponAims(aims).length + sideways.length),
      hits: unless(1, fate.hits),
      wounds: unless(1, fate.wounds),
      wounded: unless(0, fate.wounded),
      armor: unless(0, fate.armor),
      doomed: unless(false, fate.doomed),
    };
    return [stored];
  }

  return {
    turn: reveal.turn,
    sets: reveal.sets,
    sides: cast.sides,
    names: [...places.keys()].map((figure) => cast.figure(figure)),
    fights: reveal.fights.map((fight) => fight.flatMap(storedFate)),
    scoring: cast.scoring(reveal.turn),
  };
}

export function rulingRows(reveal: EventOf<"reveal">, rulings: { figure: string; result: Result }[]): Ruling[] {
  const places = placesIn(reveal);
  return rulings.flatMap(({ figure, result }) => {
    const who = places.get(figure);
    return who === undefined ? [] : [{ who, result }];
  });
}
