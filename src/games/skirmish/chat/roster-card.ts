import type { Mention } from "../../../foundry/names.ts";
import { t } from "../../../foundry/text.ts";
import type { Entry } from "../../../referee/stored.ts";
import type { CommandOf } from "../../../rules/skirmish/commands.ts";
import type { SkirmishTypes } from "../../../rules/skirmish/game.ts";
import type { Cast } from "./cast.ts";

type Upkeep = CommandOf<"upkeep">;

/** One thing that has happened to a figure on the map. */
export interface News {
  figure: string;
  text: string;
}

export interface RosterLine {
  who: Mention[];
  text: string;
}

export function newsOf({ joined = [], defeated = [], deleted = [] }: Upkeep, cast: Cast): News[] {
  return [
    ...joined.map(({ id, side }) => ({
      figure: id,
      text: t("DOMINOES.skirmish.card.joined", { side: cast.side(side)?.name ?? "" }),
    })),
    ...defeated.map((figure) => ({ figure, text: t("DOMINOES.skirmish.card.defeated") })),
    ...deleted.map((figure) => ({ figure, text: t("DOMINOES.skirmish.card.deleted") })),
  ];
}

/** After an undo the map is read again. This is what had been told of it before, if `entry` follows one. */
export function oldNews(entry: Entry<SkirmishTypes>, entries: Entry<SkirmishTypes>[], cast: Cast): News[] {
  const from = entries.find(({ seq }) => seq === entry.seq - 1)?.undoes ?? Infinity;
  return entries
    .filter(({ seq }) => seq >= from && seq < entry.seq)
    .flatMap(({ events }) => events)
    .flatMap((event) => (event.type === "amend" && event.change.do === "upkeep" ? newsOf(event.change, cast) : []));
}

/** Figures to which the same thing has happened share a line. */
export function rosterLines(news: News[], cast: Cast): RosterLine[] {
  return [...new Set(news.map(({ text }) => text))].map((text) => ({
    who: news.filter((each) => each.text === text).map(({ figure }) => cast.figure(figure)),
    text,
  }));
}
