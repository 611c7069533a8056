import { Exchange } from "../../referee/secrets/exchange.ts";
import type { Cipher, Key } from "../../referee/secrets/keys.ts";
import { LIMITS } from "../../rules/limits.ts";
import { lastDemotion } from "../former-gms.ts";
import { keyring, loadCipher, onKeysAdded } from "../keys.ts";
import { listen, tab } from "../tab.ts";
import { boxesInWorld, type GmBox, type Placed } from "./boxes.ts";

/** How this tab stands with some of the GMs' boxes. */
interface WorldStanding {
  /** A key is not in this browser. */
  missing: boolean;
  /** A box does not open with its key. */
  damaged: boolean;
  /** What is missing may come in a moment. */
  seeking: boolean;
  /** A key is nowhere else, for all that this browser knows. */
  alone: boolean;
  /** The other users whose browsers may have what is missing. */
  holders: string[];
}

let cipher: Cipher | undefined;
let exchange: Exchange | undefined;
/** The ids of the keys that have been asked for, and of those for which nobody waits any longer. */
const asked = new Set<string>();
const givenUp = new Set<string>();
const contents = new Map<string, unknown>();
const listeners = new Set<() => void>();

/** A browser has one keyring for all the worlds of a server. */
export function worldScope(): string {
  return `world/${game.world.id}`.slice(0, LIMITS.name);
}

/** Calls `listener` when a key has come or gone out, or the asking has ended. Returns a function that stops it. */
export function onVault(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function changed(): void {
  if (!exchange?.seeking) for (const id of asked) givenUp.add(id);
  for (const listener of [...listeners]) listener();
}

function lacking(boxes: Placed[]): string[] {
  return [...new Set(boxes.map(({ box }) => box.key))].filter((id) => !keyring.get(id));
}

function startExchange(loaded: Cipher): Exchange {
  const scope = worldScope();
  const started = new Exchange({
    scope,
    tab,
    cipher: loaded,
    entitled: (_part, user) => tab.person(user).gm,
    wanted: () => [...new Set([...lacking(boxesInWorld()), ...[...asked].filter((id) => !keyring.get(id))])],
    changed,
  });
  listen((message, sender) => {
    const isKeys = message.type === "ask" || message.type === "grant" || message.type === "offer";
    if (isKeys && message.table === scope) started.receive(message, sender);
  });
  onKeysAdded(changed);
  started.offer();
  return started;
}

/** Loads the cipher, and asks the other GMs' browsers for any key that has not been asked for yet. */
export async function openVault(boxes: Placed[]): Promise<Cipher> {
  const loaded = await loadCipher();
  const isFirst = !cipher;
  cipher = loaded;
  exchange ??= startExchange(loaded);
  const fresh = lacking(boxes).filter((id) => !asked.has(id));
  for (const id of fresh) asked.add(id);
  if (fresh.length) exchange.seek();
  if (isFirst) changed();
  return loaded;
}

function isOnItsWay(boxes: Placed[]): boolean {
  return !!boxes.length && (!cipher || lacking(boxes).some((id) => !givenUp.has(id)));
}

async function waitFor(boxes: Placed[]): Promise<void> {
  await openVault(boxes);
  while (isOnItsWay(boxes)) {
    await new Promise<void>((resolve) => {
      const stop = onVault(() => {
        stop();
        resolve();
      });
    });
  }
}

/** Resolves once these boxes can be opened, or nobody has answered. There is no promise if nothing is on its way. */
export function arrival(boxes: Placed[]): Promise<void> | undefined {
  return isOnItsWay(boxes) ? waitFor(boxes) : undefined;
}

/** What a box holds, for a schema to check. It is undefined unless this tab is a GM's, and can open it now. */
export function contentOf({ place, box }: Placed): unknown {
  const key = game.user.isGM && keyring.get(box.key);
  if (!cipher || !key) return undefined;
  const name = `${place} ${box.key} ${box.box}`;
  if (contents.has(name)) return contents.get(name);
  try {
    contents.set(name, cipher.open(key, place, box));
  } catch {
    contents.set(name, undefined);
  }
  return contents.get(name);
}

/**
 * Each box names its key, so two GMs who make one at once simply have two. A user who is a GM no longer has the keys
 * of their time, so the part's name changes then, and those seal nothing more.
 */
function keyToSealWith(loaded: Cipher): Key {
  const [scope, part] = [worldScope(), `gms/${lastDemotion()}`];
  const usable = keyring.all().filter((key) => key.scope === scope && key.part === part);
  const known = usable.find(({ shared }) => shared) ?? usable[0];
  const key = known ?? loaded.newKey(scope, part);
  // The storage may have been cleared under this tab.
  keyring.put(key);
  return key;
}

export async function sealForGms(place: string, value: unknown): Promise<GmBox> {
  const loaded = await openVault([]);
  return { ...loaded.seal(keyToSealWith(loaded), place, value, "long"), by: game.user.id };
}

export function worldStanding(boxes = boxesInWorld()): WorldStanding {
  const held = boxes.filter(({ box }) => keyring.get(box.key));
  const locked = boxes.filter((each) => !held.includes(each));
  const sealers = new Set(locked.map(({ box }) => box.by));
  const others = game.users.filter(({ id, isGM }) => isGM && id !== game.user.id).map(({ id }) => id);
  return {
    missing: locked.length > 0,
    damaged: !!cipher && held.some((each) => contentOf(each) === undefined),
    seeking: isOnItsWay(boxes),
    alone: held.some(({ box }) => !keyring.get(box.key)?.shared),
    holders: locked.length ? others.sort((one, other) => Number(sealers.has(other)) - Number(sealers.has(one))) : [],
  };
}
