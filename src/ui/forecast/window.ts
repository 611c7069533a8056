import { breather } from "../../foundry/breather.ts";
import { report, t, templatePath } from "../../foundry/text.ts";
import { MAP_GAMES, type Run } from "../../rules/forecast/run.ts";
import { tally, type Forces, type Forecast, type Played } from "../../rules/forecast/tally.ts";
import { isRefusal, refuse, type Refusal } from "../../rules/game.ts";
import { seeded, type Random } from "../../rules/random.ts";
import { announce } from "../shared/announce.ts";
import { DominoesWindow, type Actions } from "../shared/window.ts";
import { chart, type Chart } from "./chart.ts";

/** It is fixed, so that a change in the figures comes from a change in the set-up. */
const SEED = 1;
/** While games are played on the map, the chart is drawn anew after so many. */
const CHART_EVERY = 20;
const NO_MAP = refuse("DOMINOES.forecast.noMap");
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

/** A set-up, and the ways in which it can be played. */
export interface Subject {
  game: "skirmish" | "orders";
  forces: Forces;
  /** While each of these stays the same, so does the forecast. */
  marks: unknown[];
  onMap?: (run: Run) => Promise<Forecast | Refusal>;
  /** It yields its progress, from 0 to 1. */
  inTheOpen?: (random: Random) => Generator<number, Forecast | Refusal>;
}

export interface OpenForecast {
  /** Says that the set-up may have changed. */
  refresh(): void;
  close(): Promise<unknown>;
}

class ForecastWindow extends DominoesWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["dominoes-forecast"],
    window: { title: "DOMINOES.forecast.title", icon: "fa-solid fa-chart-simple" },
    position: { width: 500, top: 70, left: 560 },
  };
  static override PARTS = { chart: { template: templatePath("shared/forecast") } };

  #subject: Subject;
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

  constructor(readonly read: () => Subject) {
    super();
    this.#subject = read();
  }

  /** Starts over, if the forces, the rules or the map are no longer those that were played. */
  refresh(): void {
    if (!this.rendered) return;
    const subject = this.read();
    if (subject.marks.every((mark, index) => mark === this.#subject.marks[index])) return;
    this.#subject = subject;
    this.#startOver();
  }

  get #kind(): Forecast["kind"] {
    return this.#subject.onMap ? this.#wanted : "open";
  }

  protected override shows(): boolean {
    return false;
  }

  protected context(): ForecastContext {
    const kind = this.#kind;
    const { game, forces, onMap, inTheOpen } = this.#subject;
    const soFar = this.#played.length ? tally("map", forces, this.#played) : null;
    const result = this.#result ?? soFar;
    const offered = onMap && inTheOpen ? KINDS : [];
    const context: ForecastContext = {
      kinds: offered.map((each) => ({ kind: each, label: t(`DOMINOES.forecast.kind.${each}`), chosen: each === kind })),
      caveat: t(`DOMINOES.forecast.caveat.${kind === "open" ? kind : game}`),
      stopped: this.#run.signal.aborted,
      progress: this.#result ? null : { value: this.#played.length / MAP_GAMES, text: this.#progressText() },
    };
    if (isRefusal(result)) return { ...context, error: t(result.refused, result.data) };
    return result ? { ...context, chart: chart(result, forces, game) } : context;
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
    const playing = this.#kind === "map" ? this.#playOnMap(signal) : this.#playInTheOpen(signal);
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

  async #playOnMap(stop: AbortSignal): Promise<Forecast | Refusal> {
    const onGame = (played: Played[]): void => {
      this.#played = [...played];
      this.#showProgress(played.length / MAP_GAMES);
      if (played.length % CHART_EVERY === 0) this.redraw();
    };
    const run = { games: MAP_GAMES, seed: SEED, from: this.#played, pause: breather(stop), onGame };
    return this.#subject.onMap?.(run) ?? NO_MAP;
  }

  async #playInTheOpen(stop: AbortSignal): Promise<Forecast | Refusal> {
    const pause = breather(stop);
    const games = this.#subject.inTheOpen?.(seeded(SEED));
    if (!games) return NO_MAP;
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
      announce(t("DOMINOES.forecast.spoken", { name, share: t.percent(wins) }));
    }
  }
}

let open: ForecastWindow | undefined;

export function showForecast(read: () => Subject): OpenForecast {
  open?.close().catch(report);
  open = new ForecastWindow(read);
  open.show();
  return open;
}
