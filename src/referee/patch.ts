import * as v from "valibot";

type Path = (string | number)[];

/** Edits to a JSON value. One with no second item deletes what is at its path. */
export type Patch = ([Path] | [Path, unknown])[];

const pathSchema = v.array(v.union([v.number(), v.pipe(v.string(), v.notValue("__proto__"))]));
export const patchSchema: v.GenericSchema<unknown, Patch> = v.array(
  v.union([v.strictTuple([pathSchema]), v.strictTuple([pathSchema, v.unknown()])]),
);

function isBranch(value: unknown): value is Record<string | number, unknown> {
  return typeof value === "object" && value !== null;
}

/** The edits that turn `from` into `to`. */
export function difference(from: unknown, to: unknown, path: Path = [], patch: Patch = []): Patch {
  if (from === to) return patch;
  if (Array.isArray(from) && Array.isArray(to)) {
    if (from.length !== to.length) patch.push([[...path, "length"], to.length]);
    to.forEach((item, index) => difference(from[index], item, [...path, index], patch));
  } else if (isBranch(from) && isBranch(to) && !Array.isArray(from) && !Array.isArray(to)) {
    for (const key of new Set([...Object.keys(from), ...Object.keys(to)])) {
      difference(from[key], to[key], [...path, key], patch);
    }
  } else patch.push(to === undefined ? [path] : [path, to]);
  return patch;
}

function copyOf(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value));
}

/** A copy of `value` with each patch applied in turn. */
export function patched(value: unknown, patches: Patch[]): unknown {
  const root = { value: copyOf(value) };
  for (const edit of patches.flat()) {
    const path = ["value", ...edit[0]];
    const key = path.pop() ?? "value";
    const parent = path.reduce<unknown>((node, step) => (isBranch(node) ? node[step] : undefined), root);
    if (!isBranch(parent)) throw new RangeError(`nothing at ${edit[0].join(".")}`);
    if (edit.length === 1) Reflect.deleteProperty(parent, key);
    else parent[key] = copyOf(edit[1]);
  }
  return root.value;
}
