import type { Page } from "@playwright/test";
import { button, stack, start } from "../synergy/evening.ts";
import { expect, test } from "../table.ts";
import { partyWorld } from "./party.ts";

const world = partyWorld({ goblins: 1, ogre: false });
const sheetOf = (name: string) => world.Actor.find((actor) => actor.name === name).system;
Object.assign(sheetOf("Fighter"), { skills: { ste: { roll: { mode: -1 } } } });
Object.assign(sheetOf("Rogue"), { skills: { ste: { value: 1 } } });
test.use({ system: "dnd5e", world });

const prompt = (page: Page) => page.locator("#dominoes-call");
const press = (page: Page, name: string | RegExp) => prompt(page).getByRole("button", { name, exact: true }).click();
const moves = (page: Page) => prompt(page).locator('[data-action="play"]');
const cards = (page: Page) => page.locator("#sidebar #chat .chat-message");

test("the GM calls for Stealth, four players help each other along the chain, and one card has it all", async ({
  table,
}) => {
  const seats = ["gm", "player1", "player2", "player3", "player4"] as const;
  const [gm, fighter, wizard, rogue, cleric] = await Promise.all(
    seats.map((seat) => table.join(seat, { noCanvas: true })),
  );
  await start(gm, { bag: "exact-d20" });
  await expect.poll(() => gm.evaluate(() => game.users.filter((user) => user.active).length)).toBe(5);
  const before = await cards(gm).count();
  await button(gm, "Call for a roll").click();
  const form = gm.locator("#dominoes-call-form");
  await form.getByLabel("Roll", { exact: true }).fill("stealth");
  await form.getByLabel("Target").fill("15");
  await expect(form.getByRole("listitem")).toHaveText([/Fighter\s+\+1/, /Wizard\s+\+2/, /Rogue\s+\+7/, /Cleric\s+\+0/]);
  await form.getByRole("button", { name: "Call", exact: true }).click();

  // Alone, the armored Fighter would fail. The Rogue's tile opens an end for him.
  await expect(prompt(fighter)).toContainText("The sheet gives disadvantage.");
  await stack(gm, "7-3", "7-4", "8-3", "2-0");
  await press(fighter, "Disadvantage");
  await expect(moves(fighter)).toHaveText([/Start a chain\s+11 Fails/]);
  await press(rogue, "Draw");
  await expect(prompt(fighter)).toContainText("Could gain +8 if Rogue goes first");
  await expect(moves(rogue)).toHaveText([/Helps Fighter: \+8\s+18 Passes/]);
  await moves(rogue).click();
  await press(fighter, /Join the 3 to 8-3.*19 Passes/);

  await press(wizard, "Draw");
  await expect(moves(wizard)).toHaveCount(1);
  await table.reload(wizard);
  await press(wizard, /^2-0 Play it loose 4 Fails/);
  await expect(prompt(gm)).toContainText("Rolled so far: 3 of 4.");

  // The Cleric's player leaves, and the GM rolls for her.
  await expect(prompt(cleric)).toContainText("Stealth, target 15");
  await cleric.close();
  await expect(prompt(gm).getByRole("listitem").last()).toContainText("away");
  await stack(gm, "5-4");
  await press(gm, "Roll for Cleric");
  await press(gm, "Draw");
  await press(gm, /Play it loose 9 Fails/);

  const card = cards(rogue).last();
  await expect(card).toContainText("2 of 4 pass. The group succeeds.");
  await expect(card.getByRole("listitem")).toHaveText([
    /Rogue.*modifier \+7.*18 Passes/s,
    /Fighter.*Natural 10, Synergy \+8, modifier \+1.*19 Passes/s,
    /Wizard.*4 Fails/s,
    /Cleric.*9 Fails/s,
  ]);
  await expect(cards(rogue)).toHaveCount(before + 1);

  await press(gm, /^Undo/);
  await expect(card).toContainText("Rolled so far: 3 of 4.");
  await press(gm, "Cancel the call");
  await expect(card).toContainText("The GM has cancelled this call.");
  await expect(prompt(rogue)).toHaveCount(0);

  // A second call, by the API, is answered from the sheet, whose Reliable Talent counts.
  const user = await rogue.evaluate(() => game.user.id);
  await gm.evaluate(
    (id) => game.modules.get("dominoes").api.synergy.call({ label: "ste", target: 17, users: [id] }),
    user,
  );
  await expect(prompt(rogue)).toContainText("Stealth, target 17");
  await stack(gm, "1-1");
  await rogue.evaluate(async () => void (await game.actors.getName("Rogue").sheet.render({ force: true })));
  await rogue.getByRole("button", { name: "Stealth +7" }).click();
  await expect(prompt(rogue)).toContainText("1 of 1 passes. The group succeeds.");
  expect(await rogue.evaluate(() => game.modules.get("dominoes").api.synergy.lastCall())).toMatchObject({
    success: true,
    party: [{ name: "Rogue", tile: "1-1", total: 17, passed: true }],
  });

  // One undo takes back the answer with its play, so the next roll has the same tile.
  await press(gm, /^Undo/);
  await expect(cards(gm).filter({ hasText: "Stealth, target 17" })).toContainText("Rolled so far: 0 of 1.");
  await stack(gm, "9-7");
  await rogue.getByRole("button", { name: "Stealth +7" }).click();
  await expect(prompt(rogue)).toContainText("1 of 1 passes.");
  const { party } = await rogue.evaluate(() => game.modules.get("dominoes").api.synergy.lastCall());
  expect(party).toMatchObject([{ tile: "1-1" }]);
});
