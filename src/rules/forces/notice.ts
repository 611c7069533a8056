import type { Notice } from "./kind.ts";

const MOST_NAMED = 5;

/** A notice that names the first few of these rows, or none if there are no rows. */
export function listNotice(key: string, rows: { name: string }[]): Notice[] {
  if (!rows.length) return [];
  const items = rows.slice(0, MOST_NAMED).map(({ name }) => name);
  if (rows.length > MOST_NAMED) items.push(`${items.pop()}…`);
  return [{ key, items }];
}
