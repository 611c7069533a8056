import type { Socket } from "socket.io";
import { byId } from "../common/operation.ts";
import { isGM } from "../common/permissions.ts";
import { type Down, isSeat, type Seat, SEATS, type Up, type Welcome } from "../common/protocol.ts";
import type { World } from "../common/schema.ts";
import { Link } from "./link.ts";
import { write } from "./writes.ts";

/** Something that a tab sent, with its size as JSON. */
export type Traffic = Up & { seat: Seat; tab: string; bytes: number; error?: string };

interface Tab {
  name: string;
  seat: Seat;
  userId: string;
  socket: Socket;
}

export interface HubOptions {
  latency: number;
  /** Called after each write, before any tab hears of it. To refuse the write, it puts the world back and throws. */
  commit: (world: World) => void;
  onTraffic: (traffic: Traffic) => void;
}

/** Seats the tabs, and passes writes and socket messages between them. */
export class Hub {
  readonly #tabs = new Set<Tab>();
  readonly #links = new Map<string, Link>();

  constructor(
    readonly setup: Omit<Welcome, "userId" | "active">,
    private readonly options: HubOptions,
  ) {}

  get active(): string[] {
    return [...new Set([...this.#tabs].map((tab) => tab.userId))];
  }

  link(tab: string): Link {
    const link = this.#links.get(tab) ?? new Link(this.options.latency);
    this.#links.set(tab, link);
    return link;
  }

  admit(socket: Socket): void {
    const { seat, tab: name } = socket.handshake.auth as { seat?: unknown; tab?: string };
    if (!isSeat(seat)) return void socket.disconnect();
    const tab: Tab = { name: name ?? seat, seat, userId: SEATS[seat]._id, socket };
    const { userId } = tab;
    if (!this.active.includes(userId)) this.#tell(this.#tabs, { kind: "presence", userId, active: true });
    this.#tabs.add(tab);
    const example = isGM(SEATS[seat]) ? this.setup.example : null;
    if (example) this.setup.example = null;
    this.#tell([tab], { kind: "welcome", welcome: { ...this.setup, example, userId, active: this.active } });
    socket.on("up", (message: Up) => this.link(tab.name).carry("up", message, () => this.#receive(tab, message)));
    socket.on("disconnect", () => {
      this.#tabs.delete(tab);
      if (!this.active.includes(userId)) this.#tell(this.#tabs, { kind: "presence", userId, active: false });
    });
  }

  #tell(tabs: Iterable<Tab>, message: Down): void {
    // Written out now, so that a delayed message shows the world as it was.
    const json = JSON.stringify(message);
    for (const { name, socket } of tabs) this.link(name).carry("down", message, () => socket.emit("down", json));
  }

  #receive(tab: Tab, message: Up): void {
    const { userId } = tab;
    const others = [...this.#tabs].filter((other) => other !== tab);
    const traffic: Traffic = {
      ...message,
      seat: tab.seat,
      tab: tab.name,
      bytes: Buffer.byteLength(JSON.stringify(message)),
    };
    if (message.kind === "write") {
      const { request, operation } = message;
      try {
        write(this.setup, byId(this.setup.world.User, "User", userId), operation);
        this.options.commit(this.setup.world);
        this.#tell([tab], { kind: "written", request, operation, userId });
        this.#tell(others, { kind: "written", operation, userId });
      } catch (error) {
        traffic.error = (error as Error).message;
        this.#tell([tab], { kind: "refused", request, message: traffic.error });
      }
    } else if (message.kind === "activity") this.#tell(others, { ...message, userId });
    else if (this.setup.manifest.socket && message.channel === `module.${this.setup.manifest.id}`) {
      const { channel, payload, recipients } = message;
      this.#tell(
        others.filter((other) => recipients?.includes(other.userId) ?? true),
        { kind: "socket", channel, payload, userId },
      );
    }
    this.options.onTraffic(traffic);
  }
}
