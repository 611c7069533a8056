import * as v from "valibot";
import type { Tab } from "../ports.ts";
import { parseJson, type Stored } from "../stored.ts";
import { keySchema, type Box, type Cipher, type Key, type Room } from "./keys.ts";
import { contentsSchema, type Contents, type Lock, type Shut, type Slip } from "./slips.ts";

/** One game's keys in one tab, with the cipher. Every box is bound to the game and to a place in it. */
export class Lockbox {
  constructor(
    readonly game: string,
    readonly tab: Pick<Tab, "keys" | "person" | "gms">,
    readonly cipher: Cipher,
    private readonly published: () => Stored["published"],
  ) {}

  isPublished(id: string): boolean {
    return Object.hasOwn(this.published(), id);
  }

  key(id: string): Key | undefined {
    const json = this.isPublished(id) ? this.published()[id] : undefined;
    const key = json === undefined ? this.tab.keys.get(id) : parseJson(keySchema, json);
    return key?.scope === this.game ? key : undefined;
  }

  /** The lock's key, if this tab has it and it is still a secret. */
  keyOf(lock: Lock | undefined): Key | undefined {
    return lock && !this.isPublished(lock.key) ? this.key(lock.key) : undefined;
  }

  /** It is in this browser's storage before anything is sealed with it. */
  newKey(part: string): Key {
    const key = this.cipher.newKey(this.game, part);
    this.tab.keys.put(key);
    return key;
  }

  seal(key: Key, place: string[], value: unknown, room: Room): Box {
    return this.cipher.seal(key, JSON.stringify([this.game, ...place]), value, room);
  }

  open<Output extends object>(schema: v.GenericSchema<unknown, Output>, place: string[], box: Box): Output | Shut {
    try {
      const key = this.key(box.key);
      return key ? v.parse(schema, this.cipher.open(key, JSON.stringify([this.game, ...place]), box)) : "locked";
    } catch {
      return "damaged";
    }
  }

  sealSlip(key: Key, at: string, contents: Contents, room: Room): Box {
    return this.seal(key, ["slip", key.part, at], contents, room);
  }

  openSlip(part: string, at: string, slip: Slip): Contents | Shut {
    return "clear" in slip ? slip.clear : this.open(contentsSchema, ["slip", part, at], slip);
  }
}
