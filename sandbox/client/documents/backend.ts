import { asJson, type Data, deepClone, diffObject, expandObject } from "../../common/data.ts";
import { applyOperation, lineage, listIn, type Operation } from "../../common/operation.ts";
import { complete, type DocumentName, EMBEDDED, type Source, tidy } from "../../common/schema.ts";
import { CONFIG } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { notifications } from "../core/notifications.ts";
import { fromWire, toWire } from "../core/operators.ts";
import { onMessage, send, session } from "../core/session.ts";
import type { Document } from "./document.ts";
import { collectionOf, documentIn, fromUuidSync, writeListeners } from "./world.ts";

export type WriteOptions = Data & { parent?: Document | null };

const pending = new Map<number, { resolve(documents: Document[]): void; reject(error: Error): void }>();
let lastRequest = 0;

async function request(
  action: Operation["action"],
  type: DocumentName,
  items: Source[],
  { parent, ...options }: WriteOptions,
): Promise<Document[]> {
  const operation: Operation = { action, type, parent: parent?.uuid ?? null, items, options };
  if (items.length > 0) CONFIG[type].documentClass._preOperation(operation, parent ?? null);
  if (operation.items.length === 0) return [];
  send({ kind: "write", request: ++lastRequest, operation: asJson(operation) });
  return new Promise((resolve, reject) => pending.set(lastRequest, { resolve, reject }));
}

function existing(type: DocumentName, id: unknown, { parent = null }: WriteOptions): Document {
  const found = documentIn(parent, type, String(id));
  if (!found) throw new Error(`${type} id [${String(id)}] does not exist in its collection.`);
  return found;
}

export async function createDocuments(
  type: DocumentName,
  list: (Data | Document)[],
  given: WriteOptions,
): Promise<Document[]> {
  const options: WriteOptions = { render: true, keepEmbeddedIds: type !== "Cards", ...given };
  const items: Source[] = [];
  for (const entry of list) {
    const data = expandObject(asJson(entry)) as Data;
    const document = new CONFIG[type].documentClass(complete(type, data, Boolean(options.keepEmbeddedIds)), {
      parent: options.parent,
    });
    if ((await document._preCreate(data, options)) === false) continue;
    if (!options.noHook && !Hooks.call(`preCreate${type}`, document, data, options, session.userId)) continue;
    tidy(type, document._source);
    items.push(document._source);
  }
  return request("create", type, items, options);
}

export async function updateDocuments(type: DocumentName, updates: Data[], given: WriteOptions): Promise<Document[]> {
  const options: WriteOptions = { diff: true, render: true, ...given };
  const items: Source[] = [];
  for (const update of updates) {
    const document = existing(type, update._id, options);
    const changes = expandObject(update);
    if ((await document._preUpdate(changes, options)) === false) continue;
    if (!options.noHook && !Hooks.call(`preUpdate${type}`, document, changes, options, session.userId)) continue;
    const { _id, ...wire } = asJson(toWire(changes));
    tidy(type, wire);
    const diff = options.diff ? diffObject(document._source, wire) : wire;
    const whole = Object.entries(diff).map(([key, value]) => [
      options.recursive === false && !EMBEDDED[type]?.[key] ? `==${key}` : key,
      options.recursive === false ? wire[key] : value,
    ]);
    if (whole.length > 0 || !options.diff || document._hasWork(options)) {
      items.push({ ...(Object.fromEntries(whole) as Data), _id: document.id });
    }
  }
  return request("update", type, items, options);
}

export async function deleteDocuments(type: DocumentName, ids: string[], given: WriteOptions): Promise<Document[]> {
  const options: WriteOptions = { render: true, ...given };
  const items: Source[] = [];
  for (const _id of options.deleteAll ? [...collectionOf(options.parent ?? null, type).keys()] : ids) {
    const document = existing(type, _id, options);
    if ((await document._preDelete(options)) === false) continue;
    if (!options.noHook && !Hooks.call(`preDelete${type}`, document, options, session.userId)) continue;
    await document._empty(options);
    items.push({ _id });
  }
  return request("delete", type, items, options);
}

/** Applies a write that the server has accepted, then tells the table's screens and the hooks. */
function receive(operation: Operation, userId: string): Document[] {
  const { action, type, items } = operation;
  const parent = fromUuidSync(operation.parent);
  const find = (): Document[] => items.flatMap(({ _id }) => documentIn(parent, type, _id) ?? []);
  let documents = find();
  applyOperation(session.world, operation);
  if (action === "update") for (const document of documents) document.reset();
  else if (action === "delete") for (const { id } of documents) collectionOf(parent, type).delete(id);
  else {
    const sources = listIn(session.world, lineage(session.world, operation.parent).at(-1), type).slice(-items.length);
    for (const source of sources) {
      collectionOf(parent, type).set(source._id, new CONFIG[type].documentClass(source, { parent, stored: true }));
    }
    documents = find();
  }
  parent?._onEmbeddedWrite(operation, documents);

  for (const listener of writeListeners) {
    try {
      listener(operation, documents, userId);
    } catch (error) {
      console.error(error);
    }
  }
  const options = { ...operation.options, action, parent };
  documents.forEach((document, i) => {
    const changed = action === "update" ? [fromWire(deepClone(items[i] ?? {}))] : [];
    document._onWrite(action, items[i] ?? {}, options, userId);
    Hooks.callAll(`${action}${type}`, document, ...changed, options, userId);
  });
  return documents;
}

onMessage("written", ({ request = 0, operation, userId }) => {
  const documents = receive(operation, userId);
  pending.get(request)?.resolve(documents);
  pending.delete(request);
});

onMessage("refused", ({ request, message }) => {
  notifications.error(message);
  console.error(message);
  pending.get(request)?.reject(new Error(message));
  pending.delete(request);
});
