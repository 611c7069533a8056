import * as v from "valibot";
import { messageSchema, type Message } from "../referee/messages.ts";
import type { Tab } from "../referee/ports.ts";
import { moduleSocket } from "./compat.ts";
import { keyring } from "./keys.ts";
import { report } from "./text.ts";

export const CHANNEL = "module.dominoes";

/** This browser tab, as the referee sees it. */
export const tab: Tab = {
  get user() {
    return game.user.id;
  },
  person: (id) => ({ id, gm: !!game.users.get(id)?.isGM }),
  gms: () =>
    game.users
      .filter((user) => user.isGM && user.active)
      .map((user) => user.id)
      .sort(),
  emit: (message) => moduleSocket().emit(CHANNEL, message),
  paused: () => game.paused,
  now: () => game.time.serverTime,
  after(milliseconds, run) {
    const timer = setTimeout(run, milliseconds);
    return () => clearTimeout(timer);
  },
  random: () => CONFIG.Dice.randomUniform(),
  noise: Math.random,
  keys: keyring,
  report,
};

export function listen(receive: (message: Message, sender: string) => void): void {
  moduleSocket().on(CHANNEL, (payload, sender) => {
    const parsed = v.safeParse(messageSchema, payload);
    if (parsed.success && game.users.has(sender)) receive(parsed.output, sender);
  });
}
