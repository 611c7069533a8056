import type { Play } from "../../api-types.ts";
import { isRefusal, type Refusal } from "../../rules/game.ts";
import type { SynergyEvent } from "../../rules/synergy/events.ts";
import { synergy, type Synergy } from "../../rules/synergy/game.ts";
import { callHook } from "../public.ts";
import type { Mode } from "../mode.ts";
import { startTable } from "../tables.ts";
import { renderTemplate, warn } from "../text.ts";
import { cardsFor, sentence, type Rolled } from "./cards.ts";
import { synergyTable, type SynergyTable } from "./table.ts";
import { firings, tileEvents } from "./tile-events.ts";

export function playOf(rolled: Rolled, kind: Play["kind"], user: string): Play {
  const { tile, natural, synergy, modifier, total, outcome, link, label = "" } = rolled;
  return { kind, user, tile, host: link?.host ?? null, natural, synergy, modifier, total, outcome, label };
}

export function playsIn(events: SynergyEvent[], by: string): Play[] {
  return events.flatMap((event) => {
    if (event.type === "played") return playOf(event, "play", event.user ?? by);
    return event.type === "shattered" ? playOf(event, "shatter", by) : [];
  });
}

export const synergyMode: Mode<Synergy> = {
  game: synergy,
  world: () => ({ users: game.users.map(({ id, name }) => ({ id, name })), tileEvents: tileEvents() }),
  cards: cardsFor,
  effects: ({ events }) => events.flatMap((event) => (event.type === "fired" ? firings(event) : [])),
  witness({ events, by }) {
    for (const play of playsIn(events, by)) callHook("dominoes.play", play);
  },
  report(entries, { view }) {
    const lines = entries.flatMap(({ events, by }) =>
      events.flatMap((event) => (event.type !== "drew" && sentence(event, by)) || []),
    );
    const plays = entries.flatMap(({ events, by }) => playsIn(events, by));
    const synergy = plays.reduce((sum, play) => sum + play.synergy, 0);
    return renderTemplate("tray/report", { ...view, lines, synergy, rolls: plays.length });
  },
};

/** Starts an evening with these rules. If it cannot, the user is told why. */
export async function startSynergy(options: unknown): Promise<SynergyTable | undefined> {
  const started: SynergyTable | Refusal = await startTable(synergyMode, null, { options });
  if (!isRefusal(started)) return started;
  warn(started);
  return undefined;
}

/** Each tab of the GM who ended the encounter asks. The chain is named, so only one of them is heard. */
export function clearAfterCombat(combat: Combat.Implementation, _options: unknown, userId: string): void {
  const table = synergyTable();
  const bone = table?.view.chain[0]?.id;
  if (!bone || !table.view.options.clearAfterCombat || !combat.round || userId !== game.user.id) return;
  void table.desk.send({ do: "clear", bone, reason: "combat" });
}
