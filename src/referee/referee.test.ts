import { expect, test, vi } from "vitest";
import { refuse } from "../rules/game.ts";
import { Referee } from "./referee.ts";

const LOCKED = refuse("DOMINOES.referee.locked", { name: "Red" });

/** What a referee that lacks Red's key answers to this user. */
async function answerTo(sender) {
  const reply = vi.fn();
  const referee = new Referee({
    load: async () => ({}),
    tab: { now: () => 0, paused: () => false, person: (id) => ({ id, gm: id === "gm" }) },
    claim: { held: { entries: [] } },
    secrets: { obstacle: () => LOCKED, seek: () => {} },
    reply(request, refusal) {
      referee.settled(request.id, refusal);
      reply(refusal);
    },
  });
  referee.hear({ id: "request", seen: 0, expires: 1, command: { do: "bound" } }, sender);
  await vi.waitUntil(() => reply.mock.lastCall, { interval: 1 });
  return reply.mock.lastCall[0];
}

test("only a GM, whose turn bar tells of the missing key, is sent there", async () => {
  expect(await answerTo("gm")).toEqual(LOCKED);
  expect(await answerTo("ann")).toEqual(refuse("DOMINOES.referee.noKey"));
});
