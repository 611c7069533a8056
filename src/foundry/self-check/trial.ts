import { derivedId } from "../../referee/ids.ts";
import { begin } from "../../referee/judge.ts";
import { isRefusal, type Refusal } from "../../rules/game.ts";
import { dotted, writeFlags } from "../gaps.ts";
import type { Mode } from "../mode.ts";
import { tab } from "../tab.ts";
import { Table } from "../table.ts";
import { t } from "../text.ts";
import type { Probe } from "./probes.ts";
import { listen, privately, SCRATCH, scratchStacks, stops } from "./scratch.ts";

interface Script {
  setup: unknown;
  /** A string such as `$view.turn` stands for that property of the table, and `$user` for this user's id. */
  commands: object[];
  /** The combatants whose statuses do not hang on the luck of the draw. */
  watch: string[];
}

function fail({ refused, data }: Refusal): never {
  throw new Error(t(refused, data));
}

/** Plays a script through the real referee. Its cards are whispered, and it runs none of the GM's macros. */
export function trialOf(mode: Mode): Probe {
  const quiet: Mode = {
    ...mode,
    effects: undefined,
    cards: (entry, table) =>
      mode.cards(entry, table).map((card) => ({
        ...card,
        content: async () => dotted({ ...(await card.content()), ...privately() }),
      })),
  };
  return async (combat, { setup, commands, watch }: Script) => {
    const begun = begin(mode.game, setup, { ...tab, by: tab.person(tab.user), world: mode.world(combat) });
    const trial = { ...(isRefusal(begun) ? fail(begun) : begun), id: SCRATCH };
    const host = (mode.game.name === "synergy" && game.journal.get(SCRATCH)) || combat;
    await writeFlags(host, { trial });
    const table = new Table(quiet, host, trial, trial.claim, "trial");
    const { desk } = table;
    desk.refresh();
    listen(`update${host.documentName}`, (updated) => updated === host && desk.refresh());
    listen("createCards", () => desk.follow());
    stops.push(() => desk.leave());

    const fill = (_key: string, value: unknown): unknown => {
      if (value === "$user") return tab.user;
      return typeof value === "string" && value[0] === "$" ? foundry.utils.getProperty(table, value.slice(1)) : value;
    };
    for (const command of commands) {
      const refusal = await desk.send(JSON.parse(JSON.stringify(command), fill));
      if (refusal) fail(refusal);
    }
    const plan = mode.game.tracker(table.state);
    const cards = table.entries.flatMap((entry) => mode.cards(entry, table));
    return () => ({
      unposted: cards.filter(({ key }) => !game.messages.has(derivedId(SCRATCH, key))).length,
      tiles: scratchStacks()
        .list()
        .flatMap((stack) => stack.cards.filter(({ drawn }) => !drawn)).length,
      tracked: !plan || (combat.round === plan.round && combat.combatant?.id === plan.acted.at(-1)),
      statuses: watch.map((id) => {
        const statuses = combat.combatants.get(id)?.actor?.statuses ?? new Set();
        return statuses.has(CONFIG.specialStatusEffects.DEFEATED) ? "defeated" : [...statuses].join();
      }),
    });
  };
}
