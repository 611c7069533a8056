import { expect } from "vitest";
import { ENGLISH, say } from "../../cli/input.ts";
import { below, pickOne } from "../../src/rules/random.ts";

const NUMBERS = [0, -1, 1, 2, 0.5, 101, 1e-300, 1e9, 1e308, -1e308];
const WORDS = ["", " ", "__proto__", "constructor", "toString", "0-0", "99-1", "<b>", "{side}", "x".repeat(300)];
const ODDITIES = [...NUMBERS, ...WORDS, null, true, false, [], {}, [[]], [null], { do: "end" }];

/** Every value inside a JSON value, as its owner and its key. */
function slotsOf(value) {
  if (!value || typeof value !== "object") return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])]);
}

/** Most changes keep a value's type, so that they get past the schema and reach the rules. */
function damageOnce(json, random) {
  const slots = slotsOf(json);
  // By name first, so that a rare field is hit as often as one that every step has.
  const nameOf = ([each, name]) => (Array.isArray(each) ? "" : name);
  const names = [...new Set(slots.map(nameOf))];
  const chosen = random() < 0.2 && names.includes("") ? "" : pickOne(names, random);
  const [owner, key] = pickOne(
    slots.filter((slot) => nameOf(slot) === chosen),
    random,
  );
  const value = owner[key];
  const like = (same) => {
    const [other, at] = pickOne(
      slots.filter(([each, name]) => same(each[name], name)),
      random,
    );
    return structuredClone(other[at]);
  };
  const remove = () => (Array.isArray(owner) ? owner.splice(key, 1) : Reflect.deleteProperty(owner, key));
  const put = (name, next) =>
    Object.defineProperty(owner, name, { value: next, enumerable: true, writable: true, configurable: true });
  const changes = [
    remove,
    () => put(key, structuredClone(pickOne(ODDITIES, random))),
    () => put(key, typeof value === "number" ? pickOne(NUMBERS, random) : like((each) => typeof each === typeof value)),
    () =>
      put(
        key,
        like((_, name) => name === key),
      ),
    () =>
      Array.isArray(owner) ? owner.splice(below(owner.length, random), 0, value) : put(pickOne(WORDS, random), value),
  ];
  pickOne(changes, random)();
}

/** A copy of a JSON value with a few of its parts removed, repeated or replaced. */
export function damagedJson(value, random) {
  let json = value;
  for (let left = 1 + below(2, random); left > 0; left--) {
    json = JSON.parse(JSON.stringify(json));
    damageOnce(json, random);
  }
  return json;
}

const SCRAPS = [
  ...',;\t|"\n\r\0=-.',
  "1e999",
  "1.200",
  "9999999999",
  "__proto__",
  "constructor",
  "name",
  "4x ",
  "<",
  "</row>",
];

/** A copy of a file that is cut short, or has bytes lost, repeated, changed or put in. */
export function damagedBytes(file, random) {
  let bytes = [...file];
  for (let left = 1 + below(4, random); left > 0; left--) {
    const at = below(bytes.length + 1, random);
    const end = at + below(20, random);
    const [before, after] = [bytes.slice(0, at), bytes.slice(at)];
    const scrap = () => [...before, ...new TextEncoder().encode(pickOne(SCRAPS, random)), ...after];
    const changes = [
      () => before,
      () => [...before, ...bytes.slice(end)],
      () => [...bytes.slice(0, end), ...after],
      () => [...before, below(256, random), ...after.slice(1)],
      scrap,
      scrap,
      scrap,
    ];
    bytes = pickOne(changes, random)();
  }
  return Uint8Array.from(bytes);
}

/** A refusal must be a sentence of the language file, with every blank filled in. */
export function expectCause({ refused, data = {} }) {
  expect(ENGLISH.has(refused), refused).toBe(true);
  const blanks = [...say(refused).matchAll(/{(\w+)}/g)].map(([, name]) => name);
  expect(
    blanks.filter((name) => data[name] === undefined),
    refused,
  ).toEqual([]);
}
