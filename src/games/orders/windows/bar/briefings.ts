import { byId } from "../../../../rules/orders/state.ts";
import type { OrdersView } from "../../../../rules/orders/view.ts";
import { sideName } from "../../../../wording/orders/words.ts";
import type { Battle } from "../../documents/battle.ts";
import { tabStateOf } from "../../tab-state.ts";
import { forReader } from "../../../../wording/stock.ts";

export interface Briefing {
  /** The side's. */
  name: string;
  text: string;
}

export function briefingsOf(view: OrdersView): Briefing[] {
  return view.briefings.map(({ side, text }) => ({ name: sideName(view, side), text: forReader(text) }));
}

/** This user's own briefing, until they have put it away or their side has begun to play. */
export function openingBriefing(battle: Battle): string | null {
  const { briefings, sides, units, round, over } = battle.view;
  const own = briefings.find(({ side }) => byId(sides, side)?.users.includes(game.user.id));
  if (!own || tabStateOf(battle).briefed || round > 1 || over) return null;
  return units.some(({ side, freeUsed, done }) => side === own.side && (freeUsed || done)) ? null : forReader(own.text);
}
