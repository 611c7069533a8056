import { type Data, isData } from "../../common/data.ts";
import { session } from "./session.ts";
import { deprecated } from "./strict.ts";

/* eslint-disable-next-line @typescript-eslint/no-extraneous-class -- its instances are the operator */
export class ForcedDeletion {}

export class ForcedReplacement {
  constructor(readonly value: unknown) {}

  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }
}

/** Turns v14's operators into the `-=` and `==` keys that travel on the wire. Writing those keys warns on v14. */
export function toWire(changes: Data): Data {
  const entries = Object.entries(changes).map(([key, value]): [string, unknown] => {
    if (session.generation === 14 && /^[-=]=/.test(key)) deprecated(`the key "${key}"`, "_del or _replace");
    if (value instanceof ForcedDeletion) return [`-=${key}`, null];
    if (value instanceof ForcedReplacement) return [`==${key}`, value.value];
    return [key, isData(value) ? toWire(value) : value];
  });
  return Object.fromEntries(entries);
}

/** Changes as an update hook sees them. */
export function fromWire(changes: Data): Data {
  if (session.generation === 13) return changes;
  const entries = Object.entries(changes).map(([key, value]): [string, unknown] => {
    if (key.startsWith("-=")) return [key.slice(2), new ForcedDeletion()];
    if (key.startsWith("==")) return [key.slice(2), new ForcedReplacement(value)];
    return [key, isData(value) ? fromWire(value) : value];
  });
  return Object.fromEntries(entries);
}

/** The change that deletes a dotted path, in this generation's form. */
export function deletion(path: string): Data {
  return session.generation === 14 ? { [path]: new ForcedDeletion() } : { [path.replace(/[^.]*$/, "-=$&")]: null };
}
