export type Data = Record<string, unknown>;

/** A plain object: what merges. Arrays and class instances are replaced whole. */
export function isData(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isData(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, deepClone(inner)])) as T;
}

/** What is left of a value after a trip over the wire. */
export function asJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

export function randomID(length = 16): string {
  const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  return Array.from({ length }, () => letters.charAt(Math.random() * letters.length)).join("");
}

export function getProperty(object: unknown, path: string): unknown {
  let value = object;
  for (const key of path.split(".")) {
    if (typeof value !== "object" || value === null || !(key in value)) return undefined;
    value = (value as Data)[key];
  }
  return value;
}

const INHERITED = new Set(["__proto__", "constructor", "prototype"]);

export function setProperty(object: Data, path: string, value: unknown): void {
  const [key = "", ...rest] = path.split(".");
  if (INHERITED.has(key)) return;
  if (rest.length === 0) object[key] = value;
  else setProperty(isData(object[key]) ? object[key] : (object[key] = {}), rest.join("."), value);
}

/** Dotted keys become nesting at every depth, inside arrays too. */
export function expandObject<T>(value: T): T {
  if (Array.isArray(value)) return value.map(expandObject) as T;
  if (!isData(value)) return value;
  const expanded: Data = {};
  for (const [key, inner] of Object.entries(value)) setProperty(expanded, key, expandObject(inner));
  return expanded as T;
}

/** Merges `changes` into `target`. `-=key` deletes and `==key` replaces, unless `operators` is off. */
export function merge(target: Data, changes: Data, operators = true): Data {
  for (const [key, value] of Object.entries(changes)) {
    if (INHERITED.has(key.replace(/^==/, ""))) continue;
    const old = target[key];
    if (operators && key.startsWith("-=")) Reflect.deleteProperty(target, key.slice(2));
    else if (operators && key.startsWith("==")) target[key.slice(2)] = deepClone(value);
    else target[key] = isData(value) ? merge(isData(old) ? old : {}, value, operators) : deepClone(value);
  }
  return target;
}

/** The part of `changes` that would alter `source`. */
export function diffObject(source: Data, changes: Data): Data {
  const diff: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    const old = source[key];
    if (key.startsWith("-=")) {
      if (key.slice(2) in source) diff[key] = null;
    } else if (isData(value) && isData(old)) {
      const inner = diffObject(old, value);
      if (Object.keys(inner).length > 0) diff[key] = inner;
    } else if (JSON.stringify(value) !== JSON.stringify(old)) diff[key] = value;
  }
  return diff;
}
