/** Who fights: the sides, and their figures or bases. */
export interface Forces {
  sides: readonly { id: string; name: string; color: string }[];
  figures: readonly { side: string }[];
}

/** Eight games in ten lie from `low` to `high`. */
interface Spread {
  mean: number;
  low: number;
  high: number;
}

/** Chances are shares of 1. */
export interface Forecast {
  /** Played on the `map` by the opponent, or in the `open` with everyone in range. */
  kind: "map" | "open";
  games: number;
  /** No chance is further than this from the truth, 19 times in 20. */
  margin: number;
  draws: number;
  sides: { id: string; name: string; figures: number; wins: number; losses: Spread }[];
  /** `shares[n]` is the share of games that took `n + 1` turns. */
  turns: Spread & { shares: number[] };
}

/** What a forecast keeps of one game. */
export interface Played {
  winners: string[];
  /** In Orders, rounds. */
  turns: number;
  /** The figures killed or the bases lost, by side. */
  lost: Map<string, number>;
}

function spreadOf(values: number[]): Spread {
  const sorted = values.toSorted((one, other) => one - other);
  const at = (share: number): number => sorted[Math.floor(share * sorted.length)] ?? 0;
  return { mean: values.reduce((sum, value) => sum + value, 0) / values.length, low: at(0.1), high: at(0.9) };
}

/** Sums up games, of which there must be one. */
export function tally(kind: Forecast["kind"], { sides, figures }: Forces, played: Played[]): Forecast {
  const share = (test: (game: Played) => boolean): number => played.filter(test).length / played.length;
  const turns = played.map((game) => game.turns);
  const longest = turns.reduce((most, each) => Math.max(most, each), 0);
  return {
    kind,
    games: played.length,
    margin: 0.98 / Math.sqrt(played.length),
    draws: share(({ winners }) => !winners.length),
    sides: sides.map(({ id, name }) => ({
      id,
      name,
      figures: figures.filter(({ side }) => side === id).length,
      wins: share(({ winners }) => winners.includes(id)),
      losses: spreadOf(played.map(({ lost }) => lost.get(id) ?? 0)),
    })),
    turns: {
      ...spreadOf(turns),
      shares: Array.from({ length: longest }, (_, index) => share((game) => game.turns === index + 1)),
    },
  };
}
