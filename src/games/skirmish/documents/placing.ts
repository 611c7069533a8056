// Deploying figures, and placing the reserves that arrive.
import { areasOf } from "../../../foundry/encounter/areas.ts";
import { displace, type Placement } from "../../../foundry/encounter/displace.ts";
import type { Move, Verdict } from "../../../foundry/encounter/move-guard.ts";
import { levelOf } from "../../../foundry/compat.ts";
import { tab } from "../../../foundry/tab.ts";
import type { Entry } from "../../../referee/stored.ts";
import { refuse } from "../../../rules/game.ts";
import type { Area } from "../../../rules/geometry/areas.ts";
import type { Point } from "../../../rules/geometry/base.ts";
import type { Place } from "../../../rules/geometry/map.ts";
import type { SkirmishTypes } from "../../../rules/skirmish/outline.ts";
import type { FigureView } from "../../../rules/skirmish/view.ts";
import { isInZone, zonesOf } from "../../../rules/skirmish/zones.ts";
import { placeOfToken } from "./footprint.ts";
import { figureIn, tokenOf, type RunningSkirmish } from "./figures.ts";

type Token = TokenDocument.Implementation;

export function zonesFor(running: RunningSkirmish, figure: FigureView): Area[] {
  const token = tokenOf(running, figure.id);
  return token?.parent ? zonesOf(figure, areasOf(token.parent, levelOf(token))) : [];
}

/** The place of a token whose top left corner is at `corner`. */
export function placeAt(token: Token, corner: Point): Place | undefined {
  const place = placeOfToken(token);
  const { width, height } = token.getSize();
  return place && { ...place, x: Math.round(corner.x + width / 2), y: Math.round(corner.y + height / 2) };
}

/** A drag while sides are placing their figures. It has no length, and only where it ends is judged. */
export function judgePlacing(running: RunningSkirmish, { id, token, passed, pending }: Move, force: boolean): Verdict {
  const view = running.umpireView;
  const figure = figureIn(view, id);
  const names = { figure: id };
  if (!tab.gms().length) return refuse("DOMINOES.referee.noGm");
  if (!figure?.mine) return refuse("DOMINOES.mission.notYours", names);
  if (!view.placing?.figures.includes(id)) {
    return force ? "free" : refuse("DOMINOES.skirmish.refusal.notPlacing", names);
  }
  const end = pending.at(-1) ?? passed.at(-1);
  const place = end && placeAt(token, end);
  if (force || (place && isInZone(place, zonesFor(running, figure)))) return "counts";
  if (figure.arrives) return refuse("DOMINOES.skirmish.refusal.outsideEntry", names);
  return refuse("DOMINOES.skirmish.refusal.outsideDeploy", names);
}

/** If the referee refuses the place, the token goes back. */
export async function sendPlacing(
  running: RunningSkirmish,
  { id, token, from }: Move,
  force: boolean,
): Promise<boolean> {
  const place = placeOfToken(token);
  if (!place) return false;
  const { turn } = running.view;
  const refusal = await running.request({ do: "deploy", turn, figure: id, place, ...(force && { force }) });
  if (!refusal) return true;
  running.warn(refusal);
  await displace(new Map([[token, from]]));
  return false;
}

/** The figures that have been placed again, or have moved, since an entry. */
function movedSince({ seq }: Entry<SkirmishTypes>, { entries }: RunningSkirmish): Set<string> {
  const later = entries.filter((entry) => entry.seq > seq).flatMap(({ events }) => events);
  return new Set(later.flatMap((event) => (event.type === "deploy" || event.type === "move" ? event.figure : [])));
}

/** The referee brings tokens to where their figures have been placed. */
export function placedTokens(entry: Entry<SkirmishTypes>, running: RunningSkirmish): (() => Promise<void>)[] {
  const placed = entry.events.filter((event) => event.type === "deploy");
  if (!placed.length) return [];

  async function bring(): Promise<void> {
    const overtaken = movedSince(entry, running);
    const places = new Map<Token, Placement>();
    for (const { figure, place } of placed) {
      const token = tokenOf(running, figure);
      const now = token && placeOfToken(token);
      if (!token || overtaken.has(figure) || (now?.x === place.x && now.y === place.y)) continue;
      const { width, height } = token.getSize();
      places.set(token, { x: place.x - width / 2, y: place.y - height / 2 });
    }
    await displace(places);
  }
  return [bring];
}
