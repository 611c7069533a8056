import * as v from "valibot";
import type { RunningGame } from "../../foundry/running-game.ts";
import { t } from "../../foundry/text.ts";
import { scopesOfWorld } from "../../foundry/world-keys.ts";
import { confirmed } from "../shared/confirm.ts";
import { saveRecoveryFile } from "./recovery.ts";

/** How long the players' browsers are given to fetch a new key, in milliseconds. */
const GRACE = 8_000;

/** A lost briefing stops no game, so it gets only the quiet button. So does a game whose offer was declined. */
export type Offer = "row" | "button" | null;

function storageKey(): string {
  return `dominoes.declined.${game.world.id}`;
}

/** The scopes for which a recovery file is not to be offered again. */
function declinedScopes(): string[] {
  const stored = v.fallback(v.pipe(v.string(), v.parseJson(), v.array(v.string())), []);
  return v.parse(stored, localStorage.getItem(storageKey()));
}

function noteDeclined(scope: string): void {
  const current = scopesOfWorld();
  const others = declinedScopes().filter((each) => current.has(each));
  localStorage.setItem(storageKey(), JSON.stringify([...others, scope]));
}

/** For the secrets that belong to no game, and so have no bar. Each browser asks once. */
export async function offerRecoveryFile(scope: string): Promise<void> {
  if (declinedScopes().includes(scope)) return;
  noteDeclined(scope);
  if (await confirmed("DOMINOES.secrets.save", t("DOMINOES.secrets.worldOffer"))) saveRecoveryFile();
}

export function forgetDeclinedOffers(): void {
  localStorage.removeItem(storageKey());
}

/** Decides when a GM is offered a recovery file. */
export class RecoveryOffer {
  /** The parts that this browser alone holds, and whether their grace has passed. */
  #waits = new Map<string, { over: boolean }>();
  /** In case the storage is full. */
  readonly #declined = new Set<string>();

  constructor(private readonly redraw: () => void) {}

  of({ id, secrets }: RunningGame): Offer {
    if (!game.user.isGM) return null;
    const parts = secrets.alone.map(({ side, needed }) => {
      const name = JSON.stringify([id, side, needed]);
      return { name, needed, wait: this.#waits.get(name) ?? this.#beginWait() };
    });
    this.#waits = new Map(parts.map(({ name, wait }) => [name, wait]));
    const due = parts.filter(({ wait }) => wait.over);
    if (!due.length) return null;
    const declined = this.#declined.has(id) || declinedScopes().includes(id);
    return !declined && due.some(({ needed }) => needed) ? "row" : "button";
  }

  decline({ id }: RunningGame): void {
    this.#declined.add(id);
    this.redraw();
    noteDeclined(id);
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
