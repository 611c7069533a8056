import type { Page } from "@playwright/test";
import { call } from "../api/call.ts";
import { expectAccessible } from "../axe.ts";
import { seedDice } from "../faults/games.ts";
import { bar, headline, notice } from "../skirmish/field.ts";
import { expect, openTab, test } from "../table.ts";
import { partyWorld } from "./party.ts";

const SEATS = { Fighter: "player1", Wizard: "player2", Rogue: "player3", Cleric: "player4" } as const;

test.use({ system: "dnd5e", world: partyWorld({ goblins: 3, ogre: false, statue: true }) });

const tableAt = (page: Page) => call(page, "skirmish.table()");

/** What all who are at the table can see of it. */
const inCommon = ({ turn, phase, figures }) =>
  JSON.stringify([turn, phase, figures.map(({ status, acted, aims }) => [status, acted, aims.length])]);

/**
 * Each character fires from its own player's browser. The monsters fire in the first turn alone, which keeps the fight
 * short. Gives the characters that fired.
 */
async function fightItOut(gm: Page, players: Record<string, Page>) {
  const fired = new Set<string>();
  for (let now = await tableAt(gm); !now.winners; now = await tableAt(gm)) {
    const figure = now.figures.find(({ id }) => now.ready.includes(id));
    const page = players[figure?.name] ?? gm;
    if (inCommon(await tableAt(page)) !== inCommon(now)) continue;
    if (!figure) {
      await call(gm, "skirmish.next()");
      for (const death of await bar(gm).locator("[data-action=confirm]").all()) await death.dispatchEvent("click");
    } else if (figure.status === "pinned" || (page === gm && now.turn > 1)) {
      await call(page, `skirmish.hold({ figure: "${figure.id}" })`);
    } else {
      const foes = now.figures.filter(({ side, status }) => side !== figure.side && status !== "killed");
      const foe = foes[now.figures.indexOf(figure) % foes.length];
      const aimed = await call(page, `skirmish.aim({ figure: "${figure.id}", target: "${foe.id}" })`);
      if (aimed && page !== gm) fired.add(figure.name);
    }
  }
  return fired;
}

test("a GM and four players take an encounter from their sheets to its end", async ({ table }) => {
  const gm = await table.join("gm", { noCanvas: true });
  const players: Record<string, Page> = {};
  for (const [name, seat] of Object.entries(SEATS)) players[name] = await table.join(seat, { noCanvas: true });
  const sheets = () => JSON.stringify(table.world.Actor.map(({ system }) => system));
  const sheetsBefore = sheets();

  await (await openTab(gm, "combat")).getByRole("button", { name: "Party against monsters" }).click();
  const window = gm.locator("#dominoes-encounter");
  const row = (name: string) => window.getByRole("group", { name, exact: true });
  await row("Fighter").getByRole("button", { name: /Why/ }).click();
  await expect(row("Fighter")).toContainText(/44 hit points/i);
  await expect(row("Goblin ×3")).toBeVisible();
  await expect(row("Statue").getByRole("button")).toContainText("Plain");
  await expect(row("Statue").locator(".dominoes-warning")).toContainText("hit points");
  const party = window.getByRole("region", { name: "Party" });
  const unadjusted = await party.textContent();

  await window.getByRole("button", { name: /^Easy/ }).click();
  await expect(window.getByText("Adjusted").first()).toBeVisible({ timeout: 30_000 });
  await expect(window.locator(".dominoes-verdict li").first()).toBeVisible();
  await expect(party).toHaveText(unadjusted);
  await expectAccessible(gm, "#dominoes-encounter");
  await seedDice(gm, 15);
  await window.getByRole("button", { name: "Start the skirmish" }).click();
  for (const page of [gm, ...Object.values(players)]) await expect(headline(page)).toBeVisible();

  expect([...(await fightItOut(gm, players))].sort()).toEqual(Object.keys(SEATS).sort());
  const [winner] = (await tableAt(gm)).winners;
  const victory = new RegExp(`^Victory for ${winner}$`, "i");
  for (const page of Object.values(players)) await expect(headline(page)).toHaveText(victory);
  expect(sheets()).toBe(sheetsBefore);
});

test(
  "a macro plans an encounter and starts it, and a second one is read afresh",
  { tag: "@long" },
  async ({ table }) => {
    const gm = await table.join("gm", { noCanvas: true });
    const unadjusted = await call(gm, "skirmish.planEncounter()");
    expect(unadjusted.figures.filter(({ party }) => party).map(({ name }) => name)).toEqual(Object.keys(SEATS));
    await expect(call(gm, 'skirmish.planEncounter({ difficulty: "hard" })')).rejects.toThrow(/TypeError.*difficulty/);
    expect(table.writes.filter(({ operation }) => operation.type !== "Setting")).toEqual([]);

    expect(await call(gm, 'skirmish.startEncounter({ difficulty: "deadly", monsters: "gm" })')).toBe(true);
    const carried = () => table.world.Scene[0].tokens.map(({ flags }) => flags.dominoes?.profile ?? {});
    expect(carried()).not.toEqual(unadjusted.figures.map(({ profile }) => profile));
    expect(await call(gm, "skirmish.startEncounter()")).toBe(false);
    await expect(notice(gm, "with no game running on it")).toBeVisible();

    const second = await gm.evaluate(async () => {
      const combatants = game.combat.combatants.map(({ tokenId, sceneId, actorId }) => ({ tokenId, sceneId, actorId }));
      const combat = await Combat.implementation.create({ scene: game.scenes.active.id, combatants });
      return game.modules.get("dominoes").api.skirmish.planEncounter({ combat });
    });
    expect(second).toEqual(unadjusted);
  },
);
