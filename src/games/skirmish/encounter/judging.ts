import { report } from "../../../foundry/text.ts";
import { isRefusal, refuse, type Refusal } from "../../../rules/game.ts";
import type { Setup } from "../../../rules/skirmish/state.ts";
import { judge, type Difficulty, type Verdict } from "./difficulty.ts";

interface Listener {
  progress(share: number): void;
  done(): void;
}

/** Where figures stand, who plays them and what becomes of their sheets is nothing to a forecast with no map. */
function markOf({ options, figures }: Setup, difficulty: Difficulty | undefined): string {
  const forces = figures.map(({ place: _place, hidden: _hidden, owners: _owners, ...figure }) => figure);
  const { confirm: _confirm, hitPoints: _hitPoints, ...rules } = options;
  return JSON.stringify([difficulty, rules, forces]);
}

/** Keeps a verdict in step with an encounter that is being edited. */
export class Judging {
  #mark = "";
  #run = new AbortController();
  #result?: Verdict | Refusal;

  constructor(readonly listener: Listener) {}

  get busy(): boolean {
    return !!this.#mark && !this.#result;
  }

  get verdict(): Verdict | undefined {
    return isRefusal(this.#result) ? undefined : this.#result;
  }

  get refusal(): Refusal | undefined {
    return isRefusal(this.#result) ? this.#result : undefined;
  }

  /** Starts over, if the forces, the rules or the difficulty have changed. */
  follow(setup: Setup, difficulty: Difficulty | undefined): void {
    const mark = markOf(setup, difficulty);
    if (mark === this.#mark) return;
    this.stop();
    this.#mark = mark;
    void this.#judge(setup, difficulty, this.#run.signal);
  }

  stop(): void {
    this.#run.abort();
    this.#run = new AbortController();
    this.#mark = "";
    this.#result = undefined;
  }

  async #judge(setup: Setup, difficulty: Difficulty | undefined, stop: AbortSignal): Promise<void> {
    const onProgress = (share: number): void => this.listener.progress(share);
    const result = await judge(setup, difficulty, { stop, onProgress }).catch((error: unknown) => {
      if (!stop.aborted) report(error);
      return refuse("DOMINOES.forecast.failed");
    });
    if (stop.aborted) return;
    this.#result = result;
    this.listener.done();
  }
}
