import { begin } from "../../referee/decide-request.ts";
import type { HouseCommand } from "../../referee/messages.ts";
import type { Stored } from "../../referee/stored.ts";
import { isRefusal, type GameTypes, type Refusal } from "../../rules/game.ts";
import type { Side } from "../../rules/side.ts";
import { dotted, writeFlags } from "../../foundry/compat.ts";
import type { GameAdapter } from "../../foundry/adapter.ts";
import { tab } from "../../foundry/tab.ts";
import { RunningGame, type TableHost } from "../../foundry/running-game.ts";
import { t } from "../../foundry/text.ts";
import { until } from "./expect.ts";
import { FIGURES, listen, privately, SCRATCH, stageJournal, stops } from "./scratch.ts";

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
  private constructor(readonly running: RunningGame<T>) {}

  static async begin<T extends GameTypes>(adapter: GameAdapter<T>, host: TableHost, setup: unknown): Promise<Trial<T>> {
    const world = adapter.world(host.documentName === "Combat" ? host : null);
    const begun = begin(adapter.game, setup, { ...tab, by: tab.person(tab.user), world });
    if (isRefusal(begun)) fail(begun);
    return Trial.#open(quiet(adapter), host, { ...begun, id: SCRATCH }, begun.claim);
  }

  static async #open<T extends GameTypes>(
    adapter: GameAdapter<T>,
    host: TableHost,
    stored: Stored,
    claim?: string,
  ): Promise<Trial<T>> {
    await writeFlags(host, { trial: stored }, [], { render: false });
    const running = new RunningGame(adapter, host, stored, claim, "trial");
    const { replica } = running;
    replica.refresh();
    listen(`update${host.documentName}`, (updated) => {
      if (updated === host) replica.refresh();
    });
    listen("createCards", () => replica.follow());
    stops.push(() => replica.leave());
    return new Trial(running);
  }

  async send(command: T["command"] | HouseCommand): Promise<void> {
    const refusal = await this.running.replica.send(command);
    if (refusal) fail(refusal);
  }

  /** Waits until all that follows from the game has been written. */
  async settled(): Promise<void> {
    const { replica } = this.running;
    await until(() => !replica.busy, SETTLES_WITHIN);
    if (replica.busy) throw new Error(t("DOMINOES.selfCheck.restless"));
  }

  /** As with a real game, the encounter goes first, and the game is then closed on a journal entry. */
  async endCombat(): Promise<void> {
    await this.settled();
    const { combat, replica, host, adapter, reading } = this.running;
    await host.delete();
    replica.leave();
    const stored = { ...reading.stored, tokens: combat?.combatants.contents.flatMap(({ token }) => token?.uuid ?? []) };
    const archived = await Trial.#open(adapter, await stageJournal(), stored, stored.claim);
    await archived.send({ do: "close" });
    await archived.settled();
    archived.running.replica.leave();
  }
}
