import { redrawGames } from "../../../foundry/registry.ts";
import type { RunningGame } from "../../../foundry/running-game.ts";
import { report } from "../../../foundry/text.ts";
import type { Script } from "./script.ts";

/** Results wait no longer than this for the code that shows them. */
const LOAD_WITHIN = 3000;

/** How far a show has got. A new object at each change. */
export interface Progress {
  /** The pieces whose tiles lie face up. */
  turned: ReadonlySet<string>;
  /** The pieces whose results are yet to land. */
  veiled: ReadonlySet<string>;
}

let current: Show | undefined;

/** One reveal, as it is being shown on this screen. The game itself has moved on, and never waits for it. */
export class Show {
  progress: Progress;
  readonly #ending = new AbortController();
  /** Aborted when the show ends, for whatever reason. */
  readonly signal = this.#ending.signal;

  constructor(
    readonly running: RunningGame,
    /** The pieces that get a result. */
    readonly targets: string[],
  ) {
    this.progress = { turned: new Set(), veiled: new Set(targets) };
  }

  turn(pieces: string[]): void {
    this.#advance({ turned: new Set([...this.progress.turned, ...pieces]) });
  }

  land(pieces: string[]): void {
    this.#advance({ veiled: new Set([...this.progress.veiled].filter((id) => !pieces.includes(id))) });
  }

  onEnd(then: () => void): void {
    this.signal.addEventListener("abort", then);
  }

  readonly end = (): void => {
    if (current !== this) return;
    current = undefined;
    this.#ending.abort();
    redrawGames(this.running);
  };

  #advance(change: Partial<Progress>): void {
    this.progress = { ...this.progress, ...change };
    redrawGames(this.running);
  }
}

/** A screen shows one reveal at a time. */
export function currentShow(): Show | undefined {
  return current;
}

export function showOf(running: RunningGame | undefined): Show | undefined {
  return current?.running === running ? current : undefined;
}

/** Whether anyone is there to watch, and wants to. */
export function showsWanted(): boolean {
  if (!canvas.ready || document.hidden || game.settings.get("dominoes", "reveal") === "instant") return false;
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

async function perform(show: Show, loadScript: () => Promise<Script>): Promise<void> {
  const tooSlow = setTimeout(show.end, LOAD_WITHIN);
  const [{ prepare }, script] = await Promise.all([import("./play.ts"), loadScript()]);
  const play = await prepare(show, script);
  clearTimeout(tooSlow);
  if (!show.signal.aborted) play();
}

/** Veils the results of `targets` at once, and shows them as soon as the script and the stage have loaded. */
export function beginShow(running: RunningGame, targets: string[], loadScript: () => Promise<Script>): Show {
  current?.end();
  const show = new Show(running, targets);
  current = show;
  perform(show, loadScript).catch((error: unknown) => {
    show.end();
    report(error);
  });
  return show;
}
