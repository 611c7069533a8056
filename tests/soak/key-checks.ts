import { isDeepStrictEqual } from "node:util";
import { unpack } from "../../src/referee/packing.ts";
import { isInPlay } from "../../src/referee/secrets/sealing.ts";
import type { Venue } from "./browser.ts";
import type { Check, Outcome } from "./checks.ts";
import { boxesIn, secretsIn } from "./wiretap.ts";
import { isGm } from "./world.ts";

/** Whether some open tab could supply the key, or it has been published. */
function isAtHand({ server }: Venue, id: string): boolean {
  return [...server.browsers].some(({ keys, replica }) => keys.get(id) ?? replica.reading?.stored.published[id]);
}

/** All that the world now holds of the game, but for a deposed tab's entries, which nobody reads. */
function storedText({ reading: { stored, entries }, server }: Outcome): string {
  const log = entries.map(({ key }) => stored.log[key]);
  const snapshots = Object.values(stored.snapshots).map(unpack);
  return [stored.setup, log, snapshots, Object.values(stored.trails), Object.values(server.world.batches)].join();
}

export function* unread(venue: Venue): Generator<string> {
  for (const { user, replica } of venue.server.browsers) {
    const { parted, head } = replica.reading;
    const parts = venue.script.game.secrecy?.parts(head.state) ?? {};
    for (const [part, why] of Object.entries(parted.shut)) {
      const entitled = isGm(user) || parts[part]?.users.includes(user);
      if (why === "damaged") yield `${user} takes ${part} to be damaged`;
      else if (entitled && isAtHand(venue, parted.locks[part].key)) yield `${user} cannot read ${part}`;
    }
  }
}

export const KEY_CHECKS: Record<string, Check> = {
  *"kept secret"(outcome) {
    const { minutes, script, reading } = outcome;
    for (const { text, sent, to } of minutes.wiretap.leaks) yield `${text} was ${sent ? "sent" : "written"} at ${to}`;
    if (!script.game.secrecy || !isInPlay(script.game, reading)) return;
    // With no part open, there are only stand-ins to tell.
    const blind = script.game.secrecy.join(reading.parted.open, {});
    if (!isDeepStrictEqual(script.game.stacks(blind), script.game.stacks(reading.head.state))) yield "the stacks tell";
    // What an ending or an earlier release has told stays told if there is no key to seal it with.
    if (!Object.values(reading.parted.locks).every(({ key }) => isAtHand(outcome, key))) return;
    for (const text of secretsIn(storedText(outcome))) yield `${text} lies in the clear`;
  },

  *"right keys"({ minutes, devices, locksmith, reading }) {
    const seatings = [...minutes.wiretap.parts.values()];
    for (const { user, had } of devices.filter((device) => !isGm(device.user))) {
      for (const { scope, part } of [...had].map((id) => locksmith.made.get(id))) {
        const seated = seatings.some((parts) => parts[part]?.users.includes(user));
        if (scope === reading.stored.id && !seated) yield `${user} has had a key to ${part}`;
      }
    }
  },

  /** Whoever takes a seat again may read what was written meanwhile. */
  *"left for good"({ minutes: { wiretap }, devices, locksmith, log }) {
    const seatedSince = new Set<string>();
    for (const { key, seq } of log.toReversed()) {
      for (const [part, { users }] of Object.entries(wiretap.parts.get(key) ?? {})) {
        for (const user of users) seatedSince.add(`${user} ${part}`);
      }
      for (const box of boxesIn(wiretap.written.get(key) ?? "")) {
        const { part } = locksmith.made.get(box.key);
        const readers = devices.filter(({ user, had }) => had.has(box.key) && !isGm(user));
        const stranger = readers.find(({ user }) => !seatedSince.has(`${user} ${part}`));
        if (stranger) yield `${stranger.user} can open ${part} in entry ${seq}`;
      }
    }
  },

  "reads its part": unread,

  *"reads whole"(outcome) {
    if (isInPlay(outcome.script.game, outcome.reading)) return;
    const { away, published } = outcome.reading.stored;
    for (const { key } of boxesIn(storedText(outcome))) {
      // Nobody takes over a game that is away, so there it is enough that everyone has the key.
      if (away && published[key]) continue;
      if (isAtHand(outcome, key)) yield `${outcome.locksmith.made.get(key).part} is still sealed`;
    }
  },

  *"nothing dropped"(outcome) {
    const { minutes, log, reading } = outcome;
    const kept = new Set(boxesIn(storedText(outcome)).map(({ box }) => box));
    for (const { key, seq } of log) {
      const boxes = boxesIn(minutes.wiretap.written.get(key) ?? "");
      const sealed = boxes.filter((each) => !reading.stored.published[each.key]);
      if (sealed.some(({ box }) => !kept.has(box))) yield `a box of entry ${seq} is gone`;
    }
  },
};
