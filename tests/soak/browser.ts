import * as v from "valibot";
import { Reconciler } from "../../src/referee/reconcile/reconciler.ts";
import { Replica } from "../../src/referee/replica.ts";
import { messageSchema } from "../../src/referee/messages.ts";
import { Reader } from "../../src/referee/reader.ts";
import type { Followers, Tab } from "../../src/referee/ports.ts";
import type { Key, Keyring } from "../../src/referee/secrets/keys.ts";
import { Vault } from "../../src/referee/secrets/vault.ts";
import type { Stored } from "../../src/referee/stored.ts";
import type { GameTypes } from "../../src/rules/game.ts";
import { Wire } from "./clock.ts";
import type { Device, Locksmith } from "./device.ts";
import type { Script } from "./script.ts";
import type { Minutes } from "./minutes.ts";
import { chatPort, storePort, markPort, stackPort, trackerPort } from "./ports.ts";
import type { Server } from "./server.ts";
import { isGm, personOf, type Posted, type World, type Write } from "./world.ts";

export interface Venue {
  server: Server;
  script: Script;
  minutes: Minutes;
  locksmith: Locksmith;
  /** All that anyone has used this evening. */
  devices: Device[];
  /** The encounter as the GM had it, if the game began this evening. */
  lent?: { round: number; initiatives: Record<string, number | null> };
  /** Whether a tab dies at its next write, and on which side of it. */
  fate(): "before" | "after" | null;
  died(device: Device): void;
}

/** One tab. It runs the module's real desk, wired up as src/foundry/registry.ts does. */
export class Browser {
  world: World;
  readonly replica: Replica<GameTypes>;
  readonly user: string;
  readonly keys: Keyring;
  dead = false;
  /** What is waiting for a frozen tab to wake. */
  #backlog: { timers: (() => void)[]; arrivals: (() => void)[] } | null = null;
  readonly #up: Wire;
  readonly #down: Wire;

  constructor(
    private readonly venue: Venue,
    readonly device: Device,
    claim?: string,
  ) {
    const { server, script } = venue;
    this.user = device.user;
    this.keys = device.keyring();
    const tab = this.#tab();
    const cipher = venue.locksmith.cipher();
    const latency = () => 5 + server.random() ** 4 * 200;
    this.#up = new Wire(server.clock, latency);
    this.#down = new Wire(server.clock, latency);
    server.browsers.add(this);
    server.callRoll();
    this.world = server.world;
    this.replica = new Replica({
      id: (this.world.table as Stored).id,
      game: script.game,
      tab,
      store: storePort(this),
      load: async () => ({
        game: script.game,
        world: () => script.world(this.world.tokens, this.replica.reading?.head.state),
        reconciler: (parts) => new Reconciler({ ...parts, followers: this.#followers() }),
      }),
      openVault(parts) {
        if (server.random() < 0.3) return new Vault(parts, cipher);
        return new Promise((resolve) => tab.after(latency(), () => resolve(new Vault(parts, cipher))));
      },
      reopened: () => venue.minutes.shown(this.replica, []),
      landedLate: (entry) => venue.minutes.announced.add(entry.key),
      claim,
    });
    this.#refresh();
  }

  get awake(): boolean {
    return !this.dead && !this.#backlog;
  }

  deliver(run: () => void): void {
    this.#down.send(() => this.#run("arrivals", run));
  }

  update(world: World): void {
    const before = this.world;
    this.world = world;
    if (world.table !== before.table || world.tracker !== before.tracker) this.#refresh();
    if (world.stacks !== before.stacks || world.tokens !== before.tokens) this.replica.follow();
    if (before.online.some((user) => isGm(user) && !world.online.includes(user))) this.replica.check();
  }

  hear(payload: unknown, sender: string): void {
    this.replica.receive(v.parse(messageSchema, payload), sender);
  }

  write(write: Write): Promise<void> {
    const { server, minutes } = this.venue;
    return new Promise((resolve, reject) => {
      if (this.dead) return;
      server.tally.count("writes");
      const fate = this.venue.fate();
      if (fate) server.tally.count(`tabs dead ${fate} a write`);
      else if (server.befalls(server.weather.freeze, "tabs frozen at a write")) this.#up.stall(this.freeze());
      const { claim } = this.world.table as Stored;
      const arrive = () => {
        const before = server.world;
        server.apply(write, this, (error) => (error ? reject(error) : resolve()));
        if ((before.table as Stored).claim !== claim) this.#wroteLate(before);
        minutes.stored(before, server.world);
      };
      if (fate !== "before") this.#up.send(arrive);
      if (fate) this.die();
    });
  }

  /** Takes keys from a recovery file, or notes that they have been saved to one. */
  addKeys(keys: Key[]): Key[] {
    for (const key of keys) this.keys.put({ ...key, shared: true });
    this.replica.secrets.changed();
    return keys;
  }

  /** Returns how long it will sleep. It may wake to its timers before it hears what it has missed. */
  freeze(): number {
    const { clock, random } = this.venue.server;
    if (this.#backlog) return 0;
    const { timers, arrivals } = (this.#backlog = { timers: [], arrivals: [] } as Record<string, (() => void)[]>);
    const thaw = () => {
      const next = random() < 0.5 ? (timers.shift() ?? arrivals.shift()) : (arrivals.shift() ?? timers.shift());
      if (!next || this.dead) {
        this.#backlog = null;
        return;
      }
      next();
      clock.after(0, thaw);
    };
    const sleep = 500 + random() ** 2 * 30_000;
    clock.after(sleep, thaw);
    return sleep;
  }

  /** The server learns at once of a tab that is closed, and only later of one that has crashed. */
  die(comesBackOn = this.device): void {
    const { server } = this.venue;
    this.dead = true;
    server.clock.after(server.random() < 0.7 ? 50 : server.random() * 20_000, () => {
      server.browsers.delete(this);
      server.callRoll();
    });
    this.venue.died(comesBackOn);
  }

  /** No write can be called back, and a game that has ended no longer puts right what one does. */
  #wroteLate(before: World): void {
    const { server, minutes, script } = this.venue;
    server.tally.count("late writes");
    if (server.world.tracker === before.tracker && server.world.tokens === before.tokens) return;
    const { head, parteds } = new Reader(script.game).read(before.table as Stored);
    // In the middle of a hand-over a newcomer's head is one step back, and that step may be the ending.
    const { state } = [...parteds.values()].at(-1);
    if (!head.closed && !script.game.isOver(state)) return;
    server.tally.count("late writes to the encounter of a finished game");
    minutes.strayWrite = true;
  }

  #run(kind: "timers" | "arrivals", run: () => void): void {
    if (this.#backlog) this.#backlog[kind].push(run);
    else if (!this.dead) run();
  }

  #refresh(): void {
    const fresh = this.replica.refresh();
    this.venue.minutes.shown(this.replica, fresh);
  }

  #tab(): Tab {
    const { server, minutes } = this.venue;
    return {
      user: this.user,
      person: personOf,
      gms: () => this.world.online.filter(isGm),
      emit: (message) => {
        if (this.dead) return;
        minutes.wiretap.sent(JSON.stringify(message));
        this.#up.send(() => server.relay(message, this));
      },
      paused: () => false,
      now: () => server.clock.now,
      after: (milliseconds, run) => {
        let wanted = true;
        const cancel = server.clock.after(milliseconds, () => this.#run("timers", () => wanted && run()));
        return () => {
          wanted = false;
          cancel();
        };
      },
      random: server.random,
      noise: server.random,
      keys: this.keys,
      report: (error) => minutes.reported(error),
    };
  }

  #followers(): Followers<GameTypes, Posted> {
    const { script, minutes } = this.venue;
    return {
      cards: (entry) => minutes.cardsOf(entry),
      effects: ({ undo, key }) => (undo === "seen" ? [async () => void (this.dead || minutes.effects.push(key))] : []),
      survey: () => {
        const { head, entries = [] } = this.replica.reading ?? {};
        return script.survey(head?.state, this.world.tokens, !!entries.at(-1)?.undoes);
      },
      ownership: () => [],
      unfollowed: (refusal) => minutes.reported(`a survey was refused: ${JSON.stringify(refusal)}`),
      neverSticks: () => minutes.reported("a write was thought never to stick"),
      marks: markPort(this),
      chat: chatPort(this),
      stacks: stackPort(this),
      tracker: trackerPort(this, () => minutes.reported("the tracker was thought to keep an order of its own")),
      archive: (key, json) => this.write(({ batches }) => ({ batches: { ...batches, [key]: json } })),
      batches: () => this.world.batches,
    };
  }
}
