import { begin } from "../../referee/decide-request.ts";
import { derivedId } from "../../referee/ids.ts";
import type { HouseCommand } from "../../referee/messages.ts";
import { isRefusal, type GameTypes, type Refusal } from "../../rules/game.ts";
import type { Side } from "../../rules/side.ts";
import { dotted } from "../compat.ts";
import type { GameAdapter } from "../adapter.ts";
import { tab } from "../tab.ts";
import { LocalGame } from "../local-game.ts";
import { createEntry, entryOf, journalStore } from "../store/journal-store.ts";
import { t } from "../text.ts";
import { expectSame, until } from "./expect.ts";
import { listen, privately, SCRATCH, scratchStacks, stops } from "./scratch.ts";

const SETTLES_WITHIN = 15_000;

export const LEFT: Side = { id: "left", name: "ABC", color: "#2f7fd1", users: [] };
export const RIGHT: Side = { id: "right", name: "DEF", color: "#e0662b", users: [] };

/** The first of what a game offers, which depends on the draw. */
export function first<Choice>(choices: Choice[] = []): Choice {
  const [choice] = choices;
  if (choice === undefined) throw new Error(t("DOMINOES.selfCheck.noMove"));
  return choice;
}

function fail({ refused, data }: Refusal): never {
  throw new Error(t(refused, data));
}

/** Its cards are whispered, and it runs none of the GM's macros. */
function quiet<T extends GameTypes>(adapter: GameAdapter<T>): GameAdapter<T> {
  return {
    ...adapter,
    effects: undefined,
    cards: (entry, running) =>
      adapter.cards(entry, running).map((card) => ({
        ...card,
        content: async () => dotted({ ...(await card.content()), ...privately() }),
      })),
  };
}

/** A game with the real referee, under a flag where no other tab and no window finds it. */
export class Trial<T extends GameTypes> {
  private constructor(readonly running: LocalGame<T>) {}

  static async begin<T extends GameTypes>(
    adapter: GameAdapter<T>,
    combat: Combat.Implementation | null,
    setup: unknown,
  ): Promise<Trial<T>> {
    const begun = begin(adapter.game, setup, {
      ...tab,
      by: tab.person(tab.user),
      world: adapter.world(combat),
    });
    if (isRefusal(begun)) fail(begun);
    const stored = { ...begun, id: SCRATCH, ...(combat?.id && { combat: combat.id }) };
    await entryOf(SCRATCH)?.delete();
    await createEntry({ stored, batches: {} }, { name: t("DOMINOES.selfCheck.title"), folder: null }, "trial");
    const parts = { outline: adapter.game, loadAdapter: () => Promise.resolve(quiet(adapter)), screen: {} };
    const running = new LocalGame(parts, journalStore(SCRATCH, "trial"), stored, stored.claim);
    const { replica } = running;
    replica.refresh();
    const entry = entryOf(SCRATCH);
    listen("updateJournalEntry", (updated) => {
      if (updated === entry) replica.refresh();
    });
    listen("createCards", () => replica.follow());
    stops.push(() => replica.leave());
    return new Trial(running);
  }

  async send(command: T["command"] | HouseCommand): Promise<void> {
    const refusal = await this.running.request(command);
    if (refusal) fail(refusal);
  }

  /** Waits until all that follows from the game has been written. */
  async settled(): Promise<void> {
    const { replica } = this.running;
    await until(() => !replica.busy, SETTLES_WITHIN);
    if (replica.busy) throw new Error(t("DOMINOES.selfCheck.restless"));
  }

  /** As with a real game, the encounter goes first, and the referee then closes the game. */
  async endCombat(): Promise<void> {
    await this.settled();
    const { combat, replica } = this.running;
    await combat?.delete();
    replica.follow();
    await this.settled();
    replica.leave();
  }
}

/** Compares the chat, the card stacks and the tracker with the game. A finished game leaves no initiatives. */
export async function expectFollowed<T extends GameTypes>(trial: Trial<T>, tiles: number): Promise<void> {
  await trial.settled();
  const { combat, entries, parts, inPlay, state } = trial.running;
  const adapter = await parts.loadAdapter();
  const cards = entries.flatMap((entry) => adapter.cards(entry, trial.running));
  const owed = cards.filter(({ onlyIfPosted }) => !onlyIfPosted);
  const unposted = owed.filter(({ key }) => !game.messages.has(derivedId(SCRATCH, key))).length;
  const stacks = scratchStacks().list();
  const stacked = stacks.flatMap((stack) => stack.cards.filter(({ drawn }) => !drawn));
  const plan = inPlay && adapter.game.tracker(state);
  const givenBack = !combat?.combatants.some(({ initiative }) => initiative !== null);
  const tracked = plan ? combat?.round === plan.round && combat.combatant?.id === plan.acted.at(-1) : givenBack;
  expectSame({ unposted, tiles: stacked.length, tracked }, { unposted: 0, tiles, tracked: true });
}
