import { refuse, type Refusal } from "../rules/game.ts";
import { freshId } from "./ids.ts";
import type { Behalf, Request } from "./messages.ts";
import type { Tab } from "./ports.ts";

const RESEND_AFTER = 2_000;
const VALID_FOR = 10_000;
/** Time for a write begun at the last moment to arrive. */
const GRACE = 2_000;

const DENIALS_KEPT = 200;

interface Pending {
  json: string;
  answer: Promise<Refusal | null>;
  finish(answer: Refusal | null): void;
}

/** Carries this tab's commands until each is answered or times out. */
export class CommandSender {
  readonly #pending = new Map<string, Pending>();
  /** The ids of commands that timed out. Trying one again reuses its id, in case it is applied after all. */
  readonly #unanswered = new Map<string, string>();
  /** The ids of people's commands that were refused or timed out. A frozen tab may yet apply one. */
  readonly #denied = new Set<string>();

  constructor(
    private readonly tab: Tab,
    private readonly table: string,
    private readonly deliver: (request: Request) => void,
  ) {}

  /** Resolves to null once the command is applied. */
  send(command: { do: string }, seen: number, behalf: Behalf = {}): Promise<Refusal | null> {
    const { tab, table } = this;
    const json = JSON.stringify(command);
    const doubleClicked = [...this.#pending.values()].find((pending) => pending.json === json);
    if (doubleClicked) return doubleClicked.answer;
    if (!tab.gms().length) return Promise.resolve(refuse("DOMINOES.referee.noGm"));

    const id = this.#unanswered.get(json) ?? freshId(tab.noise);
    const expires = tab.now() + VALID_FOR;
    const request: Request = { type: "request", table, id, seen, expires, ...behalf, command: { ...command } };
    this.#denied.delete(id);

    let stopResending: () => void;
    let finish: Pending["finish"] = () => undefined;
    const answer = new Promise<Refusal | null>((resolve) => {
      finish = (result) => {
        this.#pending.delete(id);
        stopResending();
        stopWaiting();
        if (result && !behalf.upkeep) this.#deny(id);
        resolve(result);
      };
    });
    const stopWaiting = tab.after(VALID_FOR + GRACE, () => {
      this.#unanswered.set(json, id);
      finish(refuse("DOMINOES.referee.timeout"));
    });
    const resend = (): void => {
      stopResending = tab.after(RESEND_AFTER, resend);
      this.deliver(request);
    };
    this.#pending.set(id, { json, answer, finish });
    resend();
    return answer;
  }

  answered(id: string, answer: Refusal | null): void {
    const pending = this.#pending.get(id);
    for (const [json, each] of this.#unanswered) {
      if (each !== id) continue;
      const forget = (): boolean => this.#unanswered.delete(json);
      // It was applied after its sender was told to try again, which they may be about to do.
      if (!pending && !answer) this.tab.after(VALID_FOR, forget);
      else forget();
    }
    pending?.finish(answer);
  }

  /** Whether the sender of this command believes that it was not applied. */
  denied(id: string): boolean {
    return this.#denied.has(id);
  }

  #deny(id: string): void {
    this.#denied.add(id);
    const [oldest] = this.#denied;
    if (oldest && this.#denied.size > DENIALS_KEPT) this.#denied.delete(oldest);
  }

  abandon(answer: Refusal): void {
    for (const pending of this.#pending.values()) pending.finish(answer);
  }
}
