import type { Message } from "../../src/referee/messages.ts";
import type { Random } from "../../src/rules/random.ts";
import type { Browser } from "./browser.ts";
import { Clock } from "./clock.ts";
import type { Tally } from "./tally.ts";
import type { World, Write } from "./world.ts";

/** The chance of each mishap, for each message or write. */
export interface Weather {
  drop: number;
  repeat: number;
  delay: number;
  /** The server refuses a write. */
  refuse: number;
  die: number;
  freeze: number;
}

export const CALM: Weather = { drop: 0, repeat: 0, delay: 0, refuse: 0, die: 0, freeze: 0 };

/** Foundry's server: it gives every tab the same writes in the same order, and passes on messages as best it can. */
export class Server {
  readonly clock = new Clock();
  readonly browsers = new Set<Browser>();
  weather = CALM;

  constructor(
    public world: World,
    readonly random: Random,
    readonly tally: Tally,
  ) {}

  /** Whether a mishap with this chance happens now. It is counted if so. */
  befalls(chance: number, name: string): boolean {
    const happens = this.random() < chance;
    if (happens) this.tally.count(name);
    return happens;
  }

  /** The writer hears of the result after its own hooks have run, as in Foundry. */
  apply(write: Write, writer?: Browser, answer?: (error?: unknown) => void): void {
    let error: unknown;
    try {
      if (writer && this.befalls(this.weather.refuse, "writes refused")) throw new Error("server: refused");
      const world = (this.world = { ...this.world, ...write(this.world) });
      for (const browser of this.browsers) browser.deliver(() => browser.update(world));
    } catch (thrown) {
      error = thrown;
    }
    writer?.deliver(() => answer?.(error));
  }

  relay(message: Message, from: Browser): void {
    const json = JSON.stringify(message);
    for (const browser of this.browsers) {
      if (browser === from || this.befalls(this.weather.drop, "messages dropped")) continue;
      const deliver = () => browser.deliver(() => browser.hear(JSON.parse(json), from.user));
      if (this.befalls(this.weather.delay, "messages delayed")) this.clock.after(this.random() * 15_000, deliver);
      else deliver();
      if (this.befalls(this.weather.repeat, "messages repeated")) this.clock.after(this.random() * 8_000, deliver);
    }
  }

  /** Tells everyone who is connected. */
  callRoll(): void {
    this.apply(() => ({ online: [...new Set([...this.browsers].map(({ user }) => user))].sort() }));
  }
}
