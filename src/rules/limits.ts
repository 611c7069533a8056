import * as v from "valibot";

/** Well above real use. Input past one of these is refused before any work is done on it. */
export const LIMITS = {
  figures: 2_000,
  sides: 50,
  fileBytes: 5_000_000,
  steps: 200_000,
  /** Characters in a name or an id. */
  name: 200,
  /** Characters in a written order, an event or a complication. */
  text: 2_000,
  /** Characters in one command, as JSON. */
  command: 1_000_000,
} as const;

/** Ids may be used as keys of plain objects, so the names that every object inherits are not ids. */
export const idSchema = v.pipe(
  v.string(),
  v.nonEmpty(),
  v.maxLength(LIMITS.name),
  v.check((id) => !(id in Object.prototype) && id !== "prototype", "a reserved word cannot be an id"),
);
export const nameSchema = v.pipe(v.string(), v.maxLength(LIMITS.name));
export const textSchema = v.pipe(v.string(), v.maxLength(LIMITS.text));
export const colorSchema = v.pipe(v.string(), v.regex(/^#[0-9a-fA-F]{6}$/));

export function wholeSchema(least: number, most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

/** A list whose length is checked before its items are. */
export function listSchema<Item extends v.GenericSchema>(
  item: Item,
  most: number,
): v.GenericSchema<v.InferInput<Item>[], v.InferOutput<Item>[]> {
  const short = (input: unknown): boolean => !Array.isArray(input) || input.length <= most;
  return v.pipe(v.custom<v.InferInput<Item>[]>(short, `more than ${most} items`), v.array(item));
}

/** For those who write files and macros: the first thing wrong with a value, with its place, as in
 * `figures.3.hits: Invalid value…`. */
export function describeIssue([issue]: readonly [v.BaseIssue<unknown>, ...v.BaseIssue<unknown>[]]): string {
  const place = v.getDotPath(issue);
  return `${place ? `${place}: ` : ""}${issue.message}`.slice(0, 300);
}
