import * as v from "valibot";

type Path = (string | number)[];
type Branch = Record<string | number, unknown>;

/** Edits to a JSON value. One with no second item deletes what is at its path. */
export type Patch = ([Path] | [Path, unknown])[];

const pathSchema = v.array(v.union([v.number(), v.pipe(v.string(), v.notValue("__proto__"))]));
export const patchSchema: v.GenericSchema<unknown, Patch> = v.array(
  v.union([v.strictTuple([pathSchema]), v.strictTuple([pathSchema, v.unknown()])]),
);

function isBranch(value: unknown): value is Branch {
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
  } else {
    patch.push(to === undefined ? [path] : [path, to]);
  }
  return patch;
}

/** `value` with the patch applied. It is not changed itself, and shares with the result all that the patch leaves alone. */
export function patched(value: unknown, patch: Patch): unknown {
  const root = { value };
  const copies = new Set<unknown>([root]);
  for (const edit of patch) {
    const path = ["value", ...edit[0]];
    const key = path.pop() ?? "value";
    let parent: Branch = root;
    for (const step of path) {
      const child = parent[step];
      if (!isBranch(child)) throw new RangeError(`nothing at ${edit[0].join(".")}`);
      const own = copies.has(child) ? child : shallowCopy(child);
      copies.add(own);
      parent[step] = own;
      parent = own;
    }
    if (edit.length === 1) Reflect.deleteProperty(parent, key);
    else parent[key] = edit[1];
  }
  return root.value;
}

function shallowCopy(branch: Branch): Branch {
  return Array.isArray(branch) ? (branch.slice() as never) : { ...branch };
}
