import { plays } from "../../../foundry/registry.ts";
import type { RunningGame } from "../../../foundry/running-game.ts";
import type { Entry } from "../../../referee/stored.ts";
import type { EventOf } from "../../../rules/skirmish/events.ts";
import { skirmishOutline, type SkirmishTypes } from "../../../rules/skirmish/outline.ts";
import { Show, showOf, showsWanted } from "../../../ui/fight/reveal/show.ts";
import { tokenOf, type RunningSkirmish } from "../documents/figures.ts";
import { holdView } from "../shown-view.ts";
import { inSight } from "./sight.ts";

/** Other people may play on meanwhile, but a show is over once its results no longer stand or its user has moved on. */
function endsShow({ undoes, undo, by, events }: Entry<SkirmishTypes>): boolean {
  if (undoes !== undefined) return true;
  if (undo === "upkeep") return false;
  return by === game.user.id || events.some(({ type }) => type === "reveal" || type === "result");
}

function begin(running: RunningSkirmish, reveal: EventOf<"reveal">): void {
  const fighters = reveal.fights.flat();
  if (!showsWanted() || !fighters.some(({ figure }) => inSight(tokenOf(running, figure)?.object))) return;
  const targets = fighters.filter(({ fate }) => fate).map(({ figure }) => figure);
  const show = new Show(running, targets);
  holdView(show, reveal, running);
  show.begin(async () => (await import("./reveal-script.ts")).scriptOf(running, reveal));
}

/** Begins and ends the shows. It must hear of a change before anything that draws. */
export function showReveals(running: RunningGame | null, fresh: Entry[]): void {
  if (!plays(running, skirmishOutline)) return;
  const entries = running.entries.filter((entry) => fresh.includes(entry));
  const latest = entries.findLast(({ undo, undoes }) => undo !== "upkeep" || undoes !== undefined);
  const reveal = latest?.events.find((event) => event.type === "reveal");
  const earlier = showOf(running);
  if (reveal && running.open) begin(running, reveal);
  if (!running.open || entries.some(endsShow)) earlier?.end();
}
