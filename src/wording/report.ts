import type { GameName } from "../rules/game.ts";
import { OUTCOME_PARTIAL, type OutcomeContext } from "./outcome.ts";
import { locale, t } from "./text.ts";

/** Gives a template's HTML: by Foundry's Handlebars, or the command line's. */
export type Render = (template: string, context: object, partials?: string[]) => Promise<string>;

export interface Pictures {
  /** The address of each picture, by its turn. The deployment is turn 0. */
  byTurn: Map<number, string>;
  /** Some were left out to keep the report small. */
  thinned: boolean;
}

/** What a report is made with, besides its game. */
export interface Press {
  render: Render;
  pictures: Pictures;
}

export interface Chapter {
  title: string;
  /** As HTML. */
  parts: string[];
}

interface Battle {
  title: string;
  notes?: string[];
  outcome: OutcomeContext;
  /** As HTML. */
  forces?: string;
  /** The deployment, and then each turn. */
  chapters: Chapter[];
}

/** The report of either wargame, in HTML that Foundry's sanitizer leaves whole. */
export async function battleReport(battle: Battle, { render, pictures }: Press): Promise<string> {
  const chapters = battle.chapters
    .map((chapter, turn) => ({ ...chapter, picture: pictures.byTurn.get(turn) }))
    .filter(({ parts, picture }) => parts.length || picture);
  const html = await render("report/battle", { ...battle, chapters, thinned: pictures.thinned }, [OUTCOME_PARTIAL]);
  return html.replace(/>\s*\n\s*</g, ">\n<");
}

interface Page {
  game: GameName;
  /** As HTML. */
  report: string;
  /** The style sheet, which must name no other file. */
  style: string;
}

/** A report as a whole web page. */
export function reportPage({ game, report, style }: Page, render: Render): Promise<string> {
  const title = t("DOMINOES.report.title", { game: t(`DOMINOES.games.${game}.name`) });
  return render("report/page", { title, lang: locale(), report, style });
}
