import type { RunningGame } from "../../foundry/running-game.ts";
import { t } from "../../foundry/text.ts";
import { confirmed } from "../shared/confirm.ts";
import { decline, isDeclined } from "./declined.ts";
import { saveRecoveryFile } from "./recovery.ts";

/** How long the players' browsers are given to fetch a new key, in milliseconds. */
const GRACE = 8_000;
const OFFER = "offer";

/** A lost briefing stops no game, so it gets only the quiet button. So does a game whose offer was declined. */
export type Offer = "row" | "button" | null;

/** For the secrets that belong to no game, and so have no bar. Each browser asks once. */
export async function offerRecoveryFile(scope: string): Promise<void> {
  if (isDeclined(scope, OFFER)) return;
  decline(scope, OFFER);
  if (await confirmed("DOMINOES.secrets.save", t("DOMINOES.secrets.worldOffer"))) saveRecoveryFile();
}

/** Decides when a GM is offered a recovery file. */
export class RecoveryOffer {
  /** The parts that this browser alone holds, and whether their grace has passed. */
  #waits = new Map<string, { over: boolean }>();

  constructor(private readonly redraw: () => void) {}

  of({ id, secrets }: RunningGame): Offer {
    if (!game.user.isGM) return null;
    const parts = secrets.alone.map(({ side, briefing }) => {
      const name = JSON.stringify([id, side, briefing]);
      return { name, briefing, wait: this.#waits.get(name) ?? this.#beginWait() };
    });
    this.#waits = new Map(parts.map(({ name, wait }) => [name, wait]));
    const due = parts.filter(({ wait }) => wait.over);
    if (!due.length) return null;
    return due.every(({ briefing }) => briefing) || isDeclined(id, OFFER) ? "button" : "row";
  }

  decline({ id }: RunningGame): void {
    decline(id, OFFER);
    this.redraw();
  }

  #beginWait(): { over: boolean } {
    const wait = { over: false };
    setTimeout(() => {
      wait.over = true;
      if ([...this.#waits.values()].includes(wait)) this.redraw();
    }, GRACE);
    return wait;
  }
}
