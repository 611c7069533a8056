import * as v from "valibot";
import { scopesOfWorld } from "../../foundry/world-keys.ts";

/** Something that this browser's user has said no to, in a game or in the world. */
type Declined = [scope: string, what: string];

const storedSchema = v.fallback(v.pipe(v.string(), v.parseJson(), v.array(v.tuple([v.string(), v.string()]))), []);

function storageKey(): string {
  return `dominoes.declined.${game.world.id}`;
}

function allDeclined(): Declined[] {
  return v.parse(storedSchema, localStorage.getItem(storageKey()));
}

export function isDeclined(scope: string, what: string): boolean {
  return allDeclined().some((each) => each[0] === scope && each[1] === what);
}

export function decline(scope: string, what: string): void {
  const current = scopesOfWorld();
  const others = allDeclined().filter(([each]) => current.has(each));
  localStorage.setItem(storageKey(), JSON.stringify([...others, [scope, what]]));
}

export function forgetDeclined(): void {
  localStorage.removeItem(storageKey());
}
