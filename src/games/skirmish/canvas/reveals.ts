import { plays } from "../../../foundry/registry.ts";
import type { RunningGame } from "../../../foundry/running-game.ts";
import type { Entry } from "../../../referee/stored.ts";
import { skirmishOutline, type SkirmishTypes } from "../../../rules/skirmish/outline.ts";
import { cueShows } from "../../../ui/fight/reveal/cue.ts";
import { Show, showsWanted } from "../../../ui/fight/reveal/show.ts";
import { tokenOf, type RunningSkirmish } from "../documents/figures.ts";
import { holdView } from "../shown-view.ts";
import { inSight } from "../../../ui/fight/sight.ts";

function begin({ events }: Entry<SkirmishTypes>, running: RunningSkirmish): void {
  const reveal = events.find((event) => event.type === "reveal");
  if (!reveal) return;
  const fighters = reveal.fights.flat();
  if (!showsWanted() || !fighters.some(({ figure }) => inSight(tokenOf(running, figure)?.object))) return;
  const targets = fighters.filter(({ fate }) => fate).map(({ figure }) => figure);
  const show = new Show(running, targets);
  holdView(show, reveal, running);
  show.begin(async () => (await import("./reveal-script.ts")).scriptOf(running, reveal));
}

function outdates({ events }: Entry<SkirmishTypes>): boolean {
  return events.some(({ type }) => type === "reveal" || type === "result");
}

/** It must hear of a change before anything that draws. */
export function showReveals(running: RunningGame | null, fresh: Entry[]): void {
  if (plays(running, skirmishOutline)) cueShows(running, fresh, { begin, outdates });
}
