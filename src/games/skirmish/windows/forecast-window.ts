import { report, t, templatePath } from "../../../foundry/text.ts";
import { isRefusal, type Refusal } from "../../../rules/game.ts";
import { seeded } from "../../../rules/random.ts";
import { forecast, type Forecast } from "../../../rules/skirmish/forecast.ts";
import type { Setup } from "../../../rules/skirmish/state.ts";
import { announce } from "../../../ui/shared/announce.ts";
import { DominoesWindow } from "../../../ui/shared/window.ts";

/** The page gets its turn after this many milliseconds of simulated play. */
const SLICE = 12;
/** Longer games share the last bar. */
const MOST_BARS = 16;

const decimal = (value: number): string => t.number(value, { maximumFractionDigits: 1 });
const percent = (share: number): string => t.number(share, { style: "percent", maximumFractionDigits: 0 });

/** Widths and heights are percentages. */
interface TurnBar {
  turn: number;
  /** It stands for this turn and all later ones. */
  last: boolean;
  label: string;
  height: number;
}

interface Chart {
  sides: { name: string; color: string | undefined; width: number; wins: string; losses: string }[];
  draws: { width: number; share: string };
  bars: TurnBar[];
  turns: string;
  margin: string;
}

type ForecastContext = Chart | { error: string } | { working: true };

function turnBars(shares: number[]): TurnBar[] {
  const cut = shares.length > MOST_BARS;
  const rest = shares.slice(MOST_BARS - 1).reduce((sum, share) => sum + share, 0);
  const bars = cut ? [...shares.slice(0, MOST_BARS - 1), rest] : shares;
  return bars.map((share, index) => {
    const turn = index + 1;
    const last = cut && turn === MOST_BARS;
    const label = t(last ? "DOMINOES.forecast.lastBar" : "DOMINOES.forecast.bar", { turn, share: percent(share) });
    return { turn, last, label, height: (100 * share) / Math.max(...bars) };
  });
}

function chart({ games, margin, draws, sides, turns }: Forecast, setup: Setup): Chart {
  return {
    sides: sides.map(({ id, name, figures, wins, losses }) => ({
      name,
      color: setup.sides.find((side) => side.id === id)?.color,
      width: 100 * wins,
      wins: percent(wins),
      losses: t("DOMINOES.forecast.losses", { ...losses, mean: decimal(losses.mean), figures }),
    })),
    draws: { width: 100 * draws, share: percent(draws) },
    bars: turnBars(turns.shares),
    turns: t("DOMINOES.forecast.turns", { low: turns.low, high: turns.high, mean: decimal(turns.mean) }),
    margin: t("DOMINOES.forecast.margin", { games, margin: decimal(100 * margin) }),
  };
}

class ForecastWindow extends DominoesWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["dominoes-forecast"],
    window: { title: "DOMINOES.forecast.title", icon: "fa-solid fa-chart-simple" },
    position: { width: 500, top: 70, left: 560 },
  };
  static override PARTS = { chart: { template: templatePath("skirmish/forecast") } };

  #setup: Setup;
  #result: Forecast | Refusal | null = null;
  #timer?: number;

  constructor(readonly read: () => Setup) {
    super();
    this.#setup = read();
  }

  /** Starts over, if the forces or the rules are no longer those that were played. */
  refresh(): void {
    if (!this.rendered) return;
    const setup = this.read();
    if (JSON.stringify(setup) === JSON.stringify(this.#setup)) return;
    this.#setup = setup;
    this.#result = null;
    this.redraw();
    this.#play();
  }

  protected override shows(): boolean {
    return false;
  }

  protected context(): ForecastContext {
    const result = this.#result;
    if (isRefusal(result)) return { error: t(result.refused, result.data) };
    return result ? chart(result, this.#setup) : { working: true };
  }

  protected override watch(): (() => void)[] {
    this.#setup = this.read();
    this.#play();
    return [() => window.clearTimeout(this.#timer)];
  }

  /** The seed is fixed, so that a change in the figures comes from a change in the forces. */
  #play(): void {
    const games = forecast(this.#setup, seeded(1));
    const work = (): void => {
      const until = performance.now() + SLICE;
      let step = games.next();
      while (!step.done && performance.now() < until) step = games.next();
      if (step.done) return this.#finish(step.value);
      this.element.querySelector("progress")?.setAttribute("value", `${step.value}`);
      this.#timer = window.setTimeout(work);
    };
    window.clearTimeout(this.#timer);
    this.#timer = window.setTimeout(work);
  }

  #finish(result: Forecast | Refusal): void {
    this.#result = result;
    this.redraw();
    for (const { name, wins } of isRefusal(result) ? [] : result.sides) {
      announce(t("DOMINOES.forecast.spoken", { name, share: percent(wins) }));
    }
  }
}

let open: ForecastWindow | undefined;

/** The caller says with `refresh` when `read` may give something new. */
export function openForecast(read: () => Setup): { refresh(): void; close(): Promise<unknown> } {
  open?.close().catch(report);
  open = new ForecastWindow(read);
  open.show();
  return open;
}
