import { ordersOutline } from "../../rules/orders/outline.ts";
import { sidesToAsk } from "../../rules/orders/table/asked.ts";
import { Autoplay } from "../../ui/opponent/autoplay.ts";
import { opponentControls, wasUndone, type OpponentControls } from "../../ui/opponent/pace.ts";
import type { Battle } from "./documents/battle.ts";
import { isBeingBriefed } from "./documents/briefed.ts";

/** In steps' time. After orders or a failed test there is nothing on the map to follow. */
const LULLS = { deploying: 0, watched: 1, brief: 0.25 };
const WATCHED = new Set(["bound", "fight", "placed"]);

/** The GM who runs this may be seated on a side, and then would not see it all. */
function isWaitedFor(battle: Battle): boolean {
  if (!battle.view.sides.some(({ auto }) => auto) || isBeingBriefed(battle)) return false;
  const { umpireView } = battle;
  return !umpireView.sealed.length && sidesToAsk(umpireView).length > 0;
}

/** Orders are free only until the first bound, so the module writes its own at once. */
function isUnseen(battle: Battle): boolean {
  const { bound, sides } = battle.view;
  return !bound && !wasUndone(battle) && !sides.every(({ auto }) => auto);
}

function lull({ view, entries }: Battle): number {
  if (!view.bound) return LULLS.deploying;
  return entries.slice(-2).some(({ events }) => events.some(({ type }) => WATCHED.has(type)))
    ? LULLS.watched
    : LULLS.brief;
}

export const generals = new Autoplay({
  rules: ordersOutline,
  isWaitedFor,
  isUnseen,
  lull,
  play: async (battle) => (await import("./documents/general-step.ts")).playStep(battle),
});

/** For the GM's bar, while the module runs a side. */
export function generalControls(battle: Battle): OpponentControls | null {
  if (!game.user.isGM || !battle.inPlay || !battle.view.sides.some(({ auto }) => auto)) return null;
  return opponentControls(battle, isWaitedFor(battle) && !isUnseen(battle));
}
