import { begin } from "../../referee/decide-request.ts";
import type { HouseCommand } from "../../referee/messages.ts";
import type { Stored } from "../../referee/stored.ts";
import { isRefusal, type GameTypes, type Refusal } from "../../rules/game.ts";
import type { Side } from "../../rules/side.ts";
import { dotted, writeFlags } from "../../foundry/compat.ts";
import type { Mode } from "../../foundry/adapter.ts";
import { tab } from "../../foundry/tab.ts";
import { Table, type TableHost } from "../../foundry/running-game.ts";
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
function quiet<T extends GameTypes>(mode: Mode<T>): Mode<T> {
  return {
    ...mode,
    effects: undefined,
    cards: (entry, table) =>
      mode.cards(entry, table).map((card) => ({
        ...card,
        content: async () => dotted({ ...(await card.content()), ...privately() }),
      })),
  };
}

/** A game with the real referee, under a flag where no other tab and no window finds it. */
export class Trial<T extends GameTypes> {
  private constructor(readonly table: Table<T>) {}

  static async begin<T extends GameTypes>(mode: Mode<T>, host: TableHost, setup: unknown): Promise<Trial<T>> {
    const world = mode.world(host.documentName === "Combat" ? host : null);
    const begun = begin(mode.game, setup, { ...tab, by: tab.person(tab.user), world });
    if (isRefusal(begun)) fail(begun);
    return Trial.#open(quiet(mode), host, { ...begun, id: SCRATCH }, begun.claim);
  }

  static async #open<T extends GameTypes>(
    mode: Mode<T>,
    host: TableHost,
    stored: Stored,
    claim?: string,
  ): Promise<Trial<T>> {
    await writeFlags(host, { trial: stored }, [], { render: false });
    const table = new Table(mode, host, stored, claim, "trial");
    const { desk } = table;
    desk.refresh();
    listen(`update${host.documentName}`, (updated) => {
      if (updated === host) desk.refresh();
    });
    listen("createCards", () => desk.follow());
    stops.push(() => desk.leave());
    return new Trial(table);
  }

  async send(command: T["command"] | HouseCommand): Promise<void> {
    const refusal = await this.table.desk.send(command);
    if (refusal) fail(refusal);
  }

  /** Waits until all that follows from the game has been written. */
  async settled(): Promise<void> {
    const { desk } = this.table;
    await until(() => !desk.busy, SETTLES_WITHIN);
    if (desk.busy) throw new Error(t("DOMINOES.selfCheck.restless"));
  }

  /** As with a real game, the encounter goes first, and the game is then closed on a journal entry. */
  async endCombat(): Promise<void> {
    await this.settled();
    const { combat, desk, host, mode, reading } = this.table;
    await host.delete();
    desk.leave();
    const stored = { ...reading.stored, tokens: combat?.combatants.contents.flatMap(({ token }) => token?.uuid ?? []) };
    const archived = await Trial.#open(mode, await stageJournal(), stored, stored.claim);
    await archived.send({ do: "close" });
    await archived.settled();
    archived.table.desk.leave();
  }
}
