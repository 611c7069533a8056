import { strFromU8, unzipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { isRefusal, refuse, type Refusal } from "../game.ts";
import { numberText } from "./cells.ts";
import { addLine, tooWide, type Sheet } from "./sheet.ts";

const MOST_UNPACKED = 20_000_000;
const MOST_CELLS = 2_000_000;

/** The number of cells from A1 to a worksheet's last filled row and column. */
function areaOf(xml: string): number {
  let [rows, columns] = [0, 1];
  for (const [, letters = "", row, empty] of xml.matchAll(/\sr=["']([A-Z]*)(\d+)["'][^<>]{0,300}?(\/?)>/g)) {
    if (empty && Number(row) <= MOST_CELLS) continue;
    const column = [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
    rows = Math.max(rows, Number(row));
    columns = Math.max(columns, column);
  }
  return rows * columns;
}

/** The library unpacks everything and fills in every gap, so one stray cell in a far corner would take gigabytes. */
function tooVast(bytes: Uint8Array): Refusal | null {
  let unpacked = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      unpacked += originalSize;
      return unpacked <= MOST_UNPACKED && name.endsWith(".xml");
    },
  });
  if (unpacked > MOST_UNPACKED) return refuse("DOMINOES.forces.error.unpacked", { most: MOST_UNPACKED / 1e6 });
  const cells = Object.values(parts).reduce((sum, part) => sum + areaOf(strFromU8(part)), 0);
  return cells > MOST_CELLS ? tooWide() : null;
}

function textOf(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? "";
  // Spreadsheets show 15 digits: 0.1 + 0.2 is 0.3 there.
  return typeof value === "number" ? numberText(Number(value.toPrecision(15))) : String(value ?? "");
}

function sheetOf(rows: unknown[][]): Sheet | Refusal {
  const sheet: Sheet = [];
  for (const [index, row] of rows.entries()) {
    const refusal = addLine(sheet, index + 1, row.map(textOf));
    if (refusal) return refusal;
  }
  return sheet;
}

/** The sheets of an Excel workbook that are not empty, by name. */
export async function sheetsOfWorkbook(bytes: Uint8Array): Promise<Map<string, Sheet> | Refusal> {
  try {
    const vast = tooVast(bytes);
    if (vast) return vast;
    const sheets = new Map<string, Sheet>();
    for (const { sheet: name, data } of await readWorkbook(new Uint8Array(bytes).buffer)) {
      const sheet = sheetOf(data);
      if (isRefusal(sheet)) return sheet;
      if (sheet.length) sheets.set(name, sheet);
    }
    return sheets;
  } catch {
    return refuse("DOMINOES.forces.error.notList");
  }
}
