import type { Play } from "../../api-types.ts";
import { isRefusal, type Refusal } from "../../rules/game.ts";
import type { SynergyEvent } from "../../rules/synergy/events.ts";
import { synergy, type Synergy } from "../../rules/synergy/game.ts";
import { mayRead } from "../../rules/synergy/privacy.ts";
import { flagOf } from "../../foundry/compat.ts";
import { callHook } from "../../foundry/public.ts";
import type { GameAdapter, GameScreen } from "../../foundry/adapter.ts";
import { viewer } from "../../foundry/settings.ts";
import { startGame } from "../../foundry/lifecycle.ts";
import { warn } from "../../foundry/text.ts";
import { cardsFor } from "./chat/cards.ts";
import { reportOf } from "./documents/report.ts";
import { signature } from "./documents/speakers.ts";
import { runningEvening, type RunningEvening } from "./documents/evening.ts";
import { firings, tileEvents } from "./documents/tile-events.ts";
import { describe, rollerOf, type Rolled } from "./documents/words.ts";

export function playOf(rolled: Rolled, kind: Play["kind"], user: string): Play {
  const { tile, natural, synergy, modifier, total, outcome, link, label = "" } = rolled;
  return { kind, user, tile, host: link?.host ?? null, natural, synergy, modifier, total, outcome, label };
}

/** The rolls among these events that this user may know. */
export function playsIn(events: SynergyEvent[], by: string): Play[] {
  return events.flatMap((event) => {
    if (event.type !== "played" && event.type !== "shattered") return [];
    const roller = rollerOf(event, by);
    return mayRead(event, roller, viewer()) ? playOf(event, event.type === "played" ? "play" : "shatter", roller) : [];
  });
}

export const synergyAdapter: GameAdapter<Synergy> & GameScreen<Synergy> = {
  game: synergy,
  world: () => ({ users: game.users.map(({ id, name }) => ({ id, name })), tileEvents: tileEvents(), sign: signature }),
  cards: cardsFor,
  effects: ({ events }) => events.flatMap((event) => (event.type === "fired" ? firings(event) : [])),
  onEntry({ events, by }) {
    for (const play of playsIn(events, by)) callHook("dominoes.play", play);
  },
  describe,
  report: reportOf,
};

/** Starts an evening with these rules. If it cannot, the user is told why. */
export async function startSynergy(options: unknown): Promise<RunningEvening | undefined> {
  const started: RunningEvening | Refusal = await startGame(synergyAdapter, null, { options });
  if (!isRefusal(started)) return started;
  warn(started);
  return undefined;
}

/** Each tab of the GM who ended the encounter asks. The chain is named, so only one of them is heard. */
export function clearAfterCombat(combat: Combat.Implementation, _options: unknown, userId: string): void {
  const evening = runningEvening();
  const bone = evening?.view.chain[0]?.id;
  if (!bone || !evening.view.options.clearAfterCombat || !combat.round || userId !== game.user.id) return;
  // A wargame's encounter, or the self-check's, was no fight of the party's.
  if (flagOf(combat, "table") || flagOf(combat, "scratch")) return;
  void evening.request({ do: "clear", bone, reason: "combat" });
}
