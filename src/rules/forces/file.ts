import { isRefusal, refuse, type Refusal } from "../game.ts";
import { tooLarge } from "../records/file.ts";
import { tidy } from "./cells.ts";
import { hasHeadings } from "./layout.ts";
import type { Source } from "./list.ts";
import { sheetOfText } from "./sheet.ts";

/** Every place that the rules run has it, but only the DOM's and Node's types say so. */
declare const TextDecoder: new (label: string) => { decode(bytes: Uint8Array, options: { stream: boolean }): string };

/** Naming the encoding takes about a second for each megabyte, and a full list is far smaller than this. */
const SAMPLE_BYTES = 300_000;

async function textOf(bytes: Uint8Array): Promise<string | Refusal> {
  const { detect } = (await import("chardet")).default;
  try {
    // Without `stream`, Node 20 reads Windows-1252 as Latin-1, and loses its dashes and quotation marks.
    const text = new TextDecoder(detect(bytes.subarray(0, SAMPLE_BYTES)) ?? "").decode(bytes, { stream: true });
    return text.includes("\0") ? refuse("DOMINOES.forces.error.notList") : text;
  } catch {
    return refuse("DOMINOES.forces.error.notList");
  }
}

async function listsOfWorkbook(name: string, side: string, bytes: Uint8Array): Promise<Source[] | Refusal> {
  const sheets = await (await import("./workbook.ts")).sheetsOfWorkbook(bytes);
  if (isRefusal(sheets)) return sheets;
  if (!sheets.size) return refuse("DOMINOES.forces.error.empty");
  const lists = [...sheets.values()].filter(hasHeadings).length;
  return [...sheets].map(([tab, sheet]) => ({
    name: sheets.size > 1 ? `${name}, ${tab}` : name,
    sheet,
    choices: { side: lists > 1 ? tab : side, aside: lists > 0 && !hasHeadings(sheet) },
  }));
}

/** The lists in a file: one, or one for each sheet of a workbook. One with no side column is the side of its name. */
export async function listsOfFile(name: string, bytes: Uint8Array): Promise<Source[] | Refusal> {
  const large = tooLarge(bytes.length);
  if (large) return large;
  const side = tidy(name.replace(/\.\w+$/, ""));
  if (/\.xls[xm]$/i.test(name)) return listsOfWorkbook(name, side, bytes);
  const text = await textOf(bytes);
  const sheet = isRefusal(text) ? text : sheetOfText(text);
  return isRefusal(sheet) ? sheet : [{ name, sheet, choices: { side } }];
}
