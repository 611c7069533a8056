import { screenOf } from "../../../../tests/synergy/host.ts";
import { expect, test } from "vitest";
import { onLast } from "../../../../tests/synergy/rules.ts";

test("advantage plays either tile, and disadvantage the lower, turned as its player likes", async () => {
  const { night, act, context, tray } = screenOf("ann");
  night.draw("ann", ["5-4", "1-1"], "advantage");
  expect(context().controls.held).toMatchObject([
    { allowed: true, picked: true },
    { allowed: true, picked: false },
  ]);
  expect(await tray()).toContain("Either tile may be played.");
  await act("pick", { user: "ann", tile: "1-1" });
  await act("loose");
  expect(night.state.chain).toMatchObject([{ tile: "1-1" }]);

  night.draw("ann", ["6-5", "4-3"], "disadvantage");
  expect(context().controls).toMatchObject({ turnable: true, held: [{ allowed: false }, { allowed: true }] });
  expect(context().board.lit).toMatchObject([{ end: 4, host: "1-1" }]);
  await act("turn");
  const [{ on, end }] = context().board.lit;
  await act("join", { on, end: String(end) });
  expect(night.log.at(-1).events[0].total).toBe(8);
  expect(context().board.bones.at(-1)).toMatchObject({ tile: "3-4", free: "4", name: "Ann" });
});

test("lit ends show their totals, the best first, and a plus while the modifier has dice", () => {
  const { night, choices, context } = screenOf("ann");
  night.roll("bob", "6-1", "first");
  night.roll("bob", "6-2", onLast(night, 6));
  night.roll("bob", "2-3", onLast(night, 2));
  night.draw("ann", ["3-1"]);
  const totals = (formula) => {
    choices.memory.formula = formula;
    return context().board.lit.map(({ total }) => total);
  };
  expect(["", "+2", "1d4"].map(totals)).toEqual([
    ["10", "7"],
    ["12", "9"],
    ["10+", "7+"],
  ]);
});

test("a hand is open to all, and its owner and the GM may pick from it until a tile is drawn", () => {
  const pickable = (user, drawn = false) => {
    const { night, context } = screenOf(user, { hands: "dealt" });
    night.send("gm", { do: "deal", deals: 0, users: ["ann"] });
    if (drawn) night.send("ann", { do: "draw", user: "ann", plays: 0 });
    const { hand } = context().party.rows.find((row) => row.user === "ann");
    expect(hand).toHaveLength(4);
    return hand.filter(({ allowed }) => allowed).length;
  };
  expect([pickable("ann"), pickable("gm"), pickable("bob"), pickable("ann", true)]).toEqual([4, 4, 0, 0]);
});

test("the GM's selection shows a Cascade's grade, or why it is none, and a private shatter says so", async () => {
  const { night, act, tray, settings, choices } = screenOf("gm");
  night.roll("ann", "6-5", "first");
  night.roll("ann", "5-4", onLast(night, 5));
  night.roll("ann", "4-3", onLast(night, 4));
  const [first, second, third] = night.state.chain.map(({ id }) => ({ bone: id }));
  settings["core.messageMode"] = "gm";
  await act("select", third);
  expect(await tray()).toMatch(/private roll.*Shatter for 7/);

  await act("tool", { tool: "cascade" });
  for (const bone of [first, third]) await act("select", bone);
  expect(await tray()).toContain("takes tiles that are joined");
  for (const bone of [first, second]) await act("select", bone);
  expect(await tray()).toContain("Cascade: moderate complication");
  await act("complicate");
  expect(choices.complication).toMatch(/^[A-Z][a-z ].*\.$/);
});

test("the compact tray lists each open end once, and none that a spinner pays as well", () => {
  const { night, context } = screenOf("ann");
  const open = () => context("compact").ends.open.map(({ pips = "any", synergy }) => `${pips} +${synergy}`);
  night.roll("ann", "6-3", "first");
  expect(open()).toEqual(["6 +6", "3 +6"]);
  night.roll("ann", "3-3", onLast(night, 3));
  expect(open()).toEqual(["6 +6", "any +3"]);
  night.roll("ann", "3-1", onLast(night, 3));
  expect(open()).toEqual(["6 +6", "any +3"]);
});
