import "../../../../tests/lang/host.ts";
import { expect, it, vi } from "vitest";
import { PLAIN_UNIT } from "../../../rules/orders/profile.ts";
import { setupContext } from "./setup-context.ts";

vi.mock("../../../foundry/encounter/setup-draft.ts", async (original) => ({
  ...(await original<object>()),
  tokensOf: ({ tokens }) => tokens.map((uuid) => ({ uuid, name: uuid })),
}));

/** One side, of tokens that are named as the keys of `profiles`. */
function contextOf(profiles, { picked = [], unfolded = [], scale = 1 } = {}) {
  const whole = Object.entries(profiles).map(([uuid, profile]) => [uuid, { ...PLAIN_UNIT, ...profile }]);
  const sides = [{ id: "red", tokens: Object.keys(profiles) }];
  const choices = { page: "armies", picked: new Set(picked), unfolded: new Map(unfolded), newAction: "" };
  return setupContext({ options: { scale }, sides, profiles: Object.fromEntries(whole) }, choices, { markOf() {} });
}

it("lists a command's bases together, each with its class and tactics in words", () => {
  const battery = { command: "Wing", class: "superior", artillery: true, tactics: ["testudo"] };
  const { bases } = contextOf({ battery, legion: { command: "Center" } }).armies.red;
  expect(bases.map(({ name, traits }) => [name, ...traits])).toEqual([
    ["legion", "Regular"],
    ["battery", "Superior", "Artillery", "Testudo"],
  ]);
});

it("shows only the fields on which the picked tokens agree", () => {
  const profiles = { a: { move: 3, tactics: ["testudo", "schiltron"] }, b: { move: 5, tactics: ["testudo"] }, c: {} };
  const { profile } = contextOf(profiles, { picked: ["a", "b"] });
  expect(profile).toMatchObject({ count: 2, class: "regular", move: undefined });
  expect(profile.tactics.filter(({ has }) => has).map(({ id }) => id)).toEqual(["testudo"]);
  expect(contextOf(profiles).profile).toBeUndefined();
});

it("folds a long army to the names of its units, until the GM unfolds it", () => {
  const profiles = Object.fromEntries([..."abcdefghi"].map((uuid) => [uuid, { unit: uuid < "e" ? "Pikes" : "Shot" }]));
  expect(contextOf(profiles).armies.red).toMatchObject({ unfolded: false, summary: "Pikes and Shot" });
  expect(contextOf(profiles, { unfolded: [["red", true]] }).armies.red.unfolded).toBe(true);
});

it("gives the reach of artillery casualties in the scene's units", () => {
  expect(contextOf({}, { scale: 1 / 7 }).nearby).toBe("0.43");
});
