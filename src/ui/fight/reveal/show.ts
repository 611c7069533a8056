import { redrawGames } from "../../../foundry/registry.ts";
import type { RunningGame } from "../../../foundry/running-game.ts";
import { report } from "../../../foundry/text.ts";
import type { Performance, Script } from "./script.ts";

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
export class Show implements Performance {
  progress: Progress;
  readonly #ending = new AbortController();
  readonly signal = this.#ending.signal;

  constructor(
    readonly running: RunningGame,
    /** The pieces that get a result. */
    targets: string[],
    /** The combatants that are kept as they were while these pieces await their results. */
    private readonly combatantsOf = (veiled: ReadonlySet<string>): string[] => [...veiled],
  ) {
    this.progress = { turned: new Set(), veiled: new Set(targets) };
  }

  get veiledCombatants(): string[] {
    return this.combatantsOf(this.progress.veiled);
  }

  /** Veils the results at once, and shows them as soon as the script and the stage have loaded. */
  begin(loadScript: () => Promise<Script>): void {
    replaceShow(this);
    this.#perform(loadScript).catch((error: unknown) => {
      this.end();
      report(error);
    });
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
    if (this.signal.aborted) return;
    if (current === this) current = undefined;
    this.#ending.abort();
    redrawGames(this.running);
  };

  async #perform(loadScript: () => Promise<Script>): Promise<void> {
    const tooSlow = setTimeout(this.end, LOAD_WITHIN);
    const [{ prepare }, script] = await Promise.all([import("./play.ts"), loadScript()]);
    const play = await prepare(this, script);
    clearTimeout(tooSlow);
    if (!this.signal.aborted) play();
  }

  #advance(change: Partial<Progress>): void {
    this.progress = { ...this.progress, ...change };
    redrawGames(this.running);
  }
}

/** The new show is in place before the old one ends, so that nothing is drawn unveiled between the two. */
function replaceShow(show: Show): void {
  const earlier = current;
  current = show;
  earlier?.end();
}

/** A screen shows one reveal at a time. */
export function currentShow(): Show | undefined {
  return current;
}

export function showOf(running: RunningGame | undefined): Show | undefined {
  return current?.running === running ? current : undefined;
}

/** Calls `then` once no reveal of this game is being shown: at once, if none is. */
export function afterShow(running: RunningGame, then: () => void): void {
  const show = showOf(running);
  if (show) show.onEnd(then);
  else then();
}

/** Whether anyone is there to watch, and wants to. */
export function showsWanted(): boolean {
  if (!canvas.ready || document.hidden || game.settings.get("dominoes", "reveal") === "instant") return false;
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}
