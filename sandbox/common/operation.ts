import { type Data, deepClone, merge } from "./data.ts";
import { complete, type DocumentName, EMBEDDED, fieldFor, type Source, type World, type WorldType } from "./schema.ts";

/** One write. The server and every browser apply the same operations in the same order to their own copy. */
export interface Operation {
  action: "create" | "update" | "delete";
  type: DocumentName;
  /** The uuid of the document that holds these, if any. */
  parent: string | null;
  /** New documents, changes with an `_id`, or bare `_id`s. */
  items: Source[];
  options: Data;
}

export interface Located {
  type: DocumentName;
  source: Source;
}

export function byId(list: unknown, type: string, id: unknown): Source {
  const found = (list as Source[]).find((source) => source._id === id);
  if (!found) throw new Error(`${type} "${String(id)}" does not exist!`);
  return found;
}

/** An unlinked token keeps what differs from its actor in `delta`. */
function deltaOf(world: World, token: Source): Source {
  const delta = token.delta as Source;
  const actor = byId(world.Actor, "Actor", token.actorId);
  for (const field of ["effects", "items"]) delta[field] ??= deepClone(actor[field]);
  return delta;
}

/** The documents that a uuid passes through, outermost first. */
export function lineage(world: World, uuid: string | null): Located[] {
  const line: Located[] = [];
  const parts = uuid?.split(".") ?? [];
  for (let i = 0; i < parts.length; i += 2) {
    const type = parts[i] as DocumentName;
    line.push({ type, source: sourceIn(world, line.at(-1), type, parts[i + 1]) });
  }
  return line;
}

export function listIn(world: World, parent: Located | undefined, type: DocumentName): Source[] {
  if (!parent) return world[type as WorldType];
  const field = fieldFor(parent.type, type);
  // A scene that was saved before the table had Regions has no list of them.
  parent.source[field] ??= [];
  return parent.source[field] as Source[];
}

export function sourceIn(world: World, parent: Located | undefined, type: DocumentName, id: unknown): Source {
  return parent?.type === "Token" ? deltaOf(world, parent.source) : byId(listIn(world, parent, type), type, id);
}

/** Embedded arrays are matched by `_id`; everything else merges. */
export function applyChanges(type: DocumentName, source: Data, { _id, ...changes }: Data): void {
  for (const [key, value] of Object.entries(changes)) {
    const child = EMBEDDED[type]?.[key];
    if (!child) {
      merge(source, { [key]: value });
      continue;
    }
    const list = (source[key] ??= []) as Source[];
    for (const item of value as Source[]) {
      const old = list.find((other) => other._id === item._id);
      if (old) applyChanges(child, old, item);
      else list.push(complete(child, item));
    }
  }
}

export function applyOperation(world: World, { action, type, parent: uuid, items, options }: Operation): void {
  const parent = lineage(world, uuid).at(-1);
  for (const item of items) {
    if (action === "create") listIn(world, parent, type).push(deepClone(item));
    else if (action === "update") applyChanges(type, sourceIn(world, parent, type, item._id), item);
    else {
      const list = listIn(world, parent, type);
      list.splice(list.indexOf(byId(list, type, item._id)), 1);
    }
  }
  const activated = type === "Scene" ? items.findLast((item) => item.active) : undefined;
  if (activated) for (const scene of world.Scene) scene.active = scene._id === activated._id;
  if (type === "Combatant" && parent && "combatTurn" in options) parent.source.turn = options.combatTurn;
}
