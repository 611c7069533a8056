import { expect, ready, test } from "../table.ts";
import { button, cards, declineRecoveryFile, notices, roll, start, tray } from "./evening.ts";

const MACRO = "macro00000000001";
const EVENTS = [
  { on: "5-1", kind: "text", value: "The well whispers." },
  { on: "6-6", kind: "text", value: "The roof falls." },
  { on: "5-1", kind: "macro", value: MACRO },
];
const LEVELS = ["Drums below.", "A dragon wakes."].map((value) => ({ kind: "text", value }));
const clear = (key: string, list: object[]) => ({
  key: `dominoes.${key}`,
  value: JSON.stringify(JSON.stringify(list)),
});

test.use({
  world: {
    Setting: [clear("synergyEvents", EVENTS), clear("synergyStakes", LEVELS)],
    Macro: [{ _id: MACRO, name: "Count", type: "script", command: "globalThis.ran = (globalThis.ran ?? 0) + 1" }],
  },
});

test("an earlier release's events are sealed, and outlast a GM who has no key and writes more @long", async ({
  table,
}) => {
  const stored = () => JSON.stringify([table.world.Setting, table.world.JournalEntry]);
  const gm = await table.join("gm", { noCanvas: true });
  await expect.poll(stored).not.toMatch(/whispers|roof|Drums|dragon|macro0/);
  await start(gm, { events: true });
  await button(gm, "Raise the stakes").click();
  await expect(cards(gm).last()).toContainText("Drums below.");
  const ann = await table.join("player1", { noCanvas: true });
  await expect(tray(ann).locator('[data-tooltip-text*="Drums below."]')).toHaveCount(1);

  await gm.goto("about:blank");
  const second = await table.join("gm2", { noCanvas: true });
  await expect(notices(second)).toContainText("need only connect: Gamemaster", { timeout: 15_000 });
  const rules = second.locator("#dominoes-synergy-rules");
  await button(second, "Synergy rules").click();
  await rules.getByRole("button", { name: "Add an event" }).click();
  await rules.getByLabel("Tile", { exact: true }).selectOption("5-1");
  await rules.locator('input[name="value.0"]').fill("A bat flies out.");
  await rules.getByRole("button", { name: "Save the rules" }).click();
  await declineRecoveryFile(second);

  await gm.goBack();
  await ready(gm);
  await expect(notices(second)).not.toContainText("lacks the key");
  await roll(second, ann, "5-1");
  await expect(cards(ann).last()).toContainText(/The well whispers\.\s+A bat flies out\./);
  await expect.poll(() => second.evaluate(() => globalThis.ran)).toBe(1);
  expect(stored()).not.toMatch(/roof|dragon|macro0/);
  expect(await ann.evaluate(() => Object.keys(localStorage).filter((item) => item.includes(".key.")))).toEqual([]);
});
