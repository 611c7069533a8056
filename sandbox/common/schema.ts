import { type Data, deepClone, isData, merge, randomID } from "./data.ts";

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
  | "Combatant"
  | "CombatantGroup"
  | "Card"
  | "JournalEntryPage"
  | "TableResult";

export type Source = Data & { _id: string };
export type World = Record<WorldType, Source[]>;

export const EMBEDDED: Partial<Record<DocumentName, Record<string, DocumentName>>> = {
  Actor: { effects: "ActiveEffect", items: "Item" },
  Scene: { tokens: "Token", walls: "Wall", drawings: "Drawing" },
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

export const DEFAULT_TOKEN = "icons/svg/mystery-man.svg";

const filed = { name: "", folder: null, sort: 0, ownership: { default: 0 } };
const typed = { type: "base", system: {} };
const figure = {
  name: "",
  displayName: 0,
  actorLink: false,
  width: 1,
  height: 1,
  lockRotation: false,
  rotation: 0,
  alpha: 1,
  disposition: -1,
  texture: { src: DEFAULT_TOKEN, tint: "#ffffff", scaleX: 1, scaleY: 1, fit: "contain" },
  sight: { enabled: false, range: 0 },
  displayBars: 0,
  bar1: { attribute: null },
  bar2: { attribute: null },
  ring: { enabled: false },
  turnMarker: { mode: 1 },
  movementAction: null,
};

/** Every field that the table knows, with its default. */
const FIELDS: Record<DocumentName, Data> = {
  Setting: { key: "", value: null, user: null },
  User: { name: "", role: 1, color: "#888888", character: null, avatar: null },
  Folder: { name: "", type: "", folder: null, sort: 0, sorting: "a", color: null, description: "" },
  Actor: { ...filed, type: "", system: {}, img: DEFAULT_TOKEN, prototypeToken: { ...figure, flags: {} } },
  Item: { ...filed, ...typed, img: null },
  ActiveEffect: { ...typed, name: "", img: null, statuses: [], disabled: false, description: "", origin: null },
  Scene: {
    ...filed,
    active: false,
    navigation: true,
    navName: "",
    navOrder: 0,
    width: 4000,
    height: 3000,
    padding: 0.25,
    backgroundColor: "#999999",
    background: { src: null },
    initial: { x: null, y: null, scale: null },
    tokenVision: true,
    fog: { exploration: true },
    environment: { globalLight: { enabled: false } },
    journal: null,
    thumb: null,
    grid: {
      type: 1,
      size: 100,
      distance: 5,
      units: "ft",
      color: "#000000",
      alpha: 0.2,
      style: "solidLines",
      thickness: 1,
    },
  },
  Token: {
    ...figure,
    actorId: null,
    delta: {},
    x: 0,
    y: 0,
    elevation: 0,
    shape: 4,
    sort: 0,
    hidden: false,
    locked: false,
  },
  Wall: { c: [], move: 20, sight: 20, light: 20, sound: 20, dir: 0, door: 0, ds: 0, threshold: { sight: null } },
  Drawing: {
    author: null,
    x: 0,
    y: 0,
    elevation: 0,
    sort: 0,
    rotation: 0,
    bezierFactor: 0,
    hidden: false,
    locked: false,
    interface: false,
    shape: { type: "r", width: 0, height: 0, points: [] },
    fillType: 0,
    fillColor: "#ffffff",
    fillAlpha: 0.5,
    strokeWidth: 8,
    strokeColor: "#ffffff",
    strokeAlpha: 1,
    texture: null,
    text: "",
    fontFamily: "",
    fontSize: 48,
    textColor: "#ffffff",
    textAlpha: 1,
  },
  Combat: { ...typed, scene: null, active: false, round: 0, turn: null, sort: 0 },
  Combatant: {
    ...typed,
    actorId: null,
    tokenId: null,
    sceneId: null,
    name: "",
    img: null,
    initiative: null,
    hidden: false,
    defeated: false,
    group: null,
  },
  CombatantGroup: { ...typed, name: "", img: null, initiative: null, ownership: { default: 0 } },
  Cards: {
    ...filed,
    type: "deck",
    system: {},
    description: "",
    img: "icons/svg/card-hand.svg",
    width: null,
    height: null,
    rotation: 0,
    displayCount: false,
  },
  Card: {
    ...typed,
    name: "",
    description: "",
    suit: "",
    value: null,
    back: { name: "", text: "", img: null },
    faces: [],
    face: null,
    drawn: false,
    origin: null,
    width: null,
    height: null,
    rotation: 0,
    sort: 0,
  },
  JournalEntry: filed,
  JournalEntryPage: {
    name: "",
    type: "text",
    system: {},
    title: { show: true, level: 1 },
    text: { content: "", format: 1 },
    sort: 0,
    ownership: { default: -1 },
  },
  RollTable: { ...filed, img: null, description: "", formula: "", replacement: true, displayRoll: true },
  TableResult: {
    type: "text",
    name: "",
    description: "",
    img: null,
    documentUuid: null,
    weight: 1,
    range: [],
    drawn: false,
  },
  Macro: { ...filed, type: "chat", author: null, img: null, scope: "global", command: "" },
  ChatMessage: {
    ...typed,
    style: 0,
    author: null,
    timestamp: 0,
    title: "",
    flavor: "",
    content: "",
    whisper: [],
    blind: false,
    rolls: [],
    sound: null,
    emote: false,
    speaker: { scene: null, actor: null, token: null, alias: "" },
  },
};

const NAMED = new Set<DocumentName>([
  "User",
  "Folder",
  "Actor",
  "Item",
  "ActiveEffect",
  "Scene",
  "Cards",
  "Card",
  "JournalEntry",
  "JournalEntryPage",
  "RollTable",
  "Macro",
]);

/** Fills in defaults, and ids for embedded documents that have none. */
export function complete(type: DocumentName, data: Data, keepEmbeddedIds = true): Source {
  const source = merge(deepClone({ _id: null, ...FIELDS[type], flags: {} }), data, false);
  for (const [key, value] of Object.entries(FIELDS[type]))
    if (source[key] === undefined) source[key] = deepClone(value);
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
  if (!/\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i.test(path))
    fail(`"${path.slice(0, 60)}" does not have a valid image file extension`);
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
      if (value !== null && !/^[A-Za-z0-9]{16}$/.test(String(value)))
        fail("_id must be a valid 16-character alphanumeric ID");
    } else if (usual === undefined && key !== "flags") fail(`the practice table has no field "${key}"`);
    else if (typeof usual === "number" && !Number.isFinite(value)) fail(`${key} must be a finite number`);
    else if (Array.isArray(usual) && !Array.isArray(value)) fail(`${key} must be an array`);
  }
  if (NAMED.has(type) && "name" in data && String(data.name ?? "").trim() === "") fail("name may not be blank");
  if (type === "Cards" && "type" in data && !["deck", "hand", "pile"].includes(String(data.type)))
    fail(`"${String(data.type)}" is not a valid type`);
  const faces = Array.isArray(data.faces) ? (data.faces as unknown[]) : [];
  for (const holder of [data, data.back, ...faces]) if (isData(holder)) checkImage(holder.img, fail);
  if (isData(data.texture)) checkImage(data.texture.src, fail);
}
