import type { ForceListKind } from "../../ui/setup/force-lists.ts";
import { t } from "../../foundry/text.ts";
import { AMBIGUOUS, bare } from "../../rules/forces/cells.ts";
import type { ForceRow, Notice } from "../../rules/forces/kind.ts";
import { columnName, layOut, type Layout } from "../../rules/forces/layout.ts";
import { readLists, type ForceList, type Source } from "../../rules/forces/list.ts";
import { sizeOf, sizeText } from "../../rules/forces/look.ts";
import { TITLE_ROWS } from "../../rules/forces/sheet.ts";
import { cellOf } from "../../rules/forces/write.ts";
import { isRefusal, type Refusal } from "../../rules/game.ts";
import { wordsOf } from "../../rules/forces/words.ts";

/** The rows shown under each column's menu, and the characters of each of their cells. */
const SAMPLE_ROWS = 3;
const SAMPLE_LENGTH = 24;

interface Option {
  value: string | number;
  label: string;
  chosen: boolean;
}

/** What the user may say about one list. */
interface ListContext {
  name: string;
  side?: { value: string };
  /** Only while its columns are shown. */
  sheet?: { tops: Option[]; columns: { title: string; options: Option[] }[]; sample: string[][] };
}

/** A button that settles a problem: the window's `action`, with its `data-` attributes. */
interface Answer {
  label: string;
  action: "column" | "separator" | "skip";
  place?: number;
  value: string | number;
}

interface Problem {
  list?: number;
  text: string;
  answers?: Answer[];
}

export interface ForcesContext<P> {
  lists: ListContext[];
  problems: Problem[];
  notices: string[];
  headings: string[];
  rows: { name: string; cells: (string | number)[]; force: ForceRow<P> }[];
  totals: string[];
  /** The number of tokens, once every list can be placed. */
  count: number;
}

export function columnLabel(key: string): string {
  return t(`DOMINOES.forces.column.${key}`);
}

export function inList(list: string, text: string): string {
  return list ? t("DOMINOES.forces.inList", { list, text }) : text;
}

const short = (text: string): string => (text.length > SAMPLE_LENGTH ? `${text.slice(0, SAMPLE_LENGTH)}…` : text);

function sheetContext<P>({ sheet }: Source, layout: Layout, kind: ForceListKind<P>): ListContext["sheet"] {
  const keys = ["name", "side", "count", ...Object.keys(kind.columns)];
  const uses = [
    { value: "", label: t("DOMINOES.forces.leftOut") },
    ...keys.map((value) => ({ value, label: columnLabel(value) })),
  ];
  const tops = sheet.slice(0, TITLE_ROWS).map(({ number, cells }) => ({
    value: number,
    label: t("DOMINOES.forces.topRow", { row: number, cells: short(t.list(cells.filter(Boolean))) }),
  }));
  return {
    tops: [{ value: 0, label: t("DOMINOES.forces.noTop") }, ...tops].map((top) => ({
      ...top,
      chosen: top.value === layout.top,
    })),
    columns: layout.keys.map((key, place) => ({
      title: columnName(layout, place),
      options: uses.map((use) => ({ ...use, chosen: use.value === key })),
    })),
    sample: layout.body
      .slice(0, SAMPLE_ROWS)
      .map(({ cells }) => layout.keys.map((_, place) => short(cells[place] ?? ""))),
  };
}

function answersTo({ refused, data = {} }: Refusal, layout: Layout): Answer[] {
  if (!layout.keys.includes("name")) return [];
  if (layout.question) {
    const { place, key } = layout.question;
    const column = columnName(layout, place);
    return [
      {
        label: t("DOMINOES.forces.answer.use", { column, use: columnLabel(key) }),
        action: "column",
        place,
        value: key,
      },
      { label: t("DOMINOES.forces.answer.leaveColumn", { column }), action: "column", place, value: "" },
    ];
  }
  if (refused === AMBIGUOUS) {
    return [
      { label: t("DOMINOES.forces.answer.thousands"), action: "separator", value: "thousands" },
      { label: t("DOMINOES.forces.answer.decimals"), action: "separator", value: "decimals" },
    ];
  }
  const { row, column } = data;
  if (row === undefined) return [];
  const answers: Answer[] = [{ label: t("DOMINOES.forces.answer.leaveRow", { row }), action: "skip", value: row }];
  const place = layout.keys.findIndex((key, at) => key && key !== "name" && columnName(layout, at) === column);
  if (column === undefined || place < 0) return answers;
  return [
    ...answers,
    { label: t("DOMINOES.forces.answer.leaveColumn", { column }), action: "column", place, value: "" },
  ];
}

/** A profile, a type, a class, yes or no, as a list in the reader's language has it. */
function ownWord(english: string): string {
  const own = (["profile", "type", "class", "answer"] as const).flatMap((set) => wordsOf(game.i18n.lang, set));
  return own.find(({ meaning }) => bare(meaning) === bare(english))?.text ?? english;
}

function refusalText({ refused, data }: Refusal): string {
  if (refused !== "DOMINOES.forces.error.notOneOf") return t(refused, data);
  return t(refused, { ...data, words: t.list(String(data?.words).split(", ").map(ownWord)) });
}

function previewCell(field: string, value: unknown): string {
  const isWord = value === true || field === "type" || field === "class";
  return isWord ? ownWord(cellOf(value)) : cellOf(value);
}

function noticesOf({ choices: { skipped = [] } }: Source, { notices }: ForceList<unknown>): string[] {
  const left = skipped.length ? [{ key: "DOMINOES.forces.notice.skipped", items: skipped.map(String) }] : [];
  return [...notices, ...left].map(({ key, items = [] }: Notice) => t(key, { list: t.list(items) }));
}

function previewOf<P>(
  rows: ForceRow<P>[],
  kind: ForceListKind<P>,
): Pick<ForcesContext<P>, "headings" | "rows" | "totals"> {
  const sizeCell = (row: ForceRow<P>): string => sizeText(sizeOf(row, kind));
  const sized = rows.some((row) => sizeCell(row) !== "1");
  const used = kind.fields.filter((field) => rows.some(({ profile }) => cellOf(profile[field]) !== ""));
  const totals = new Map<string, number>();
  for (const { side, count } of rows) totals.set(side, (totals.get(side) ?? 0) + count);
  return {
    headings: ["name", "side", "count", ...(sized ? ["size"] : []), ...used].map(columnLabel),
    rows: rows.map((row) => ({
      name: row.name,
      cells: [
        row.side,
        row.count,
        ...(sized ? [sizeCell(row)] : []),
        ...used.map((field) => previewCell(field, row.profile[field])),
      ],
      force: row,
    })),
    totals: [...totals].map(([side, count]) => t("DOMINOES.forces.total", { side, count })),
  };
}

/** `unfolded` are the lists whose columns are shown. */
export function forcesContext<P>(sources: Source[], unfolded: Set<Source>, kind: ForceListKind<P>): ForcesContext<P> {
  const lists: ListContext[] = [];
  const problems: Problem[] = [];
  const notices: string[] = [];
  const rows: ForceRow<P>[] = [];
  for (const [index, { source, list }] of readLists(sources, kind).entries()) {
    const layout = layOut(source.sheet, kind.columns, source.choices);
    const name = source.name || t("DOMINOES.forces.pasted");
    const named = (text: string): string => inList(sources.length > 1 ? name : "", text);
    const sideless = !layout.keys.includes("side") && !source.choices.aside;
    lists.push({
      name,
      side: sideless ? { value: source.choices.side ?? "" } : undefined,
      sheet: unfolded.has(source) ? sheetContext(source, layout, kind) : undefined,
    });
    if (isRefusal(list)) {
      const asking = layout.titles.length > 0 && !layout.keys.includes("name");
      const text = asking ? t("DOMINOES.forces.whichIsName") : refusalText(list);
      problems.push({ list: index, text: named(text), answers: answersTo(list, layout) });
    } else {
      notices.push(...noticesOf(source, list).map(named));
      rows.push(...list.rows);
    }
  }
  const count = problems.length ? 0 : rows.reduce((sum, row) => sum + row.count, 0);
  return { lists, problems, notices, count, ...previewOf(rows, kind) };
}
