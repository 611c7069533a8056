import { ann, bob, engagedBattle, gm } from "../../../tests/orders/screens.ts";
import { expect, it, onTestFinished, vi } from "vitest";
import { ORDER } from "../../../tests/rules/orders.ts";
import { ordersScreen } from "./screen.ts";

const heard = vi.hoisted(() => []);
vi.mock("../../ui/shared/announce.ts", () => ({
  announce: (text) => heard.push(`reader: ${text}`),
  alertGo: (text) => heard.push(`alert: ${text}`),
  endAlert: () => {},
}));
vi.mock("../../foundry/public.ts", () => ({ callHook: (name, { combat, ...rest }) => heard.push({ [name]: rest }) }));
vi.stubGlobal("canvas", { ready: false });
vi.stubGlobal("ui", {
  notifications: { info: (text) => heard.push(`notice: ${text}`), remove: () => heard.push("removed") },
});

/** All that one user's screen makes of the latest entry. */
function latest(battle, viewer) {
  ordersScreen.onEntry(battle.entries.at(-1), battle.screenOf(viewer));
  return heard.splice(0);
}

it("alerts only the general whose bound it is", () => {
  const battle = engagedBattle();
  expect(latest(battle, ann)).toContain("alert: It is your bound.");
  for (const viewer of [bob, gm]) expect(latest(battle, viewer)).not.toContain("alert: It is your bound.");
});

it("reads an attempt out to the enemy, and calls its hook", () => {
  const battle = engagedBattle();
  battle.send(ann, { do: "act", unit: "legion", action: "testudo" }, 55);
  const attempt = { kind: "act", action: "testudo", cost: 1, chance: 70, roll: 55, success: true };
  expect(latest(battle, bob)).toEqual([
    "reader: Legion: Testudo: 1 pip, 70% (engaged), rolled 55: Success",
    { "dominoes.attempt": { unit: "legion", name: "Legion", ...attempt } },
  ]);
});

it("tells of a free order only its own side, and of a claim a GM who plays the enemy too", () => {
  const battle = engagedBattle({ blue: ["bob", "gm"] });
  battle.send(ann, { do: "order", unit: "guard", order: ORDER });
  expect(latest(battle, ann)).toEqual([expect.stringMatching(/^reader: guard: New orders/)]);
  expect([...latest(battle, bob), ...latest(battle, gm)]).toEqual([]);
  battle.send(ann, { do: "claim", unit: "guard" });
  expect(latest(battle, bob)).toEqual([]);
  expect(latest(battle, gm)).toContain("notice: guard: the general claims that the condition is met");
});

it("tells a general of the loss of a hidden unit, but not the enemy", () => {
  const battle = engagedBattle();
  battle.hide("horse");
  battle.survey();
  battle.remove("horse");
  battle.survey();
  expect(latest(battle, bob)).toContain("notice: Out of the battle: horse.");
  expect(latest(battle, ann).join()).not.toMatch(/horse|Out of/i);
});

it("gathers the conditions that are met close together in one notice, whatever their bounds", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const screen = engagedBattle().screenOf(ann);
  const meet = (unit) => {
    ordersScreen.onEntry({ by: "bob", events: [{ type: "condition", unit, stage: "noticed" }] }, screen);
    return heard.splice(0).filter((line) => !line.startsWith("reader"));
  };
  expect(meet("guard")).toEqual([expect.stringMatching(/^notice: guard: the condition is met/)]);
  screen.view = { ...screen.view, bound: screen.view.bound + 1 };
  expect(meet("legion")).toEqual(["removed", expect.stringMatching(/^notice: guard.* Legion: the condition is met/)]);
  vi.advanceTimersByTime(5_000);
  expect(meet("guard")).toEqual(["removed", expect.stringMatching(/^notice: guard: the condition is met/)]);
});
