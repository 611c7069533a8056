import { synergyOn } from "../../../rules/synergy/bonus.ts";
import { freeEnds } from "../../../rules/synergy/chain.ts";
import type { View } from "../../../rules/synergy/view.ts";
import { isSpinner, upright } from "../../../rules/tiles/tile.ts";
import { seatOf, type RunningEvening } from "../documents/evening.ts";
import { hasManyPips, litEnds, type LitEnd } from "./board.ts";
import type { Choices } from "./choices.ts";
import { pickable, type Pickable } from "./panels.ts";

/** The best that a tile with an end of `pips` can score. Without `pips` it is a spinner, which takes any tile. */
interface OpenEnd {
  pips?: number;
  wild: boolean;
  synergy: number;
}

/** What stands for the board in a compact tray. */
export interface EndsContext {
  length: number;
  open: OpenEnd[];
  /** The ends that take the tile in hand. */
  lit: LitEnd[];
  manyPips: boolean;
}

export interface HandContext {
  user: string;
  tiles: Pickable[];
}

/** Each number once, the best first. An end is left out if a spinner pays as much for any tile. */
function openEnds({ chain, options }: View): OpenEnd[] {
  const all = chain.flatMap((bone): OpenEnd[] => {
    const synergy = synergyOn(bone.tile, options);
    const wild = isSpinner(bone.tile);
    return freeEnds(chain, bone).map((pips) => (wild ? { wild, synergy } : { pips, wild, synergy }));
  });
  const bestFirst = all.sort((one, other) => other.synergy - one.synergy || Number(other.wild) - Number(one.wild));
  return bestFirst.filter((end, at) => !bestFirst.slice(0, at).some(({ pips, wild }) => wild || pips === end.pips));
}

/** With no board to look at, twin tiles that take the same end are one choice. */
function distinct(lit: LitEnd[]): LitEnd[] {
  const isTwin = (one: LitEnd, other: LitEnd): boolean =>
    upright(one.host) === upright(other.host) && one.end === other.end;
  return lit.filter((link, at) => !lit.slice(0, at).some((earlier) => isTwin(earlier, link)));
}

export function endsContext(evening: RunningEvening, choices: Choices): EndsContext {
  const { chain, options } = evening.view;
  const tile = choices.tile(evening);
  const lit = tile ? distinct(litEnds(evening, choices, tile)) : [];
  return { length: chain.length, open: openEnds(evening.view), lit, manyPips: hasManyPips(options) };
}

export function handContext(evening: RunningEvening, choices: Choices): HandContext {
  const { user } = choices;
  const { hand, draws } = seatOf(evening, user);
  if (draws.length) return { user, tiles: pickable(evening.view, hand, []) };
  return { user, tiles: pickable(evening.view, hand, hand, choices.tile(evening)) };
}
