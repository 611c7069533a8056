import type { Data } from "./data.ts";
import type { Located, Operation } from "./operation.ts";
import type { Source, World } from "./schema.ts";

export const OWNER = 3;

/** Who owns a token that has no actor. In Foundry everyone can control it, but no document promises that. */
export type Actorless = "gm" | "everyone";

export interface Realm {
  world: World;
  actorless: Actorless;
}

export function isGM(user: Data): boolean {
  return Number(user.role) >= 3;
}

/** The user's ownership level of the last document in `line`. */
export function levelOf(realm: Realm, user: Source, line: Located[]): number {
  if (isGM(user)) return OWNER;
  const last = line.at(-1);
  if (!last) return 0;
  const { type, source } = last;
  if (type === "User") return source._id === user._id ? OWNER : 0;
  if (type === "Setting") return source.user === user._id ? OWNER : 0;
  if ((type === "ChatMessage" || type === "Macro" || type === "Drawing") && source.author === user._id) return OWNER;
  if (type === "Token" || type === "Combatant") {
    const actor = realm.world.Actor.find(({ _id }) => _id === source.actorId);
    if (actor) return levelOf(realm, user, [{ type: "Actor", source: actor }]);
    return type === "Token" && realm.actorless === "everyone" ? OWNER : 0;
  }
  const ownership = (source.ownership ?? {}) as Record<string, number>;
  const level = ownership[user._id] ?? ownership.default ?? -1;
  return level >= 0 ? level : levelOf(realm, user, line.slice(0, -1));
}

/** Foundry's default permissions for the Player role. `line` ends in the document that is written. */
export function mayWrite(
  realm: Realm,
  user: Source,
  action: Operation["action"],
  line: Located[],
  changes: Data,
): boolean {
  if (isGM(user)) return true;
  const owner = levelOf(realm, user, line) === OWNER;
  const only = (...keys: string[]): boolean =>
    action === "update" && Object.keys(changes).every((key) => key === "_id" || keys.includes(key));
  const last = line.at(-1);
  switch (last?.type) {
    case "Combat":
      return only("round", "turn");
    case "Combatant":
      return owner && (action === "create" || only("initiative", "defeated", "flags"));
    case "Wall":
      return only("ds") && last.source.door === 1 && last.source.ds !== 2 && changes.ds !== 2;
    case "Region":
      return false;
    case "User":
      return owner && only("flags", "color", "character", "avatar");
    case "ChatMessage":
    case "Macro":
    case "Setting":
      return owner && (action === "create" || !("author" in changes || "user" in changes));
    case "Token":
    case "Actor":
      return owner && action === "update" && !("ownership" in changes);
    default:
      return owner && (action !== "create" || line.length > 1) && (action === "create" || !("ownership" in changes));
  }
}
