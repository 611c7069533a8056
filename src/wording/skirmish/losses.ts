import type { Result } from "../../rules/skirmish/state.ts";
import type { StoredName } from "../names.ts";
import { t } from "../text.ts";
import type { StoredSide } from "./cast.ts";
import type { RevealData } from "./reveal-data.ts";

/** Worst first. */
const HARMS = ["killed", "wounded", "pinned"] as const;

/** These keep a card short, whatever the size of the armies. */
const MOST_NAMES = 4;
const MOST_SIDES_WITH_NAMES = 2;
const MOST_SIDES_LISTED = 4;

interface Harm {
  result: (typeof HARMS)[number];
  /** "3 killed" */
  text: string;
  names?: StoredName[];
  /** How many are not named. */
  more?: number;
}

export interface SideLosses extends StoredSide {
  results: Harm[];
}

function harmOf(result: Harm["result"], victims: StoredName[], withNames: boolean): Harm {
  const text = t.plural(`DOMINOES.cards.harm.${result}`, victims.length);
  if (!withNames) return { result, text };
  const names = victims.length > MOST_NAMES ? victims.slice(0, MOST_NAMES - 1) : victims;
  return { result, text, names, more: victims.length - names.length };
}

/** What a reveal cost each side. Figures are named only on a `folded` card, since an open one has a row for each. */
export function lossesOf(data: RevealData, ruled: Map<number, Result>, folded: boolean): SideLosses[] {
  const fates = data.fights.flat();
  if (!fates.length) return [];
  const withNames = folded && data.sides.length <= MOST_SIDES_WITH_NAMES;

  function harmsTo(place: number): Harm[] {
    const own = fates.filter(({ side }) => side === place);
    return HARMS.flatMap((harm) => {
      const hit = own.filter(({ who, result }) => (ruled.get(who) ?? result) === harm);
      const victims = hit.map(({ who }) => data.names[who] ?? {});
      return victims.length ? harmOf(harm, victims, withNames) : [];
    });
  }

  const sides = data.sides.map((side, place) => ({ ...side, results: harmsTo(place) }));
  return sides.length > MOST_SIDES_LISTED ? sides.filter(({ results }) => results.length) : sides;
}
