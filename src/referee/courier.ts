import { refuse, type Refusal } from "../rules/game.ts";
import { freshId } from "./ids.ts";
import type { Request } from "./messages.ts";
import type { Tab } from "./ports.ts";

const RESEND_AFTER = 2_000;
const VALID_FOR = 10_000;
/** Time for a write begun at the last moment to arrive. */
const GRACE = 2_000;

interface Errand {
  request: Request;
  json: string;
  answer: Promise<Refusal | null>;
  finish(answer: Refusal | null): void;
}

/** Carries this tab's commands until each is answered or times out. */
export class Courier {
  readonly #errands = new Map<string, Errand>();
  /** The last command that timed out. Trying it again reuses its id, in case it was applied after all. */
  #unanswered: Errand | null = null;

  constructor(
    private readonly tab: Tab,
    private readonly table: string,
    private readonly deliver: (request: Request) => void,
  ) {}

  /** Resolves to null once the command is applied. */
  send(command: { do: string }, seen: number): Promise<Refusal | null> {
    const { tab, table } = this;
    const json = JSON.stringify(command);
    const doubleClicked = [...this.#errands.values()].find((errand) => errand.json === json);
    if (doubleClicked) return doubleClicked.answer;
    if (!tab.gms().length) return Promise.resolve(refuse("DOMINOES.referee.noGm"));

    const again = this.#unanswered?.json === json ? this.#unanswered.request : null;
    const id = again?.id ?? freshId(tab.random);
    const expires = tab.now() + VALID_FOR;
    const request: Request = { type: "request", table, id, seen, expires, command: { ...command } };
    if (again) this.#unanswered = null;

    let stopResending: () => void;
    let finish: Errand["finish"] = () => undefined;
    const answer = new Promise<Refusal | null>((resolve) => {
      finish = (result) => {
        this.#errands.delete(id);
        stopResending();
        stopWaiting();
        resolve(result);
      };
    });
    const errand = { request, json, answer, finish };
    const stopWaiting = tab.after(VALID_FOR + GRACE, () => {
      this.#unanswered = errand;
      finish(refuse("DOMINOES.referee.timeout"));
    });
    const resend = (): void => {
      stopResending = tab.after(RESEND_AFTER, resend);
      this.deliver(request);
    };
    this.#errands.set(id, errand);
    resend();
    return answer;
  }

  answered(id: string, answer: Refusal | null): void {
    if (!answer && this.#unanswered?.request.id === id) this.#unanswered = null;
    this.#errands.get(id)?.finish(answer);
  }

  abandon(answer: Refusal): void {
    for (const errand of this.#errands.values()) errand.finish(answer);
  }
}
