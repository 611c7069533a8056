import { type Data, deepClone, isData, merge, randomID } from "./data.ts";
import { FIELDS } from "./fields.ts";

export const WORLD_TYPES = [
  "Setting",
  "User",
  "Folder",
  "Actor",
  "Scene",
  "Combat",
  "Cards",
  "JournalEntry",
  "RollTable",
  "Macro",
  "ChatMessage",
] as const;
export type WorldType = (typeof WORLD_TYPES)[number];
export type DocumentName =
  | WorldType
  | "ActiveEffect"
  | "Item"
  | "Token"
  | "Wall"
  | "Drawing"
  | "Region"
  | "Combatant"
  | "CombatantGroup"
  | "Card"
  | "JournalEntryPage"
  | "TableResult";

export type Source = Data & { _id: string };
export type World = Record<WorldType, Source[]>;

export const EMBEDDED: Partial<Record<DocumentName, Record<string, DocumentName>>> = {
  Actor: { effects: "ActiveEffect", items: "Item" },
  Scene: { tokens: "Token", walls: "Wall", drawings: "Drawing", regions: "Region" },
  Combat: { combatants: "Combatant", groups: "CombatantGroup" },
  Cards: { cards: "Card" },
  JournalEntry: { pages: "JournalEntryPage" },
  RollTable: { results: "TableResult" },
};

export function embeddedIn(type: DocumentName): [field: string, type: DocumentName][] {
  return Object.entries(EMBEDDED[type] ?? {});
}

export function fieldFor(parent: DocumentName, child: string): string {
  const found = embeddedIn(parent).find(([, type]) => type === child);
  if (!found) throw new Error(`${child} is not a valid embedded Document within the ${parent} Document`);
  return found[0];
}

const NAMED = new Set<DocumentName>([
  "User",
  "Folder",
  "Actor",
  "Item",
  "ActiveEffect",
  "Scene",
  "Region",
  "Cards",
  "Card",
  "JournalEntry",
  "JournalEntryPage",
  "RollTable",
  "Macro",
]);

/** v14's fields, which have no default, so that a v13 world lacks them. */
const V14_FIELDS: Partial<Record<DocumentName, string[]>> = {
  Scene: ["levels"],
  Token: ["level"],
  Wall: ["levels"],
  Region: ["levels", "hidden"],
};

/** Fills in defaults, and ids for embedded documents that have none. */
export function complete(type: DocumentName, data: Data, keepEmbeddedIds = true): Source {
  const source = merge(deepClone({ _id: null, ...FIELDS[type], flags: {} }), data, false);
  for (const [key, value] of Object.entries(FIELDS[type])) {
    if (source[key] === undefined) source[key] = deepClone(value);
  }
  for (const [field, child] of embeddedIn(type)) {
    source[field] = ((source[field] ?? []) as Data[]).map((item) =>
      complete(child, { ...item, _id: (keepEmbeddedIds && item._id) || randomID() }),
    );
  }
  return source as Source;
}

/** Rounds what is stored as a whole number, as Foundry's fields do. */
export function tidy(type: DocumentName, data: Data): void {
  if (type !== "Token") return;
  for (const key of ["x", "y"]) if (typeof data[key] === "number") data[key] = Math.round(data[key]);
  if (typeof data.rotation === "number") data.rotation = ((data.rotation % 360) + 360) % 360;
}

function checkImage(path: unknown, fail: (why: string) => never): void {
  if (typeof path !== "string" || path === "") return;
  if (!/\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i.test(path)) {
    fail(`"${path.slice(0, 60)}" does not have a valid image file extension`);
  }
}

/** The sizes that each kind of a Region's shapes must have, above zero. */
const SHAPE_SIZES: Record<string, string[] | undefined> = {
  rectangle: ["width", "height"],
  circle: ["radius"],
  ellipse: ["radiusX", "radiusY"],
  polygon: [],
};

function checkRegion({ shapes = [], elevation = {} }: Data, fail: (why: string) => never): void {
  for (const shape of shapes as Data[]) {
    const sizes = SHAPE_SIZES[String(shape.type)] ?? fail(`the practice table has no shape "${String(shape.type)}"`);
    for (const size of sizes) if (!(Number(shape[size]) > 0)) fail(`${size} must be a positive number`);
    const { points } = shape;
    const isFlat = Array.isArray(points) && points.length % 2 === 0 && points.every(Number.isFinite);
    if (shape.type === "polygon" && !isFlat) fail("points must be an even count of numbers");
  }
  const { bottom, top } = elevation as { bottom?: number | null; top?: number | null };
  if ((top ?? Infinity) < (bottom ?? -Infinity)) fail("elevation.top may not be less than elevation.bottom");
}

/** Checks the fields that `data` has: all of a new document, or the changes to an old one. */
export function validate(type: DocumentName, data: Data): void {
  const fail = (why: string): never => {
    throw new Error(`${type} validation errors: ${why}`);
  };
  for (const [written, value] of Object.entries(data)) {
    const key = written.replace(/^==/, "");
    const child = EMBEDDED[type]?.[key];
    const usual = FIELDS[type][key];
    if (child) for (const item of value as Data[]) validate(child, item);
    else if (key === "_id") {
      if (value !== null && !/^[A-Za-z0-9]{16}$/.test(String(value))) {
        fail("_id must be a valid 16-character alphanumeric ID");
      }
    } else if (usual === undefined && key !== "flags" && !V14_FIELDS[type]?.includes(key)) {
      fail(`the practice table has no field "${key}"`);
    } else if (typeof usual === "number" && !Number.isFinite(value)) fail(`${key} must be a finite number`);
    else if (Array.isArray(usual) && !Array.isArray(value)) fail(`${key} must be an array`);
  }
  if (NAMED.has(type) && "name" in data && String(data.name ?? "").trim() === "") fail("name may not be blank");
  if (type === "Cards" && "type" in data && !["deck", "hand", "pile"].includes(String(data.type))) {
    fail(`"${String(data.type)}" is not a valid type`);
  }
  if (type === "Region") checkRegion(data, fail);
  const faces = Array.isArray(data.faces) ? (data.faces as unknown[]) : [];
  for (const holder of [data, data.back, ...faces]) if (isData(holder)) checkImage(holder.img, fail);
  if (isData(data.texture)) checkImage(data.texture.src, fail);
}
