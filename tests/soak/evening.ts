import * as v from "valibot";
import { format1Schema, fromFormat1 } from "../../src/referee/format-1.ts";
import { OLD_GAMES } from "../format-1.ts";
import { begin } from "../../src/referee/decide-request.ts";
import { Reader } from "../../src/referee/reader.ts";
import { blocking } from "../../src/referee/secrets/parted.ts";
import { sealNewGame } from "../../src/referee/secrets/seal-entry.ts";
import { undoTarget } from "../../src/referee/undo.ts";
import { isRefusal, type Refusal } from "../../src/rules/game.ts";
import { below, pickOne, seeded, type Random } from "../../src/rules/random.ts";
import { Browser, type Venue } from "./browser.ts";
import { faultsOf } from "./checks.ts";
import { Device, Locksmith } from "./device.ts";
import { unread } from "./key-checks.ts";
import { KeyMishaps } from "./key-mishaps.ts";
import { SCRIPTS } from "./games.ts";
import { PLAYERS, type Script } from "./script.ts";
import { Minutes, type Wish } from "./minutes.ts";
import { CALM, Server, type Weather } from "./server.ts";
import { Tally } from "./tally.ts";
import { disturbMap } from "./mishaps.ts";
import { dated } from "./wiretap.ts";
import { editTokens, isGm, personOf, sorted } from "./world.ts";

const GM_TABS = [["gm1"], ["gm1", "gm1"], ["gm1", "gm2"], ["gm1", "gm1", "gm2"]];
/** Longer than any freeze, delay and time-out together. */
const SETTLE = 300_000;
/** More than a recovery file and every side afresh. */
const MOST_RECOVERIES = 8;

/** A calm evening but for one death, at the write with this number. */
export interface Death {
  write: number;
  when: "before" | "after";
}

/** A long evening reaches the archive. */
const lengthOf = (random: Random) => (random() < 0.04 ? 220 : 20);

function outcomeOf(answer: Refusal | null) {
  if (!answer) return "commands acknowledged";
  return answer.refused.endsWith("timeout") ? "commands timed out" : "commands refused";
}

function weatherOf(random: Random): Weather {
  const upTo = (most: number) => (random() < 0.25 ? 0 : random() * most);
  const storm = random() < 0.2 ? 0.25 : 0.04;
  return {
    drop: upTo(0.3),
    repeat: upTo(0.3),
    delay: upTo(0.2),
    refuse: upTo(0.02),
    die: upTo(storm),
    freeze: upTo(storm),
  };
}

/** One game, or two in a row, played by several tabs while things go wrong. The same seed gives the same evening. */
export class Evening implements Venue {
  readonly script: Script;
  readonly server: Server;
  minutes: Minutes;
  lent: Venue["lent"];
  readonly locksmith: Locksmith;
  readonly devices: Device[] = [];
  readonly #keyMishaps = new KeyMishaps(this);
  readonly #random: Random;
  readonly #setup: unknown;
  #writes = 0;

  constructor(
    seed: number,
    readonly tally = new Tally(),
    private readonly death?: Death,
  ) {
    const random = (this.#random = seeded(seed));
    const script = (this.script = SCRIPTS[seed % SCRIPTS.length]);
    this.#setup = dated(script.setup(random), 0);
    this.locksmith = new Locksmith(seed);
    const tracker = { round: random() < 0.3 ? 3 : 0, turn: null, rows: [] };
    this.server = new Server(
      { table: null, tracker, stacks: {}, chat: {}, batches: {}, tokens: {}, online: [] },
      random,
      tally,
    );
    if (!death && random() < 0.1) this.#resume();
    else this.#begin();
  }

  /** Resolves to the faults found. */
  async play(): Promise<string[]> {
    const faults = await this.#playGame();
    if (faults.length || this.death || !this.lent || this.#random() > 0.25) return faults;
    const leftOver = await this.#clearAway();
    if (leftOver.length) return leftOver;
    this.tally.count("second games");
    this.#begin();
    return this.#playGame();
  }

  /** Goes on with a game of format 1. It noted no initiatives, so it gives none back. */
  #resume(): void {
    const { script, server } = this;
    const saved = OLD_GAMES.filter(({ table }) => table.game === script.game.name && !table.away);
    const { table, batches, tracker, stacks } = pickOne<(typeof saved)[number]>(saved, this.#random);
    const whole = fromFormat1(script.game, v.parse(format1Schema, table), batches);
    const { head } = new Reader(script.game).read(whole.stored);
    const present = script.members(head.state).filter(({ id }) => tracker.rows.some((row) => row.id === id));
    const tokens = Object.fromEntries(present.map(({ id, side }) => [id, { side }]));
    server.world = { ...server.world, table: whole.stored, batches: whole.batches, tracker, stacks, tokens };
    this.minutes = new Minutes(script, 0, head.seq);
    this.tally.count("games from format 1");
    for (const device of this.#seat()) this.#open(device);
  }

  /** The GM lays out the figures, keeping whatever the last game left on them, and everyone sits down. */
  #begin(): void {
    const { script, server } = this;
    const random = this.#random;
    const before = server.world;
    const figures = script.figures(this.#setup);
    const tokens = Object.fromEntries(figures.map(({ id, side }) => [id, before.tokens[id] ?? { side }]));
    const { round } = before.tracker;
    const rows = sorted(figures.map(({ id }) => ({ id, initiative: round ? below(20, random) : null })));
    const context = { by: { id: "gm1", gm: true }, random, noise: random, world: script.world(tokens) };
    const begun = begin(script.game, this.#setup, context);
    if (isRefusal(begun)) throw new Error(begun.refused);
    const devices = this.#seat();
    const starter = { keys: devices[0].keyring(), person: personOf, gms: () => ["gm1"] };
    const table = sealNewGame(script.game, begun, starter, this.locksmith.cipher());
    for (const browser of server.browsers) browser.dead = true;
    server.browsers.clear();
    server.world = { ...before, table, tokens, chat: {}, batches: {}, tracker: { round, turn: null, rows } };
    this.lent = { round, initiatives: Object.fromEntries(rows.map(({ id, initiative }) => [id, initiative])) };
    this.minutes = new Minutes(script, !this.death && random() < 0.1 ? 1 + below(10, random) : 0);
    this.minutes.wiretap.stored({}, server.world);
    for (const [index, device] of devices.entries()) this.#open(device, index ? undefined : table.claim);
  }

  /** A device for each tab. A GM's second tab may share the first one's. */
  #seat(): Device[] {
    return [...pickOne(GM_TABS, this.#random), ...PLAYERS].map((user) => {
      const known = this.devices.findLast((device) => device.user === user);
      if (known && this.#random() < 0.6) return known;
      this.devices.push(new Device(user));
      return this.devices.at(-1);
    });
  }

  async #playGame(): Promise<string[]> {
    const { server, tally } = this;
    const random = this.#random;
    server.weather = this.death ? CALM : weatherOf(random);
    for (let beats = this.death ? 10 : lengthOf(random); beats > 0; beats--) {
      if (!this.death) this.#disturb();
      this.#act();
      await server.clock.run(random() ** 2 * 4_000);
    }
    if (random() < 0.1) void this.#awake(isGm)?.replica.send({ do: "close" });
    await server.clock.run(random() * 2_000);
    const lostMessages = server.weather.drop > 0;
    server.weather = CALM;
    if (!(await server.clock.run(SETTLE))) return ["goes on: the tabs never came to rest"];
    const shutOut = await this.#findKeys(lostMessages);
    if (shutOut.length) return shutOut;
    const faults = faultsOf(this);
    tally.count(`${this.script.game.name} games`);
    tally.count("hand-overs", Math.max(0, this.minutes.claims.size - 1));
    tally.count("chat cards", Object.keys(server.world.chat).length);
    tally.count("batches archived", Object.keys(server.world.batches).length);
    return faults.length || (await this.#goesOn()) ? faults : ["goes on: no move was accepted"];
  }

  /** Keys come by themselves unless the asking was lost. What nobody has, the GM recovers or gives up. */
  async #findKeys(askAgain: boolean): Promise<string[]> {
    const { clock, browsers } = this.server;
    if (askAgain) for (const { replica } of browsers) replica.secrets.seek();
    for (let steps = 0; steps < MOST_RECOVERIES; steps++) {
      await clock.run(SETTLE);
      const faults = this.minutes.errors.size ? [] : [...unread(this)].map((fault) => `reads its part: ${fault}`);
      if (faults.length || this.minutes.errors.size || !this.#keyMishaps.recover()) return faults;
    }
    return ["goes on: the GM could not begin afresh"];
  }

  /** The GM ends the game, brings the dead back while it is still on show, and puts it away. */
  async #clearAway(): Promise<string[]> {
    const { script, server } = this;
    const order = async (command?: { do: string }) => {
      if (command) void this.#awake(isGm).replica.send(command);
      await server.clock.run(SETTLE);
    };
    await order(script.end);
    const faults = faultsOf(this);
    const raised = Object.keys(server.world.tokens).map((id) => [id, { defeated: false, dead: false }]);
    server.apply(editTokens(Object.fromEntries(raised)));
    const { tokens } = server.world;
    await order();
    await order({ do: "close" });
    // As a deposed tab would, which wakes only now.
    server.apply(() => ({ stacks: { late: [{ id: "late", tile: "4-4", drawn: false }] } }));
    await order();
    if (server.world.tokens !== tokens) faults.push("given back: a finished game wrote to its tokens");
    return [...faults, ...faultsOf(this)];
  }

  fate(): Death["when"] | null {
    if (this.death) return ++this.#writes === this.death.write ? this.death.when : null;
    return this.#random() < this.server.weather.die ? pickOne(["before", "after"] as const, this.#random) : null;
  }

  /** People come back, unless another GM's tab is there to carry on. */
  died(device: Device): void {
    const covered = isGm(device.user) && [...this.server.browsers].some((each) => isGm(each.user) && !each.dead);
    if (covered && this.#random() < 0.3) return;
    this.server.clock.after(200 + this.#random() ** 3 * 20_000, () => this.#open(device));
  }

  #open(device: Device, claim?: string): Browser {
    return new Browser(this, device, claim);
  }

  #awake(wanted: (user: string) => boolean = () => true): Browser | undefined {
    const browsers = [...this.server.browsers].filter(({ awake, user }) => awake && wanted(user));
    return browsers[below(browsers.length, this.#random)];
  }

  #disturb(): void {
    const { server } = this;
    if (server.befalls(0.03, "tabs closed")) this.#awake()?.die();
    if (server.befalls(0.03, "tabs frozen")) this.#awake()?.freeze();
    disturbMap(this);
    this.#keyMishaps.disturb();
  }

  /** A move from what this tab shows, or null once the game is over. */
  #moveIn({ user, replica: { reading } }: Browser, onward = false): { do: string } | null {
    const locked = blocking(this.script.game, reading.parted).map(({ side }) => side);
    const move = this.script.move(reading.head.state, { ...personOf(user), locked }, this.#random, onward);
    return dated(move, reading.head.seq);
  }

  /** Someone makes a move from what their own screen shows. */
  #act(): void {
    const { server } = this;
    const random = this.#random;
    const browser = this.#awake();
    const reading = browser?.replica.reading;
    if (!browser || !reading) return;
    const by = personOf(browser.user);
    const undone = random() < 0.08 && undoTarget(reading.entries, by);
    const move = undone && !isRefusal(undone) ? { do: "undo", entry: undone.seq } : this.#moveIn(browser);
    if (!move) return;
    const wish = this.#wish(browser, move);
    if (server.befalls(0.15, "double clicks")) {
      server.clock.after(random() * 300, () => {
        if (!browser.awake) return;
        if (wish.answers.length) this.#wish(browser, move, wish.command.ticket);
        else this.#send(browser, wish);
      });
    }
    const teammate = this.#awake((user) => user !== by.id && user !== "bob");
    if (teammate?.replica.reading && server.befalls(0.25, "teammates acting at once")) {
      const own = this.#moveIn(teammate);
      if (own && random() < 0.6) this.#wish(teammate, own);
      else this.#wish(teammate, move, wish.command.ticket);
    }
  }

  #wish(browser: Browser, move: { do: string }, echoes?: number): Wish {
    const wish = { command: { ...move, ticket: this.minutes.wishes.length + 1 }, answers: [], from: browser, echoes };
    this.minutes.wishes.push(wish);
    this.#send(browser, wish);
    return wish;
  }

  /** After a time-out people try again, since they are told that it is safe. */
  #send(browser: Browser, wish: Wish): void {
    void browser.replica.send(wish.command).then((answer) => {
      if (browser.dead) return;
      const timedOut = answer?.refused.endsWith("timeout");
      this.tally.count(outcomeOf(answer));
      if (wish.answers.push(answer) > 1 || !timedOut) return;
      this.server.clock.after(this.#random() * 5_000, () => browser.awake && this.#send(browser, wish));
    });
  }

  /** Whether three more moves can be made, or the game has ended. */
  async #goesOn(): Promise<boolean> {
    let made = 0;
    for (let tries = 0; tries < 200 && made < 3; tries++) {
      const browser = this.#awake();
      const head = browser?.replica.reading?.head;
      if (!browser || !head) return false;
      const move = !head.closed && this.#moveIn(browser, true);
      if (!move) return true;
      void browser.replica.send(move).then((refusal) => refusal ?? made++);
      await this.server.clock.run(SETTLE);
    }
    return made >= 3;
  }
}
