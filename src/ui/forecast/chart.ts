import { t } from "../../foundry/text.ts";
import type { Forces, Forecast } from "../../rules/forecast/tally.ts";
import type { Scenario } from "../../rules/scenario/schema.ts";

type GameName = Scenario["game"];

/** Longer games share the last bar. */
const MOST_BARS = 16;

const decimal = (value: number): string => t.number(value, { maximumFractionDigits: 1 });

/** Widths and heights are percentages. */
interface TurnBar {
  turn: number;
  /** It stands for this turn and all later ones. */
  last: boolean;
  label: string;
  height: number;
}

export interface Chart {
  sides: { name: string; color: string | undefined; width: number; wins: string; losses: string }[];
  draws: { width: number; share: string };
  bars: TurnBar[];
  turns: string;
  margin: string;
}

function turnBars(shares: number[], game: GameName): TurnBar[] {
  const cut = shares.length > MOST_BARS;
  const rest = shares.slice(MOST_BARS - 1).reduce((sum, share) => sum + share, 0);
  const bars = cut ? [...shares.slice(0, MOST_BARS - 1), rest] : shares;
  return bars.map((share, index) => {
    const turn = index + 1;
    const last = cut && turn === MOST_BARS;
    const label = t(`DOMINOES.forecast.${last ? "lastBar" : "bar"}.${game}`, { turn, share: t.percent(share) });
    return { turn, last, label, height: (100 * share) / Math.max(...bars) };
  });
}

export function chart({ games, margin, draws, sides, turns }: Forecast, forces: Forces, game: GameName): Chart {
  return {
    sides: sides.map(({ id, name, figures, wins, losses }) => ({
      name,
      color: forces.sides.find((side) => side.id === id)?.color,
      width: 100 * wins,
      wins: t.percent(wins),
      losses: t("DOMINOES.forecast.losses", { ...losses, mean: decimal(losses.mean), figures }),
    })),
    draws: { width: 100 * draws, share: t.percent(draws) },
    bars: turnBars(turns.shares, game),
    turns: t(`DOMINOES.forecast.turns.${game}`, { low: turns.low, high: turns.high, mean: decimal(turns.mean) }),
    margin: t("DOMINOES.forecast.margin", { games, margin: decimal(100 * margin) }),
  };
}
