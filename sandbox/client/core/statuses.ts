import { session } from "./session.ts";

export interface StatusEffect {
  id: string;
  /** The id that its effect has on every actor. */
  _id?: string;
  name: string;
  img: string;
  hud?: boolean;
}

/** A system may replace core's array with a plain object, so read it with `Object.values`. */
export type Statuses = StatusEffect[] | Record<string, StatusEffect>;

export const DEAD = { id: "dead", name: "Dead", img: "icons/svg/skull.svg" };
export const PRONE = { id: "prone", name: "Prone", img: "icons/svg/falling.svg" };

/** Core's table: an array, which on v14 is also keyed by id. */
export function statusTable(statuses: StatusEffect[]): Statuses {
  if (session.generation === 13) return statuses;
  const isId = (key: string | symbol): key is string => typeof key === "string" && !(key in []) && !/^\d+$/.test(key);
  const indexOf = (key: string): number => statuses.findIndex(({ id }) => id === key);
  return new Proxy(statuses, {
    get: (list, key): unknown => (isId(key) ? list[indexOf(key)] : Reflect.get(list, key)),
    has: (list, key) => (isId(key) ? indexOf(key) >= 0 : key in list),
    set(list, key, status: StatusEffect) {
      if (!isId(key)) return Reflect.set(list, key, status);
      return Reflect.set(list, indexOf(key) < 0 ? list.length : indexOf(key), status);
    },
    deleteProperty(list, key) {
      if (!isId(key)) return Reflect.deleteProperty(list, key);
      if (indexOf(key) >= 0) list.splice(indexOf(key), 1);
      return true;
    },
  });
}
