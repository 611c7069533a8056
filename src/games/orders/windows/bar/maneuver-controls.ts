import { onGames } from "../../../../foundry/registry.ts";
import { isRefusal } from "../../../../rules/game.ts";
import * as v from "valibot";
import type { Actions } from "../../../../ui/shared/window.ts";
import { watchManeuverClicks } from "../../maneuvers/clicks.ts";
import { armedAction, disarm, onIntent, pointAt, type Intent } from "../../maneuvers/intent.ts";
import { actByHand, makeManeuver } from "../../maneuvers/make.ts";
import { quoteFor, selectedParty } from "../../maneuvers/party.ts";
import { onSelect } from "../../selection.ts";

const intentSchema = v.object({
  action: v.string(),
  goal: v.optional(v.object({ x: v.number(), y: v.number() })),
  angle: v.optional(v.number()),
  target: v.optional(v.string()),
});

/** A choice's button has its whole intent, and an action's only its id. */
function intentIn({ intent, id }: DOMStringMap): Intent | undefined {
  if (intent) return v.parse(intentSchema, JSON.parse(intent));
  return id ? { action: id } : undefined;
}

export const maneuverActions: Actions = {
  make(data) {
    const [party, intent] = [selectedParty(), intentIn(data)];
    return party && intent && makeManeuver(party, intent);
  },
  byHand({ id }) {
    const party = selectedParty();
    return party && id && actByHand(party, id);
  },
  disarm,
};

/** The bound may have ended, or a teammate have spent the last pip. */
function dropStaleAction(): void {
  const action = armedAction();
  if (action === undefined) return;
  const party = selectedParty();
  if (!party || isRefusal(quoteFor(party, { action }))) disarm();
}

/**
 * A button shows its ghost while the pointer moves over it or the keyboard is brought to it. One that is redrawn under
 * either does not, or each maneuver would leave the ghost of the next.
 */
function showGhostsFrom(bar: HTMLElement): void {
  const point = ({ target }: Event): void => {
    const button = (target as Element).closest<HTMLElement>("[data-intent]:not(:disabled)");
    pointAt(button ? intentIn(button.dataset) : undefined);
  };
  bar.addEventListener("pointermove", point);
  bar.addEventListener("keyup", (event) => event.key === "Tab" && point(event));
  for (const type of ["pointerleave", "focusout"]) bar.addEventListener(type, () => pointAt(undefined));
}

/** Maneuvers are made while the bar is open. Each function that is returned stops a part of this. */
export function watchManeuvers(bar: HTMLElement, redraw: () => void): (() => void)[] {
  showGhostsFrom(bar);
  const stopRedrawing = onIntent((change) => change === "armed" && redraw());
  return [stopRedrawing, watchManeuverClicks(), onSelect(disarm), onGames(dropStaleAction), disarm];
}
