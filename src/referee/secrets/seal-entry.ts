import * as v from "valibot";
import type { GameTypes, Outline } from "../../rules/game.ts";
import type { Part } from "../../rules/secrecy.ts";
import { houseCommandSchema } from "../messages.ts";
import { entrySchema, parseJson, type Entry, type Stored } from "../stored.ts";
import type { Cipher, Room } from "./keys.ts";
import { Lockbox } from "./lockbox.ts";
import { partedAfter, openSlips, partedAt, type Parted } from "./parted.ts";
import { NO_TRAILS, openClear, type Contents, type Lock, type Slip } from "./slips.ts";
import { splitState, wholeOf } from "./split.ts";

/** An entry whose parts are still in the clear, with the game before and after it. */
export interface Unsealed<T extends GameTypes> {
  entry: Entry<T>;
  before: Parted<T>;
  state: T["state"];
  command: unknown;
}

/** Whether someone who may have the key has no right to what is written next. */
function isStale({ holders }: Lock, part: Part | undefined, box: Lockbox): boolean {
  return holders.some((user) => !part?.users.includes(user) && !box.tab.person(user).gm);
}

/** An undo may put a text back. */
function roomOf<T extends GameTypes>(game: Outline<T>, { command, before }: Unsealed<T>, part: string): Room {
  if (v.is(houseCommandSchema, command)) return command.do === "undo" ? "long" : "short";
  const parsed = v.safeParse(game.schemas.command, command);
  const sealing = parsed.success ? game.secrecy?.sealing(parsed.output, before.state) : undefined;
  return sealing?.long && sealing.part === part ? "long" : "short";
}

/** The parts that a house command asks new keys for. */
function askedFor(command: unknown): string[] {
  return v.is(houseCommandSchema, command) && command.do === "lock" ? command.parts : [];
}

/**
 * Seals an entry's parts. A part gets a new key in the very entry that takes a user off its side, and is then written
 * whole, so that it can be read with that key alone. What is shut is left as it is stored.
 */
export function sealEntry<T extends GameTypes>(game: Outline<T>, box: Lockbox, unsealed: Unsealed<T>): Entry<T> {
  const { entry, before, state, command } = unsealed;
  const { parts: clear = {}, ...open } = entry;
  const wasOver = before.state !== undefined && game.isOver(before.state);
  if (!game.secrecy || (wasOver && game.isOver(state))) return withoutStandIns(entry, before);
  const parts = game.secrecy.parts(state);
  const earlier = before.state === undefined ? {} : game.secrecy.parts(before.state);
  const { own } = splitState(game, state);
  const asked = askedFor(command);
  const locks = { ...before.locks };
  const slips: Record<string, Slip> = {};

  for (const name of new Set([...Object.keys(parts), ...Object.keys(locks), ...Object.keys(clear), ...asked])) {
    const [part, lock, slip] = [parts[name], locks[name], clear[name]];
    const contents: Contents | undefined = slip && "clear" in slip ? slip.clear : undefined;
    const replaced = earlier[name]?.needed ? entry.afresh === name : !!contents;
    if (before.shut[name] && !replaced) continue;
    if (!lock && !contents && !part?.covered && !asked.includes(name)) continue;

    const kept = lock && !wasOver && !before.shut[name] && !isStale(lock, part, box) ? box.keyOf(lock) : undefined;
    const key = kept ?? box.newKey(name);
    const holders = [...new Set([...(kept && lock ? lock.holders : []), ...(part?.users ?? []), ...box.tab.gms()])];
    if (!kept) locks[name] = { key: key.id, former: lock ? [...lock.former, lock.key] : [], holders };
    else if (lock && holders.length > lock.holders.length) locks[name] = { ...lock, holders };

    if (!kept) slips[name] = box.sealSlip(key, entry.key, { ...contents, ...wholeOf(own[name]) }, "long");
    else if (contents || part?.covered) {
      slips[name] = box.sealSlip(key, entry.key, contents ?? {}, roomOf(game, unsealed, name));
    }
  }
  const changed = Object.keys(locks).some((name) => locks[name] !== before.locks[name]);
  return { ...open, ...(Object.keys(slips).length && { parts: slips }), ...(changed && { locks }) };
}

/** Once a game is over its entries are written in the clear. */
function withoutStandIns<T extends GameTypes>({ parts, ...open }: Entry<T>, { shut }: Parted<T>): Entry<T> {
  const known = Object.entries(parts ?? {}).filter(([name]) => !shut[name]);
  return known.length ? { ...open, parts: Object.fromEntries(known) } : open;
}

/** A game that has just begun, before it is first stored. */
export function sealNewGame<T extends GameTypes>(
  game: Outline<T>,
  stored: Stored,
  tab: Lockbox["tab"],
  cipher: Cipher,
): Stored {
  const box = new Lockbox(stored.id, tab, cipher, () => ({}));
  const before = partedAt(game, undefined, NO_TRAILS, openClear);
  const log = Object.entries(stored.log).map(([key, json]) => {
    const entry = parseJson(entrySchema(game), json);
    const { state } = partedAfter(game, before, entry, openSlips(entry, openClear));
    return [key, JSON.stringify(sealEntry(game, box, { entry, before, state, command: undefined }))];
  });
  return { ...stored, log: Object.fromEntries(log) };
}
