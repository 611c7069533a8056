import { asJson } from "../../common/data.ts";
import { isConnected, onMessage, send } from "./session.ts";
import { strict } from "./strict.ts";

type Listener = (payload: unknown, senderId: string) => void;

const channels = new Map<string, Listener[]>();

onMessage("socket", ({ channel, payload, userId }) => {
  for (const listener of channels.get(channel) ?? []) listener(payload, userId);
});

export const socket = strict("game.socket", {
  get connected() {
    return isConnected();
  },
  on(channel: string, listener: Listener): void {
    channels.set(channel, [...(channels.get(channel) ?? []), listener]);
  },
  off(channel: string, listener?: Listener): void {
    channels.set(
      channel,
      (channels.get(channel) ?? []).filter((other) => listener && other !== listener),
    );
  },
  emit(channel: string, payload: unknown, options?: { recipients?: string[] }): void {
    send(asJson({ kind: "socket", channel, payload, recipients: options?.recipients }));
  },
});
