import { afterEach, describe, expect, test, vi } from "vitest";
import { Claim } from "../../src/referee/claim.ts";
import { CommandSender } from "../../src/referee/command-sender.ts";
import { Replica } from "../../src/referee/replica.ts";
import * as ids from "../../src/referee/ids.ts";
import { MarkSteps } from "../../src/referee/reconcile/marks.ts";
import { TrackerLoan } from "../../src/referee/reconcile/tracker-loan.ts";
import * as stacks from "../../src/referee/reconcile/stacks.ts";
import { Reader } from "../../src/referee/reader.ts";
import { Evening } from "./evening.ts";
import { SCRIPTS } from "./games.ts";

const EVENINGS = process.env.LONG ? 300 : 60;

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

  async function expectFault(pattern: RegExp) {
    const found: string[] = [];
    for (let seed = 1; seed <= 200 && !found.some((fault) => pattern.test(fault)); seed++) {
      found.push(...(await new Evening(seed).play()));
    }
    expect(found).toContainEqual(expect.stringMatching(pattern));
  }

  test("a referee that does not know a repeated request", async () => {
    const held = Object.getOwnPropertyDescriptor(Claim.prototype, "held")?.get;
    vi.spyOn(Claim.prototype, "held", "get").mockImplementation(function () {
      const reading = held?.call(this);
      return reading && { ...reading, entries: reading.entries.map((entry) => ({ ...entry, request: "" })) };
    });
    await expectFault(/^exactly once: .* was applied \d+ times/);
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
    await expectFault(/^(one card: 0 cards|one place)/);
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
    await expectFault(/^right marks/);
  });

  test("initiatives that are not given back", async () => {
    vi.spyOn(TrackerLoan.prototype, "giveBack").mockReturnValue([]);
    await expectFault(/^given back: .* has initiative/);
  });

  test("a sender who is never told of a late success", async () => {
    vi.spyOn(CommandSender.prototype, "denied").mockReturnValue(false);
    await expectFault(/^exactly once: .* never told/);
  });

  test("a record that replays to another state", async () => {
    const { decide } = SCRIPTS[1].game;
    vi.spyOn(SCRIPTS[1].game, "decide").mockImplementation((...given) => {
      const decision = decide(...given);
      return "state" in decision ? { ...decision, state: { ...(decision.state as object), stakes: 7 } } : decision;
    });
    await expectFault(/^record replays: stakes/);
  });

  test("a view that shows a hidden figure", async () => {
    const { view } = SCRIPTS[0].game;
    vi.spyOn(SCRIPTS[0].game, "view").mockImplementation((state, who) =>
      view({ ...(state as object), hidden: [] }, who),
    );
    await expectFault(/^still hidden/);
  });
});
