import { expect, onTestFinished, test, vi } from "vitest";
import { readForces } from "../src/rules/forces/list.ts";
import { withLooks } from "../src/rules/forces/look.ts";
import { SKIRMISH_LIST } from "../src/rules/skirmish/force-list.ts";
import { scratchFile } from "../tests/rules/command-line.ts";
import { run } from "./balance.ts";

const LIST = 'name,side,count,attack,image\n=1+1,Héros,2,1,tokens/hero.webp\n"Rat, giant",Vermin,1,,\n';

function listening() {
  const out = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  const errors = vi.spyOn(console, "error").mockReturnValue();
  onTestFinished(() => vi.restoreAllMocks());
  return { stdout: () => out.mock.calls.join(""), stderr: () => errors.mock.calls.join("\n") };
}

test("it prints only the list, which reads back with the party as it was and no formula", async () => {
  const { stdout, stderr } = listening();
  expect(await run([scratchFile(LIST), "--side", "héros", "--wins", "0.55", "--games", "200"])).toBe(0);
  const [party, rat] = readForces(stdout(), withLooks(SKIRMISH_LIST)).rows;
  expect(party).toEqual({ name: "=1+1", side: "Héros", count: 2, profile: { attack: 1 }, image: "tokens/hero.webp" });
  expect(rat).toMatchObject({ name: "Rat, giant", count: 1 });
  expect(rat.profile.attack).toBeGreaterThan(0);
  expect(stdout()).not.toMatch(/^"?=/m);
  expect(stderr()).toMatch(/the party wins 5\d% of games\.\nRat, giant: Attack 0 → \+/);
});

test.each([
  ['Name the party\'s side with --side. The sides are "Héros", "Vermin".', LIST, []],
  ['There is no side "Elves"', LIST, ["--side", "Elves"]],
  ['or easy, fair or deadly, not "80"', LIST, ["--side", "Héros", "--wins", "80"]],
  ['not "1"', LIST, ["--side", "Héros", "--wins", "1"]],
  ["Only a force list", '{"game": "skirmish"}', ["--side", "A"]],
  ["nobody in it has a weapon", "name,side,weapons\nMonk,A,0\nRat,B,1", ["--side", "A"]],
])("it prints no list, and says: %s", async (message, list, args) => {
  const { stdout } = listening();
  await expect(run([scratchFile(list), ...args])).rejects.toThrow(message);
  expect(stdout()).toBe("");
});
