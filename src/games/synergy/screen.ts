import type { GameScreen } from "../../foundry/adapter.ts";
import { callHook } from "../../foundry/public.ts";
import { viewer } from "../../foundry/settings.ts";
import { notify, t, warn } from "../../foundry/text.ts";
import type { Entry } from "../../referee/stored.ts";
import { refuse } from "../../rules/game.ts";
import type { Synergy } from "../../rules/synergy/outline.ts";
import { without, type Tile } from "../../rules/tiles/tile.ts";
import { announce } from "../../ui/shared/announce.ts";
import { seatOf, type RunningEvening } from "./documents/evening.ts";
import { groupRollOf } from "./documents/group-roll.ts";
import { playsIn } from "./documents/plays.ts";
import { enterTray } from "./windows/tray.ts";
import { describe, sentence } from "./words.ts";

function onEntry(entry: Entry<Synergy>): void {
  for (const event of entry.events) {
    if (event.type === "blocked" && game.user.isGM) notify(t("DOMINOES.synergy.board.blocked"));
    const said = sentence(event, entry.by, viewer());
    if (said) announce(said);
  }
  for (const play of playsIn(entry)) callHook("dominoes.play", play);
  for (const event of entry.events) {
    if (event.type === "call") callHook("dominoes.call", groupRollOf(event.call));
  }
}

function pickUp(tile: Tile, place: string, evening: RunningEvening): void {
  const user = place.replace("hand-", "");
  if (user !== game.user.id && !evening.view.gm) return warn(refuse("DOMINOES.synergy.refusal.notYours"));
  if (!without(seatOf(evening, user).playable, tile)) return warn(refuse("DOMINOES.synergy.refusal.holding"));
  enterTray("pick", { user, tile });
}

export const synergyScreen: GameScreen<Synergy> = { onEntry, describe, pickUp };
