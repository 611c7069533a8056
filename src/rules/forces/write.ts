import Papa from "papaparse";
import { FORMULA, numberText } from "./cells.ts";
import type { ForceRow, ListKind } from "./kind.ts";
import { lookCell, lookColumns } from "./look.ts";

/** A field of a profile as its cell shows it. */
export function cellOf(value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "";
  if (Array.isArray(value)) return value.join(", ");
  return typeof value === "number" ? numberText(value) : String(value ?? "");
}

/** CSV that reads back as the same rows. The byte order mark makes Excel read it as UTF-8. */
export function writeForces<Profile>(rows: ForceRow<Profile>[], kind: ListKind<Profile>): string {
  const cellIn = ({ profile }: ForceRow<Profile>, field: keyof Profile & string): string =>
    kind.spelled?.(profile, field) ?? cellOf(profile[field]);
  const fields = kind.fields.filter(
    (field) => !kind.occasional?.includes(field) || rows.some((row) => cellIn(row, field)),
  );
  const looks = lookColumns(rows);
  const data = rows.map((row) => [
    row.name,
    row.side,
    row.count,
    ...fields.map((field) => cellIn(row, field)),
    ...looks.map((key) => lookCell(row, key)),
  ]);
  // A negative number is no formula.
  const escapeFormulae = new RegExp(`^(?!-\\d+(\\.\\d+)?$)${FORMULA.source}`);
  const csv = Papa.unparse(
    { fields: ["name", "side", "count", ...fields, ...looks], data },
    { escapeFormulae, newline: "\n" },
  );
  return `\ufeff${csv}\n`;
}
