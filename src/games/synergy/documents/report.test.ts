import { screenOf } from "../../../../tests/synergy/host.ts";
import { expect, test } from "vitest";
import { words } from "../../../../tests/lang/host.ts";
import { onLast } from "../../../../tests/synergy/rules.ts";
import { reportOf } from "./report.ts";

test("the report names every bag, and only the monster that rolled in the open, though all are deleted", async () => {
  const { night, running, addToken } = screenOf("gm");
  for (const [speaker, mode] of [
    [addToken("Ogre"), "public"],
    [addToken("Lurker", { hidden: true }), "public"],
    [addToken("Whisperer"), "self"],
  ]) {
    night.roll("ann", "6-3", "first");
    const { id } = night.roll("bob", "3-2", onLast(night, 3)).events[0];
    night.send("gm", { do: "shatter", bone: id, speaker, mode });
  }
  game.scenes.length = 0;
  night.send("gm", { do: "options", options: { bag: "exact-d20" } });

  const report = await reportOf(night.log, running);
  expect(words(report)).toContain("Bag: 2d6, then Exact d20. Rolls: 9. Synergy scored: 18. Stakes: 0.");
  expect(words(report)).toMatch(/Ogre shatters.*Unseen enemy shatters.*shatters a tile for a private roll/);
  expect(report).not.toMatch(/Lurker|Whisperer/);
});
