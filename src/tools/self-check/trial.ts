import { begin } from "../../referee/decide-request.ts";
import type { HouseCommand } from "../../referee/messages.ts";
import { isRefusal, type GameTypes, type Refusal } from "../../rules/game.ts";
import type { Side } from "../../rules/side.ts";
import { dotted } from "../../foundry/compat.ts";
import type { GameAdapter } from "../../foundry/adapter.ts";
import { tab } from "../../foundry/tab.ts";
import { LocalGame } from "../../foundry/local-game.ts";
import { createEntry, entryOf, journalStore } from "../../foundry/store/journal-store.ts";
import { t } from "../../foundry/text.ts";
import { until } from "./expect.ts";
import { FIGURES, listen, privately, SCRATCH, stops } from "./scratch.ts";

const SETTLES_WITHIN = 15_000;

export const LEFT: Side = { id: "left", name: "ABC", color: "#2f7fd1", users: [] };
export const RIGHT: Side = { id: "right", name: "DEF", color: "#e0662b", users: [] };

export function skirmishSetup(): { sides: Side[]; figures: { id: string; name: string; side: string }[] } {
  return { sides: [LEFT, RIGHT], figures: FIGURES.map(({ id, name, side }) => ({ id, name, side })) };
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
    const begun = begin(adapter.game, setup, { ...tab, by: tab.person(tab.user), world: adapter.world(combat) });
    if (isRefusal(begun)) fail(begun);
    const stored = { ...begun, id: SCRATCH, ...(combat?.id && { combat: combat.id }) };
    await entryOf(SCRATCH)?.delete();
    await createEntry({ stored, batches: {} }, { name: t("DOMINOES.selfCheck.title"), folder: null }, "trial");
    const parts = { adapter: quiet(adapter), screen: {} };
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
