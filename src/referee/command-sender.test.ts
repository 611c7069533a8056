import { expect, test } from "vitest";
import { Clock } from "../../tests/soak/clock.ts";
import { seeded } from "../rules/random.ts";
import { CommandSender } from "./command-sender.ts";

/** A sender whose first command has gone unanswered to its time-out. */
async function timedOut() {
  const clock = new Clock();
  const ids = new Set<string>();
  const tab = { gms: () => ["gm"], now: () => clock.now, after: clock.after.bind(clock), noise: seeded(1) };
  const sender = new CommandSender(tab as never, "game", ({ id }) => ids.add(id));
  const answer = sender.send({ do: "draw" }, 1);
  await clock.run(12_000);
  expect(await answer).toEqual({ refused: "DOMINOES.referee.timeout" });
  const [id] = ids;
  return { clock, sender, ids, id };
}

test("a command that is applied after its time-out and then tried again keeps its id, and so counts once", async () => {
  const { sender, ids, id } = await timedOut();
  expect(sender.denied(id)).toBe(true);
  sender.answered(id, null);
  void sender.send({ do: "draw" }, 2);
  expect([...ids]).toEqual([id]);
});

test("long after it was applied, the same command is a new one", async () => {
  const { clock, sender, ids, id } = await timedOut();
  sender.answered(id, null);
  await clock.run(10_000);
  void sender.send({ do: "draw" }, 2);
  expect(ids.size).toBe(2);
});
