import { breather } from "../../../foundry/breather.ts";
import { tokensOf, type SetupDraft } from "../../../foundry/encounter/setup-draft.ts";
import { report, t, templatePath } from "../../../foundry/text.ts";
import { DEFAULT_LEVEL } from "../../../rules/conduct.ts";
import { isRefusal, refuse, type Refusal } from "../../../rules/game.ts";
import { seeded } from "../../../rules/random.ts";
import { forecast } from "../../../rules/skirmish/forecast.ts";
import type { Setup } from "../../../rules/skirmish/state.ts";
import { forecastOnMap, MAP_GAMES } from "../../../rules/skirmish/table/forecast.ts";
import type { Layout } from "../../../rules/skirmish/table/known-field.ts";
import { tally, type Forecast, type Played } from "../../../rules/skirmish/tally.ts";
import { announce } from "../../../ui/shared/announce.ts";
import { DominoesWindow, type Actions } from "../../../ui/shared/window.ts";
import { layoutAround } from "../documents/layout.ts";
import { setupOf } from "../documents/start.ts";
import { chart, percent, type Chart } from "./forecast-chart.ts";

/** It is fixed, so that a change in the figures comes from a change in the set-up. */
const SEED = 1;
/** While games are played on the map, the chart is drawn anew after so many. */
const CHART_EVERY = 20;
const KINDS = ["map", "open"] as const;

interface ForecastContext {
  kinds: { kind: Forecast["kind"]; label: string; chosen: boolean }[];
  caveat: string;
  error?: string;
  chart?: Chart;
  stopped: boolean;
  /** Null once all the games have been played. */
  progress: { value: number; text: string } | null;
}

/** The opponent stands in for people at its best level. */
function subjectOf(draft: SetupDraft): { setup: Setup; layout: Layout | null } {
  const setup = setupOf(draft, null);
  const sides = setup.sides.map((side) => (side.auto ? side : { ...side, level: DEFAULT_LEVEL }));
  const [token] = draft.sides.flatMap(tokensOf);
  return { setup: { ...setup, sides }, layout: layoutAround(token) };
}

class ForecastWindow extends DominoesWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["dominoes-forecast"],
    window: { title: "DOMINOES.forecast.title", icon: "fa-solid fa-chart-simple" },
    position: { width: 500, top: 70, left: 560 },
  };
  static override PARTS = { chart: { template: templatePath("skirmish/forecast") } };

  #setup: Setup;
  #layout: Layout | null;
  #wanted: Forecast["kind"] = "map";
  /** The games on the map so far. */
  #played: Played[] = [];
  #result: Forecast | Refusal | null = null;
  #run = new AbortController();

  protected override readonly actions: Actions = {
    kind: ({ kind }) => {
      this.#wanted = kind === "open" ? "open" : "map";
      this.#startOver();
    },
    stop: () => {
      this.#run.abort();
      this.redraw();
    },
    resume: () => this.#play(),
  };

  constructor(readonly read: () => SetupDraft) {
    super();
    const { setup, layout } = subjectOf(read());
    this.#setup = setup;
    this.#layout = layout;
  }

  /** Starts over, if the forces, the rules or the map are no longer those that were played. */
  refresh(): void {
    if (!this.rendered) return;
    const { setup, layout } = subjectOf(this.read());
    if (layout?.terrain === this.#layout?.terrain && JSON.stringify(setup) === JSON.stringify(this.#setup)) return;
    this.#setup = setup;
    this.#layout = layout;
    this.#startOver();
  }

  get #kind(): Forecast["kind"] {
    return this.#layout ? this.#wanted : "open";
  }

  protected override shows(): boolean {
    return false;
  }

  protected context(): ForecastContext {
    const kind = this.#kind;
    const soFar = this.#played.length ? tally("map", this.#setup, this.#played) : null;
    const result = this.#result ?? soFar;
    const offered = this.#layout ? KINDS : [];
    const context: ForecastContext = {
      kinds: offered.map((each) => ({ kind: each, label: t(`DOMINOES.forecast.kind.${each}`), chosen: each === kind })),
      caveat: t(`DOMINOES.forecast.caveat.${kind}`),
      stopped: this.#run.signal.aborted,
      progress: this.#result ? null : { value: this.#played.length / MAP_GAMES, text: this.#progressText() },
    };
    if (isRefusal(result)) return { ...context, error: t(result.refused, result.data) };
    return result ? { ...context, chart: chart(result, this.#setup) } : context;
  }

  protected override watch(): (() => void)[] {
    this.#play();
    return [() => this.#run.abort()];
  }

  #progressText(): string {
    if (this.#kind === "open") return t(`DOMINOES.forecast.${this.#run.signal.aborted ? "stopped" : "working"}`);
    return t("DOMINOES.forecast.progress", { played: this.#played.length, games: MAP_GAMES });
  }

  #showProgress(share: number): void {
    this.element.querySelector("progress")?.setAttribute("value", `${share}`);
    this.element.querySelector("[data-progress]")?.replaceChildren(this.#progressText());
  }

  #startOver(): void {
    this.#played = [];
    this.#result = null;
    this.#play();
  }

  #play(): void {
    this.#run.abort();
    this.#run = new AbortController();
    const { signal } = this.#run;
    const layout = this.#kind === "map" && this.#layout;
    const playing = layout ? this.#playOnMap(layout, signal) : this.#playInTheOpen(signal);
    playing.then(
      (result) => this.#finish(result),
      (error: unknown) => {
        if (signal.aborted) return;
        report(error);
        this.#finish(refuse("DOMINOES.forecast.failed"));
      },
    );
    if (this.rendered) this.redraw();
  }

  #playOnMap(layout: Layout, stop: AbortSignal): Promise<Forecast | Refusal> {
    const onGame = (played: Played[]): void => {
      this.#played = [...played];
      this.#showProgress(played.length / MAP_GAMES);
      if (played.length % CHART_EVERY === 0) this.redraw();
    };
    const run = { games: MAP_GAMES, seed: SEED, from: this.#played, pause: breather(stop), onGame };
    return forecastOnMap({ setup: this.#setup, layout }, run);
  }

  async #playInTheOpen(stop: AbortSignal): Promise<Forecast | Refusal> {
    const pause = breather(stop);
    const games = forecast(this.#setup, seeded(SEED));
    let step = games.next();
    while (!step.done) {
      const breath = pause();
      if (breath) {
        await breath;
        this.#showProgress(step.value);
      }
      step = games.next();
    }
    return step.value;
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
export function openForecast(read: () => SetupDraft): { refresh(): void; close(): Promise<unknown> } {
  open?.close().catch(report);
  open = new ForecastWindow(read);
  open.show();
  return open;
}
