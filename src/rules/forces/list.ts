import { csvFormatRows, dsvFormat } from "d3-dsv";
import { isRefusal, refuse, type Refusal } from "../game.ts";
import { LIMITS, wholeSchema } from "../limits.ts";
import { tooLarge } from "../records/file.ts";
import { bare, isAmbiguous, numberReader, readName, type Cell, type Reader } from "./cells.ts";

/** `count` like figures, or the bases of one unit. */
export interface ForceRow<Profile> {
  name: string;
  side: string;
  count: number;
  profile: Profile;
}

export interface ForceList<Profile> {
  rows: ForceRow<Profile>[];
  /** The headings of the columns that were not read. */
  ignored: string[];
}

/** The columns that one game's list has besides name, side and count. */
export interface ListKind<Profile> {
  readers: Record<string, Reader>;
  /** The columns that are written, each a field of the profile. */
  fields: readonly (keyof Profile & string)[];
  /** Makes a profile from the cells that were not blank. */
  profile(cells: Record<string, Cell>): Profile;
}

const COMMON = { name: readName, side: readName, count: numberReader(wholeSchema(1, LIMITS.figures)) };
const OTHER_HEADINGS = new Map(Object.entries({ quantity: "count", qty: "count", number: "count", bases: "count" }));
const DELIMITERS = [",", ";", "\t", "|"];
/** The headings are sought in this many characters, which leaves room for a title and notes. */
const TITLE_LENGTH = 20_000;
/** A spreadsheet would take such a cell for a formula, so it is written with an apostrophe in front. */
const FORMULA = /^'*\s*[=+\-@]/;

function heading(cell: string): string {
  const word = bare(cell.replace("×", "multiplier")).replace("defence", "defense").replace("armour", "armor");
  return OTHER_HEADINGS.get(word) ?? word;
}

function tidy(cell: string): string {
  const text = cell
    .normalize()
    .replace(/[\s\p{Cc}\u200b]+/gu, " ")
    .trim();
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}

/** The first row with a quoted cell that does not end where it should, and so would swallow others. 0 if none. */
function misquotedRow(text: string, delimiter: string): number {
  const opening = `(?<![^${delimiter}\n])"`;
  const rest = text.replace(RegExp(`${opening}[^"]*(""[^"]*)*"(?![^${delimiter}\n])`, "g"), "");
  const at = rest.search(RegExp(opening));
  return at < 0 ? 0 : rest.slice(0, at).split("\n").length;
}

/** The cells, parted by whichever delimiter gives a row of headings, and that row's index. */
function tableIn(text: string): { cells: string[][]; top: number } | Refusal {
  for (const delimiter of DELIMITERS) {
    const format = dsvFormat(delimiter);
    const top = format
      .parseRows(text.slice(0, TITLE_LENGTH))
      .findIndex((row) => ["name", "side"].every((wanted) => row.some((cell) => heading(cell) === wanted)));
    if (top < 0) continue;
    const row = misquotedRow(text, delimiter);
    return row ? refuse("DOMINOES.forces.error.quotes", { row }) : { cells: format.parseRows(text), top };
  }
  return refuse("DOMINOES.forces.error.noHeadings");
}

/** Reads a force list from CSV or pasted cells. Rows are counted as a spreadsheet counts them. */
export function readForces<Profile>(text: string, kind: ListKind<Profile>): ForceList<Profile> | Refusal {
  const table = tooLarge(text.length) ?? tableIn(text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n"));
  if (isRefusal(table)) return table;
  const known = new Map(
    Object.entries({ ...COMMON, ...kind.readers }).map(([key, read]) => [bare(key), { key, read }]),
  );
  const titles = (table.cells[table.top] ?? []).map((title) => tidy(title).slice(0, LIMITS.name));
  const columns = titles.map((title) => known.get(heading(title)));
  const twice = titles.find((_, index) => columns[index] && columns.indexOf(columns[index]) < index);
  if (twice) return refuse("DOMINOES.forces.error.twice", { row: table.top + 1, column: twice });

  const rows: ForceRow<Profile>[] = [];
  const sides = new Map<string, string>();
  let total = 0;
  for (const [index, line] of table.cells.entries()) {
    if (index <= table.top || !line.some(tidy)) continue;
    const row = index + 1;
    const cells: Record<string, Cell> = {};
    for (const [place, value] of line.map(tidy).entries()) {
      const column = columns[place];
      if (value && place >= titles.length) return refuse("DOMINOES.forces.error.extraCell", { row });
      if (!value || !column) continue;
      const cell = column.read(value.slice(0, LIMITS.text));
      const where = { row, column: titles[place] ?? "", value: value.slice(0, 40) };
      if (isRefusal(cell)) return refuse(cell.refused, { ...cell.data, ...where });
      cells[column.key] = cell;
    }
    const { name, side, count = 1, ...rest } = cells;
    if (!name || !side) return refuse("DOMINOES.forces.error.blank", { row, column: name ? "side" : "name" });
    const spelling = sides.get(`${side}`.toLowerCase()) ?? `${side}`;
    sides.set(spelling.toLowerCase(), spelling);
    total += Number(count);
    if (total > LIMITS.figures) return refuse("DOMINOES.forces.error.tooManyFigures", { row, most: LIMITS.figures });
    if (sides.size > LIMITS.sides) return refuse("DOMINOES.forces.error.tooManySides", { row, most: LIMITS.sides });
    rows.push({ name: `${name}`, side: spelling, count: Number(count), profile: kind.profile(rest) });
  }
  if (!rows.length) return refuse("DOMINOES.forces.error.noRows");
  return { rows, ignored: titles.filter((title, index) => title && !columns[index]).slice(0, 20) };
}

/** A field of a profile as its cell shows it. */
export function cellOf(value: unknown): string | number {
  if (typeof value === "boolean") return value ? "yes" : "";
  if (Array.isArray(value)) return value.join(", ");
  return typeof value === "number" ? value : String(value ?? "");
}

/** CSV that `readForces` reads back as the same rows. The byte order mark makes Excel read it as UTF-8. */
export function writeForces<Profile>(rows: ForceRow<Profile>[], { fields }: ListKind<Profile>): string {
  const written = (cell: string | number): string => {
    if (typeof cell === "string") return FORMULA.test(cell) ? `'${cell}` : cell;
    // A fourth decimal tells 1.125 from 1125.
    return isAmbiguous(`${cell}`) ? `${cell}0` : `${cell}`;
  };
  const data = rows.map(({ name, side, count, profile }) =>
    [name, side, count, ...fields.map((field) => cellOf(profile[field]))].map(written),
  );
  return `\ufeff${csvFormatRows([["name", "side", "count", ...fields], ...data])}\n`;
}
