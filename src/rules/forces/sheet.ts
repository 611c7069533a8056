import Papa from "papaparse";
import { refuse, type Refusal } from "../game.ts";
import { tooLarge } from "../records/file.ts";
import { tidy } from "./cells.ts";
import { headingReader } from "./headings.ts";

/** A row that is not blank. Its `number` is the one that a spreadsheet shows. */
export interface Line {
  number: number;
  cells: string[];
}

export type Sheet = Line[];

/** The headings are sought in this many rows, which leaves room for a title and notes. */
export const TITLE_ROWS = 50;
const TITLE_LENGTH = 20_000;
const MOST_ROWS = 50_000;
const MOST_COLUMNS = 200;

export function tooWide(): Refusal {
  return refuse("DOMINOES.forces.error.tooWide", { rows: MOST_ROWS, columns: MOST_COLUMNS });
}

/** Adds a row to a sheet, unless it is blank or only a rule or a fence, as lists in chat have. */
export function addLine(sheet: Sheet, number: number, row: string[]): Refusal | null {
  if (number > MOST_ROWS || row.findLastIndex(Boolean) >= MOST_COLUMNS) return tooWide();
  const cells = row.slice(0, MOST_COLUMNS).map((cell) => cell && tidy(cell));
  if (!cells.every((cell) => /^(:?[-=]{3,}:?|```\w*)?$/.test(cell))) sheet.push({ number, cells });
  return null;
}

const headingOf = headingReader({});

/** The delimiter of the line that looks most like headings. Titles and decimal commas would mislead a guess from all. */
function delimiterOf(text: string): string {
  const lines = text.slice(0, TITLE_LENGTH).split("\n").filter(Boolean).slice(0, TITLE_ROWS);
  const guesses = lines.map((line) => {
    const {
      data: [cells = []],
      meta,
    } = Papa.parse<string[]>(line);
    return { delimiter: meta.delimiter, known: cells.filter(headingOf).length, width: cells.length };
  });
  const [best] = guesses.sort((one, other) => other.known - one.known || other.width - one.width);
  return best?.delimiter ?? ",";
}

/** The cells of CSV, or of what was copied from a spreadsheet. */
export function sheetOfText(raw: string): Sheet | Refusal {
  const large = tooLarge(raw.length);
  if (large) return large;
  const text = raw.trimEnd().replace(/\r\n?/g, "\n");
  const sheet: Sheet = [];
  let refusal: Refusal | null = null;
  let row = 0;
  // Row by row, so that millions of blank lines are never held at once.
  Papa.parse<string[]>(text, {
    delimiter: delimiterOf(text),
    newline: "\n",
    fastMode: false,
    step({ data, errors }, parser) {
      row++;
      refusal = errors.length ? refuse("DOMINOES.forces.error.quotes", { row }) : addLine(sheet, row, data);
      if (refusal) parser.abort();
    },
  });
  return refusal ?? sheet;
}
