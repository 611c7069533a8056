import { afterEach, describe, expect, test, vi } from "vitest";
import { Claim } from "../../src/referee/claim.ts";
import { CommandSender } from "../../src/referee/command-sender.ts";
import { Referee } from "../../src/referee/referee.ts";
import { Replica } from "../../src/referee/replica.ts";
import * as ids from "../../src/referee/ids.ts";
import { MarkSteps } from "../../src/referee/reconcile/marks.ts";
import { TrackerLoan } from "../../src/referee/reconcile/tracker-loan.ts";
import * as stacks from "../../src/referee/reconcile/stacks.ts";
import { Reader } from "../../src/referee/reader.ts";
import { SealSteps } from "../../src/referee/reconcile/seals.ts";
import { Exchange } from "../../src/referee/secrets/exchange.ts";
import { SealedRequests } from "../../src/referee/secrets/sealed-requests.ts";
import { Vault } from "../../src/referee/secrets/vault.ts";
import { Evening } from "./evening.ts";
import { SCRIPTS } from "./games.ts";
import type { Script } from "./script.ts";

const EVENINGS = process.env.LONG ? 300 : 45;

test(`${EVENINGS} bad evenings lose nothing`, async () => {
  for (let seed = 1; seed <= EVENINGS; seed++) expect(await new Evening(seed).play(), `seed ${seed}`).toEqual([]);
});

test("the same seed gives the same evening", async () => {
  const one = new Evening(7);
  await one.play();
  const other = new Evening(7);
  await other.play();
  expect(one.server.world).toEqual(other.server.world);
});

test.each(SCRIPTS.map(({ game }, seed) => [game.name, seed]))(
  "%s survives the GM's tab dying before and after each single write",
  async (_, seed) => {
    const whole = new Evening(seed, undefined, { write: 0, when: "before" });
    await whole.play();
    expect(whole.tally.counts.writes).toBeGreaterThan(10);
    for (let write = 1; write <= whole.tally.counts.writes; write++) {
      for (const when of ["before", "after"] as const) {
        const evening = new Evening(seed, undefined, { write, when });
        expect(await evening.play(), `${when} write ${write}`).toEqual([]);
        expect(evening.tally.counts[`tabs dead ${when} a write`]).toBe(1);
      }
    }
  },
);

describe("the soak catches", () => {
  afterEach(() => vi.restoreAllMocks());

  const [SKIRMISH, SYNERGY, ORDERS] = SCRIPTS;

  /** With a `script`, only the evenings of that game are played. A fault that is rare is sought `from` a seed that has it. */
  async function expectFault(pattern: RegExp, script?: Script, from = 1) {
    const found: string[] = [];
    for (let seed = from; seed < from + 400 && !found.some((fault) => pattern.test(fault)); seed++) {
      if (script && script !== SCRIPTS[seed % SCRIPTS.length]) continue;
      found.push(...(await new Evening(seed).play()));
    }
    expect(found).toContainEqual(expect.stringMatching(pattern));
  }

  test("a referee that does not know a repeated request", async () => {
    const held = Object.getOwnPropertyDescriptor(Claim.prototype, "held")?.get;
    // It forgets only as it takes a request up, so that it still sees its own write arrive.
    const { work } = Referee.prototype;
    let takingUp = false;
    vi.spyOn(Referee.prototype, "work").mockImplementation(function () {
      takingUp = true;
      work.call(this);
      takingUp = false;
    });
    vi.spyOn(Claim.prototype, "held", "get").mockImplementation(function () {
      const reading = held?.call(this);
      if (!takingUp) return reading;
      return reading && { ...reading, entries: reading.entries.map((entry) => ({ ...entry, request: "" })) };
    });
    await expectFault(/^exactly once: .* was applied \d+ times/, SYNERGY, 103);
  });

  test("chat cards whose ids differ from tab to tab", async () => {
    const { derivedId } = ids;
    let salt = 0;
    vi.spyOn(ids, "derivedId").mockImplementation(
      (...parts) => derivedId(...parts) + (/-\d+$/.test(`${parts[1]}`) ? salt++ : ""),
    );
    await expectFault(/^one card: [2-9] cards/);
  });

  test("a deposed tab's late write being counted", async () => {
    vi.spyOn(Reader.prototype, "base").mockImplementation(({ books }) =>
      Object.values(books)
        .flatMap(({ head }) => (head ? JSON.parse(head) : []))
        .reduce((best, head) => (head.seq >= best.seq ? head : best)),
    );
    await expectFault(/^one result: .* was shown and lost/);
  });

  test("nobody finishing what a dead tab began", async () => {
    vi.spyOn(Replica.prototype, "check").mockImplementation(() => undefined);
    await expectFault(/^(one card: 0 cards|one place)/, SYNERGY, 28);
  });

  test("nobody taking over", async () => {
    vi.spyOn(Claim.prototype, "patience").mockReturnValue(1e9);
    await expectFault(/^goes on/);
  });

  test("stacks that are not rebuilt", async () => {
    const { stackWrites } = stacks;
    vi.spyOn(stacks, "stackWrites").mockImplementation((plan, port) =>
      stackWrites(plan, { ...port, add: async () => undefined }),
    );
    await expectFault(/^one place/);
  });

  test("statuses that are not set", async () => {
    vi.spyOn(MarkSteps.prototype, "writes").mockReturnValue([]);
    await expectFault(/^right marks/, SKIRMISH);
  });

  test("initiatives that are not given back", async () => {
    vi.spyOn(TrackerLoan.prototype, "giveBack").mockReturnValue([]);
    await expectFault(/^given back: .* has initiative/);
  });

  test("a sender who is never told of a late success", async () => {
    vi.spyOn(CommandSender.prototype, "denied").mockReturnValue(false);
    await expectFault(/^exactly once: .* never told/, SYNERGY, 145);
  });

  test("a record that replays to another state", async () => {
    const { decide } = SYNERGY.game;
    vi.spyOn(SYNERGY.game, "decide").mockImplementation((...given) => {
      const decision = decide(...given);
      return "state" in decision ? { ...decision, state: { ...(decision.state as object), stakes: 7 } } : decision;
    });
    await expectFault(/^record replays: stakes/, SYNERGY);
  });

  test("a view that shows a hidden figure", async () => {
    const { view } = SKIRMISH.game;
    vi.spyOn(SKIRMISH.game, "view").mockImplementation((state, who) => view({ ...(state as object), hidden: [] }, who));
    await expectFault(/^still hidden/, SKIRMISH);
  });

  test("orders that are sent unsealed", async () => {
    vi.spyOn(SealedRequests.prototype, "seal").mockImplementation((_, request) => request);
    await expectFault(/^kept secret: Secret .* was sent/, ORDERS);
  });

  test("entries that are written unsealed", async () => {
    const { seal } = Vault.prototype;
    vi.spyOn(Vault.prototype, "seal").mockImplementation(function (unsealed) {
      return { ...seal.call(this, unsealed), parts: unsealed.entry.parts };
    });
    await expectFault(/^kept secret: .* was written/, SKIRMISH);
  });

  test("keys that anyone may ask for", async () => {
    const { seek } = Exchange.prototype;
    vi.spyOn(Exchange.prototype, "seek").mockImplementation(function () {
      this.parts.entitled = () => true;
      seek.call(this);
    });
    const { follow } = Vault.prototype;
    vi.spyOn(Vault.prototype, "follow").mockImplementation(function () {
      this.parts.tab = { ...this.parts.tab, person: (id: string) => ({ id, gm: true }) };
      follow.call(this);
    });
    await expectFault(/^right keys/, ORDERS);
  });

  test("a key that stays when a player leaves", async () => {
    const { seal } = Vault.prototype;
    vi.spyOn(Vault.prototype, "seal").mockImplementation(function ({ before, ...rest }) {
      const locks = Object.entries(before.locks).map(([part, lock]) => [part, { ...lock, holders: [] }]);
      return seal.call(this, { ...rest, before: { ...before, locks: Object.fromEntries(locks) } });
    });
    await expectFault(/^left for good/, ORDERS);
  });

  test("keys that are never asked for", async () => {
    vi.spyOn(Exchange.prototype, "seek").mockReturnValue();
    await expectFault(/^reads its part/, ORDERS);
  });

  test("a finished game that stays sealed", async () => {
    vi.spyOn(SealSteps.prototype, "writes").mockReturnValue([]);
    await expectFault(/^reads whole/, ORDERS);
  });

  test("old boxes that are thrown away when a side starts afresh", async () => {
    const { writes } = SealSteps.prototype;
    vi.spyOn(SealSteps.prototype, "writes").mockImplementation(function* (reading) {
      yield* writes.call(this, reading);
      const shut = reading.entries.find((entry) => entry.shut);
      if (!shut || !reading.entries.some(({ seq, undo }) => seq > shut.seq && undo === "never")) return;
      const written = reading.written.find(({ key }) => key === shut.key);
      yield this.parts.store.write({ [`log.${shut.key}`]: JSON.stringify({ ...written, parts: {} }) });
    });
    await expectFault(/^nothing dropped/, ORDERS);
  });
});
