import { isRefusal, refuse, type Refusal } from "../game.ts";
import { LIMITS } from "../limits.ts";
import { saysNone, type Separator } from "./cells.ts";
import { headingReader, headingsOf, isUsualHeading, type Heading } from "./headings.ts";
import type { Column } from "./kind.ts";
import { TITLE_ROWS, type Line, type Sheet } from "./sheet.ts";

/** What the user has said about a list, where the list itself does not say. */
export interface Choices {
  /** The side of a list that has no such column. */
  side?: string;
  /** The number of the row of headings, or 0 for a list without one. */
  top?: number;
  /** By place, what a column holds. Blank leaves it out. */
  columns?: Record<number, string>;
  separator?: Separator;
  /** The numbers of rows to leave out. */
  skipped?: number[];
  /** A workbook's sheet of notes, which is left out unless a column is named. */
  aside?: boolean;
}

/** A column that could be meant in two ways: as `key`, or as something that the game has no use for. */
export interface Question {
  place: number;
  key: string;
  refusal: Refusal;
}

/** Where a sheet's headings are, and what each column holds. */
export interface Layout {
  top: number;
  titles: string[];
  /** Blank for a column that is left out. */
  keys: string[];
  body: Line[];
  question?: Question;
}

type HeadingOf = ReturnType<typeof headingReader>;

/** The first of the lines that score highest. */
function best(lines: Line[], score: (cells: string[]) => number): Line | undefined {
  return lines.toSorted((one, other) => score(other.cells) - score(one.cells))[0];
}

function headedLines(sheet: Sheet, headingOf: HeadingOf): Line[] {
  return sheet.slice(0, TITLE_ROWS).filter(({ cells }) => cells.some((cell) => headingOf(cell)?.key === "name"));
}

export function hasHeadings(sheet: Sheet): boolean {
  return headedLines(sheet, headingReader({})).length > 0;
}

/** The row with the most known headings. Where the name's heading is not known, it is taken to be the fullest row. */
function topOf(sheet: Sheet, headingOf: HeadingOf): number {
  const headed = best(headedLines(sheet, headingOf), (cells) => cells.filter(headingOf).length);
  return (headed ?? best(sheet.slice(0, TITLE_ROWS), (cells) => cells.filter(Boolean).length))?.number ?? 0;
}

/** Whether a column runs as serial numbers do: mostly up by one, or ever upward, or through a sorted-away run. */
function looksSerial(body: Line[], place: number): boolean {
  const values = body.map(({ cells }) => parseInt(cells[place] ?? "")).filter(Number.isFinite);
  if (values.length < 2) return false;
  const stepsOf = (run: number[]): number[] => run.slice(1).map((value, index) => value - (run[index] ?? 0));
  const steps = stepsOf(values);
  if (steps.every((step) => step > 0)) return true;
  if (steps.filter((step) => step === 1).length > steps.length / 2) return true;
  return stepsOf(values.toSorted((one, other) => one - other)).every((step) => step === 1);
}

function filledCells(body: Line[], place: number): string[] {
  return body.map(({ cells }) => cells[place] ?? "").filter((cell) => cell && !saysNone(cell));
}

function isForeign(column: Column | undefined, title: string, cells: string[]): boolean {
  const { foreign } = column ?? {};
  if (!foreign) return false;
  const values = cells.filter((cell) => cell !== title);
  return foreign.test(title) || (values.length > 0 && values.every((cell) => foreign.test(cell)));
}

function isUnclear(column: Column | undefined, heading: Heading, title: string, cells: string[]): boolean {
  if (!column?.wary) return false;
  return heading.doubtful || cells.some((cell) => cell !== title && isRefusal(column.read(cell)));
}

/** The headings whose columns hold what they seem to. */
function trustedHeadings(titles: string[], body: Line[], columns: Record<string, Column>): (Heading | undefined)[] {
  const clear = headingsOf(titles, columns).map((heading, place) => {
    if (!heading) return undefined;
    const [column, title, cells] = [columns[heading.key], titles[place] ?? "", filledCells(body, place)];
    return isForeign(column, title, cells) || isUnclear(column, heading, title, cells) ? undefined : heading;
  });
  const hasTwin = (heading: Heading): boolean =>
    clear.some((other) => other !== heading && other?.key === heading.key && other.rank === heading.rank);
  return clear.map((heading) => (heading && columns[heading.key]?.wary && hasTwin(heading) ? undefined : heading));
}

/** In a list with no count, a column "Size" of whole numbers may as well be the strength of each unit. */
function looksLikeStrength({ titles, keys, body }: Layout, place: number): boolean {
  if (keys[place] !== "size" || !isUsualHeading(titles[place] ?? "", "size") || keys.includes("count")) return false;
  const values = filledCells(body, place).map(Number);
  return values.every(Number.isInteger) && values.some((value) => value > 2);
}

/** A heading gives way to a better one for the same column, and to the user's choice of another. */
function keysOf(headings: (Heading | undefined)[], chosen: Record<number, string>): string[] {
  const open = headings.filter((_, place) => chosen[place] === undefined);
  return headings.map((heading, place) => {
    if (chosen[place] !== undefined || !heading) return chosen[place] ?? "";
    const outranked = open.some((other) => other?.key === heading.key && other.rank < heading.rank);
    return outranked || Object.values(chosen).includes(heading.key) ? "" : heading.key;
  });
}

function doubtAbout(heading: Heading, place: number, layout: Layout): Refusal | null {
  const { top, titles, keys, body } = layout;
  const where = { row: top, column: titles[place] ?? "" };
  if (heading.doubtful) return refuse("DOMINOES.forces.error.doubtful", where);
  const first = keys.indexOf(heading.key);
  if (first < place) return refuse("DOMINOES.forces.error.twice", { ...where, other: titles[first] ?? "" });
  if (looksLikeStrength(layout, place)) return refuse("DOMINOES.forces.error.strength", where);
  return heading.serial && looksSerial(body, place) ? refuse("DOMINOES.forces.error.serial", where) : null;
}

export function layOut(sheet: Sheet, columns: Record<string, Column>, choices: Choices): Layout {
  const headingOf = headingReader(columns);
  const top = choices.top ?? topOf(sheet, headingOf);
  const body = sheet.filter(({ number }) => number > top && !choices.skipped?.includes(number));
  const widest = (): number => body.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const cells = sheet.find(({ number }) => number === top)?.cells ?? Array<string>(widest()).fill("");
  const titles = cells.map((title) => title.slice(0, LIMITS.name));
  const headings = trustedHeadings(titles, body, columns);
  const chosen = choices.columns ?? {};
  const layout = { top, titles, keys: keysOf(headings, chosen), body };
  for (const [place, heading] of headings.entries()) {
    if (!heading || !layout.keys[place] || chosen[place] !== undefined) continue;
    const refusal = doubtAbout(heading, place, layout);
    if (refusal) return { ...layout, question: { place, key: heading.key, refusal } };
  }
  return layout;
}

/** Says what a column holds. No other column then holds the same. */
export function chooseColumn(choices: Choices, place: number, key: string): Choices {
  const others = Object.entries(choices.columns ?? {}).map(([at, each]) => [at, each === key ? "" : each]);
  return { ...choices, aside: false, columns: { ...Object.fromEntries(others), [place]: key } };
}

/** A column as a message names it: by its heading, or else by its letter. */
export function columnName({ titles }: Layout, place: number): string {
  const letter = (index: number): string => String.fromCharCode(65 + index);
  return titles[place] || (place < 26 ? "" : letter(Math.floor(place / 26) - 1)) + letter(place % 26);
}
