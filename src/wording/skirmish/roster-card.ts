import * as v from "valibot";
import { cardOf } from "../card.ts";
import { storedNameSchema, type StoredName } from "../names.ts";
import { t } from "../text.ts";
import type { Entry } from "../../referee/stored.ts";
import type { SkirmishEvent } from "../../rules/skirmish/events.ts";
import type { SkirmishTypes } from "../../rules/skirmish/outline.ts";
import { sideText, storedSideSchema, type Cast } from "./cast.ts";

const lineSchema = v.object({
  who: v.array(storedNameSchema),
  what: v.picklist(["joined", "defeated", "deleted", "due", "arrived"]),
  side: v.optional(storedSideSchema),
});
type Line = v.InferOutput<typeof lineSchema>;

/** One thing that has happened to a figure on the map. */
export interface News {
  figure: string;
  what: Line["what"];
  /** The side that it joined, or comes on for. */
  side?: string;
}

interface RosterContext {
  lines: { who: StoredName[]; text: string }[];
}

function lineText({ what, side }: Line): string {
  if (what === "joined") return t("DOMINOES.skirmish.card.joined", { side: sideText(side) });
  if (what === "due" || what === "arrived") return t(`DOMINOES.mission.news.${what}`, { side: sideText(side) });
  return t(`DOMINOES.skirmish.card.${what}`);
}

export const rosterCard = cardOf({
  kind: "skirmish-roster",
  template: "skirmish/roster-card",
  data: v.array(lineSchema),
  context: (lines): RosterContext => ({ lines: lines.map((line) => ({ who: line.who, text: lineText(line) })) }),
});

export function newsOf(event: SkirmishEvent): News[] {
  if (event.type === "reserves" || event.type === "arrive") {
    const what = event.type === "arrive" ? "arrived" : "due";
    return event.figures.map((figure) => ({ figure, what, side: event.side }));
  }
  if (event.type !== "amend" || event.change.do !== "upkeep") return [];
  const { joined = [], defeated = [], deleted = [] } = event.change;
  return [
    ...joined.map(({ id, side }): News => ({ figure: id, what: "joined", side })),
    ...defeated.map((figure): News => ({ figure, what: "defeated" })),
    ...deleted.map((figure): News => ({ figure, what: "deleted" })),
  ];
}

export function sameNews(one: News, other: News): boolean {
  return one.figure === other.figure && one.what === other.what && one.side === other.side;
}

/** After an undo the map is read again. This is what had been told of it before, if `entry` follows one. */
export function oldNews(entry: Entry<SkirmishTypes>, entries: Entry<SkirmishTypes>[]): News[] {
  const from = entries.find(({ seq }) => seq === entry.seq - 1)?.undoes;
  if (from === undefined) return [];
  return entries.filter(({ seq }) => seq >= from && seq < entry.seq).flatMap(({ events }) => events.flatMap(newsOf));
}

/** Figures to which the same thing has happened share a line. */
export function rosterData(news: News[], cast: Cast): Line[] {
  const lines = new Map<string, Line>();
  for (const { figure, what, side } of news) {
    const key = `${what} ${side}`;
    const line = lines.get(key) ?? { who: [], what, side: side === undefined ? undefined : cast.side(side) };
    line.who.push(cast.figure(figure));
    lines.set(key, line);
  }
  return [...lines.values()];
}
