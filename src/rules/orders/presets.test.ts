import { expect, it } from "vitest";
import { STANDARD_CHART, actionsOpenTo } from "./chart.ts";
import { ORDER_PRESETS, presetActions } from "./presets.ts";
import { TROOP_TYPES } from "./troop-types.ts";

const options = { chart: STANDARD_CHART };

it.each(Object.entries(TROOP_TYPES))("every preset gives %s one to four actions that it can take", (_, troops) => {
  const open = actionsOpenTo(STANDARD_CHART, troops.tactics).map(({ id }) => id);
  for (const preset of ORDER_PRESETS) {
    const actions = presetActions(preset, troops, options);
    expect([1, 2, 3, 4]).toContain(actions.length);
    expect(open).toEqual(expect.arrayContaining(actions));
    if (!troops.range) expect(actions.join()).not.toContain("shoot");
  }
});

it("a preset is fitted to the unit, and to the battle's limit and chart", () => {
  const { warband, spears, artillery } = TROOP_TYPES;
  expect(presetActions("attack", warband, options)).toEqual([
    "move",
    "charge",
    "turn-and-move",
    "fall-back-and-reform",
  ]);
  expect(presetActions("attack", artillery, options)).not.toContain("charge");
  expect(presetActions("hold", spears, options)).toContain("schiltron");
  expect(presetActions("attack", spears, { ...options, orderLimit: 2 })).toEqual(["move", "charge"]);
  const chart = { ...STANDARD_CHART, actions: STANDARD_CHART.actions.filter(({ id }) => id !== "charge") };
  expect(presetActions("attack", spears, { chart })).not.toContain("charge");
});
