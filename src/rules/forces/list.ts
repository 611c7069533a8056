import { isRefusal, refuse, type Refusal } from "../game.ts";
import { LIMITS, wholeSchema } from "../limits.ts";
import { bare, numberReader, readName, saysNone, saysTotal, tidy, TIMES, type Cell } from "./cells.ts";
import { headingReader } from "./headings.ts";
import type { Column, ForceRow, ListKind, Look, Notice } from "./kind.ts";
import { columnName, layOut, type Choices, type Layout } from "./layout.ts";
import { headsLook, unusual } from "./look.ts";
import { sheetOfText, type Line, type Sheet } from "./sheet.ts";

/** One list: a file, a sheet of a workbook, or pasted cells. */
export interface Source {
  name: string;
  sheet: Sheet;
  choices: Choices;
}

export interface ForceList<Profile> {
  rows: ForceRow<Profile>[];
  notices: Notice[];
}

/** What lists that are read together have so far. `sides` has each side's first spelling, by its lower case. */
interface Tally {
  tokens: number;
  sides: Map<string, string>;
}

const newTally = (): Tally => ({ tokens: 0, sides: new Map() });

const COMMON: Record<string, Column> = {
  name: { read: readName },
  side: { read: readName },
  count: { read: numberReader(wholeSchema(1, LIMITS.figures), TIMES) },
};
/** A notice names no more columns or rows than this. */
const MOST_NAMED = 20;

function cellsOf(
  line: Line,
  layout: Layout,
  columns: Record<string, Column>,
  choices: Choices,
): Record<string, Cell> | Refusal {
  const row = line.number;
  if (line.cells.slice(layout.keys.length).some(Boolean)) return refuse("DOMINOES.forces.error.extraCell", { row });
  const cells: Record<string, Cell> = {};
  for (const [place, key] of layout.keys.entries()) {
    const text = line.cells[place];
    const column = COMMON[key] ?? columns[key];
    if (!text || !column) continue;
    const cell = saysNone(text) && !COMMON[key] ? column.none : column.read(text, choices.separator);
    if (isRefusal(cell)) {
      return refuse(cell.refused, { ...cell.data, row, column: columnName(layout, place), value: text.slice(0, 40) });
    }
    if (cell !== undefined) cells[key] = cell;
  }
  return cells;
}

function lookIn<P>(cells: Record<string, Cell>, profile: P, kind: ListKind<P>): Look {
  const look = { ...kind.namedLook?.(cells) };
  const { image, size } = cells;
  if (typeof image === "string") look.image = image;
  if (Array.isArray(size)) look.size = [Number(size[0]), Number(size[1])];
  return unusual(look, kind.usualLook?.(profile));
}

function rowOf<P>(line: Line, layout: Layout, kind: ListKind<P>, choices: Choices): ForceRow<P> | Refusal {
  const cells = cellsOf(line, layout, kind.columns, choices);
  if (isRefusal(cells)) return cells;
  const missing = ["name", "side"].find((key) => layout.keys.includes(key) && !cells[key]);
  if (missing) {
    const column = columnName(layout, layout.keys.indexOf(missing));
    return refuse("DOMINOES.forces.error.blank", { row: line.number, column });
  }
  // Without a column for it, the count is often written before the name: "4x Rifleman".
  const counted = layout.keys.includes("count") ? null : /^([1-9]\d*) ?[x×] (.+)/i.exec(`${cells.name}`);
  const {
    name,
    side = tidy(choices.side ?? ""),
    count = counted?.[1] ?? 1,
    image: _image,
    size: _size,
    ...rest
  } = cells;
  const profile = kind.profile(rest);
  return {
    name: counted?.[2] ?? `${name}`,
    side: `${side}`,
    count: Number(count),
    profile,
    ...lookIn(cells, profile, kind),
  };
}

function repeatsHeadings({ cells }: Line, { titles }: Layout): boolean {
  return titles.every((title, place) => bare(title) === bare(cells[place] ?? "")) && titles.some(bare);
}

/** A spreadsheet's line of sums, which belongs to no side. */
function isTotal({ cells }: Line, { keys }: Layout): boolean {
  const label = cells.findIndex(Boolean);
  const name = cells[keys.indexOf("name")];
  const side = cells[keys.indexOf("side")];
  return saysTotal(cells[label] ?? "") && !(name && side);
}

function refusalOf(layout: Layout, choices: Choices): Refusal | null {
  if (!layout.titles.length) return refuse("DOMINOES.forces.error.empty");
  if (!layout.keys.includes("name")) return refuse("DOMINOES.forces.error.noHeadings");
  if (layout.question) return layout.question.refusal;
  if (layout.keys.includes("side")) return null;
  const side = tidy(choices.side ?? "");
  return side && side.length <= LIMITS.name ? null : refuse("DOMINOES.forces.error.noSide", { most: LIMITS.name });
}

/** Counts a row in, and gives it the spelling that its side first had. */
function enter<P>(force: ForceRow<P>, row: number, tally: Tally): ForceRow<P> | Refusal {
  const side = tally.sides.get(force.side.toLowerCase()) ?? force.side;
  tally.sides.set(side.toLowerCase(), side);
  tally.tokens += force.count;
  if (tally.tokens > LIMITS.figures) {
    return refuse("DOMINOES.forces.error.tooManyFigures", { row, most: LIMITS.figures });
  }
  if (tally.sides.size > LIMITS.sides) return refuse("DOMINOES.forces.error.tooManySides", { row, most: LIMITS.sides });
  return { ...force, side };
}

/** `idle` says which headings are known, but of no use to whoever reads the list. */
function noticesOf(
  layout: Layout,
  { columns = {} }: Choices,
  read: Line[],
  totals: Line[],
  idle: (title: string) => boolean,
): Notice[] {
  const filled = (place: number): boolean => !!layout.titles[place] || read.some(({ cells }) => cells[place]);
  const unread = [...layout.keys.keys()].filter(
    (place) => !layout.keys[place] && !(place in columns) && filled(place) && !idle(layout.titles[place] ?? ""),
  );
  // A caption such as "Cavalry" cannot be told from a plain figure, but it stands out among full rows.
  const lone = read.filter(({ cells }) => cells.filter(Boolean).length === 1);
  const numbers = (lines: Line[]): number[] => lines.map(({ number }) => number);
  const found: [string, (string | number)[]][] = [
    ["DOMINOES.forces.notice.ignored", unread.map((place) => columnName(layout, place))],
    ["DOMINOES.forces.notice.totals", numbers(totals)],
    ["DOMINOES.forces.notice.lone", lone.length < read.length ? numbers(lone) : []],
  ];
  return found
    .filter(([, items]) => items.length)
    .map(([key, items]) => ({ key, items: items.slice(0, MOST_NAMED).map(String) }));
}

/** Reads one list, from a sheet or from CSV. A refusal that concerns one row has its number as `row`. */
export function readForces<P>(
  content: Sheet | string,
  kind: ListKind<P>,
  choices: Choices = {},
  tally = newTally(),
): ForceList<P> | Refusal {
  const sheet = typeof content === "string" ? sheetOfText(content) : content;
  if (isRefusal(sheet)) return sheet;
  if (choices.aside) return { rows: [], notices: [{ key: "DOMINOES.forces.notice.aside" }] };
  const layout = layOut(sheet, kind.columns, choices);
  const refusal = refusalOf(layout, choices);
  if (refusal) return refusal;

  const headingOf = headingReader(kind.columns);
  const lines = layout.body.filter((line) => !repeatsHeadings(line, layout));
  const totals = lines.filter((line) => isTotal(line, layout));
  const read = lines.filter((line) => !isTotal(line, layout));
  const rows: ForceRow<P>[] = [];
  for (const line of read) {
    const filled = line.cells.filter(Boolean);
    if (filled.length > 1 && filled.every(headingOf)) {
      return refuse("DOMINOES.forces.error.otherHeadings", { row: line.number });
    }
    const force = rowOf(line, layout, kind, choices);
    const entered = isRefusal(force) ? force : enter(force, line.number, tally);
    if (isRefusal(entered)) return entered;
    rows.push(entered);
  }
  if (!rows.length) return refuse("DOMINOES.forces.error.noRows");
  const idle = (title: string): boolean => !kind.columns.image && headsLook(title);
  return { rows, notices: [...noticesOf(layout, choices, read, totals, idle), ...(kind.notices?.(rows) ?? [])] };
}

/** Reads lists that are to be used together: the limits hold for their sum, and a side may be in several. */
export function readLists<P>(sources: Source[], kind: ListKind<P>): { source: Source; list: ForceList<P> | Refusal }[] {
  const tally = newTally();
  return sources.map((source) => ({ source, list: readForces(source.sheet, kind, source.choices, tally) }));
}
