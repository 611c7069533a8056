import { gamesOf, onGames, redrawGames } from "../../foundry/registry.ts";
import type { RunningGame } from "../../foundry/running-game.ts";
import { tab } from "../../foundry/tab.ts";
import { report } from "../../foundry/text.ts";
import type { GameTypes, Outline } from "../../rules/game.ts";
import { showOf } from "../fight/reveal/show.ts";
import { opponentPaused, paceDelay } from "./pace.ts";

/** How the module plays one wargame. */
export interface Conduct<T extends GameTypes> {
  rules: Outline<T>;
  /** Whether play waits for a side that the module runs. */
  isWaitedFor(running: RunningGame<T>): boolean;
  /** Whether the next step is one that nobody sees, and so keeps to no pace and goes on while Foundry is paused. */
  isUnseen?(running: RunningGame<T>): boolean;
  /** How long the table is left as it is before the next step, in steps' time. */
  lull(running: RunningGame<T>): number;
  /** Plays one step, and says whether to go on. */
  play(running: RunningGame<T>): Promise<boolean>;
}

/** Plays the module's sides in the referee's tab. It keeps nothing of a game, so any tab can carry on. */
export class Autoplay<T extends GameTypes> {
  /** The games whose next step has been set going, and those in which a step is being played. */
  readonly #stepping = new WeakSet<RunningGame>();
  readonly #playing = new WeakSet<RunningGame>();

  constructor(private readonly conduct: Conduct<T>) {}

  watch(): void {
    onGames(() => this.run());
    Hooks.on("pauseGame", () => redrawGames());
  }

  /** Sets the next step going in each game that waits for one. */
  run(): void {
    for (const running of gamesOf(this.conduct.rules)) {
      if (this.#stepping.has(running) || !this.#isDue(running)) continue;
      this.#stepping.add(running);
      tab.after(paceDelay() * this.conduct.lull(running), () => void this.#stepIfDue(running).catch(report));
    }
  }

  /** Plays one step now, and says whether it did. */
  async step(running: RunningGame<T>): Promise<boolean> {
    if (!this.#isWaitedFor(running) || this.#playing.has(running)) return false;
    this.#playing.add(running);
    return this.conduct.play(running).finally(() => this.#playing.delete(running));
  }

  #isWaitedFor(running: RunningGame<T>): boolean {
    return running.inPlay && this.conduct.isWaitedFor(running);
  }

  #isDue(running: RunningGame<T>): boolean {
    if (!running.referees || !this.#isWaitedFor(running)) return false;
    if (this.conduct.isUnseen?.(running)) return true;
    return !tab.paused() && !showOf(running) && !opponentPaused(running);
  }

  /** The game may have moved on during the pause. */
  async #stepIfDue(running: RunningGame<T>): Promise<void> {
    let goOn: boolean;
    try {
      goOn = !this.#isDue(running) || (await this.step(running));
    } finally {
      this.#stepping.delete(running);
    }
    if (goOn) this.run();
  }
}
