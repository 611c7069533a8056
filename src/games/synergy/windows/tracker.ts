import { ownedBy, partysCombatant } from "../documents/speakers.ts";
import { runningEvening } from "../documents/evening.ts";
import { gameOn } from "../../../foundry/registry.ts";
import { renderTemplate, t } from "../../../foundry/text.ts";
import { shownName } from "../../../foundry/names.ts";
import type { Speaker } from "../../../rules/synergy/state.ts";
import type { Tile } from "../../../rules/tiles/tile.ts";
import { alertGo, announce } from "../../../ui/shared/announce.ts";

interface TrackerRow {
  id: string | null;
  hand?: { count: number };
  last?: Tile;
}

interface TrackerContext {
  rows: TrackerRow[];
}

/** Unlinked tokens share an actor, so only a linked one is known by it. */
function isOf({ tokenId, actorId, token }: Combatant.Implementation, speaker: Speaker): boolean {
  return speaker.token === tokenId || (token?.actorLink !== false && !!actorId && speaker.actor === actorId);
}

/** Each combatant's hand size and last tile. */
export function trackerMarks(combat: Combat.Implementation): Promise<string> | null {
  const view = runningEvening()?.view;
  if (!view || gameOn(combat)?.open) return null;
  const players = view.seats.filter(({ user }) => !game.users.get(user)?.isGM);
  const rows = combat.combatants.map((combatant): TrackerRow => {
    const seat = players.find(({ user }) => ownedBy(combatant.actor, user));
    return {
      id: combatant.id,
      hand: seat && view.options.hands !== "off" ? { count: seat.hand.length } : undefined,
      last: view.lasts.findLast(({ speaker }) => isOf(combatant, speaker))?.tile,
    };
  });
  const context: TrackerContext = { rows: rows.filter(({ hand, last }) => hand || last) };
  return renderTemplate("synergy/tracker", context);
}

export function callTurn(combat: Combat.Implementation): void {
  const combatant = partysCombatant();
  if (!runningEvening() || !combatant || combat !== game.combat) return;
  const name = shownName(combatant);
  announce(t("DOMINOES.synergy.status.turn", { name }));
  if (combatant.isOwner && !game.user.isGM) alertGo(t("DOMINOES.synergy.status.yourTurn", { name }));
}
