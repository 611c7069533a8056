import { io, type Socket } from "socket.io-client";
import type { Down, Up, Welcome } from "../../common/protocol.ts";

/** What the server said when this tab joined. `world` is kept current. */
export const session = {} as Welcome;

type Listener<Kind> = (message: Extract<Down, { kind: Kind }>) => void;

const listeners = new Map<string, Listener<Down["kind"]>>();
let waiting: Down[] | null = [];
let socket: Socket;

export function onMessage<Kind extends Down["kind"]>(kind: Kind, listener: Listener<Kind>): void {
  listeners.set(kind, (message) => listener(message as Parameters<Listener<Kind>>[0]));
}

export function send(message: Up): void {
  socket.emit("up", message);
}

export function isConnected(): boolean {
  return socket.connected;
}

export function connect(): Promise<void> {
  const query = new URLSearchParams(location.search);
  socket = io({
    path: new URL("socket.io", location.href).pathname,
    transports: ["websocket"],
    auth: { seat: query.get("seat"), tab: query.get("tab") ?? undefined },
  });
  socket.on("disconnect", () => document.body.classList.add("disconnected"));
  socket.io.on("reconnect", () => location.reload());
  return new Promise((resolve) => {
    socket.on("down", (json: string) => {
      const message = JSON.parse(json) as Down;
      if (message.kind === "welcome") resolve(void Object.assign(session, message.welcome));
      else if (waiting) waiting.push(message);
      else listeners.get(message.kind)?.(message);
    });
  });
}

/** Messages wait while the game starts, and are handed on just before `ready`. */
export function openGate(): void {
  const messages = waiting ?? [];
  waiting = null;
  for (const message of messages) listeners.get(message.kind)?.(message);
}
