import { bar, battlefield, begin, button, findTarget, headline, idOf, tally, why } from "../skirmish/field.ts";
import { expect, test, USERS } from "../table.ts";
import { partyWorld } from "./party.ts";

function worldWithFireball() {
  const world = partyWorld({ goblins: 3, ogre: false });
  const wizard = world.Scene[0].tokens.find(({ _id }) => _id === idOf("t", "Wizard"));
  wizard.flags = { dominoes: { profile: { area: 5 } } };
  return world;
}

test.use({ system: "dnd5e", world: worldWithFireball() });

const lastCard = (page) => page.locator("#chat .dominoes-card").last();

async function offerToConcede(page) {
  await (await tally(page)).getByRole("button", { name: "Offer to concede" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Yes" }).click();
}

test("each player plays their own character, and the GM those whose players are away", async ({ table }) => {
  const gm = await table.join("gm", { noCanvas: true });
  const fighter = await table.join("player1", { noCanvas: true });
  const wizard = await table.join("player2", { noCanvas: true });
  await begin(gm);

  await expect(why(fighter)).toContainText("Fighter may take this go");
  await button(fighter, "Other action").click();
  await expect(fighter.locator(".character-sheet")).toBeVisible();
  await expect(lastCard(wizard)).toContainText("Fighter: Takes another action");

  await expect(headline(gm)).toHaveText("Hostile to act");
  await button(gm, "Rest of my side holds").click();
  await expect(why(fighter)).toHaveText("Waiting for Wizard, Rogue, or Cleric to take the side's go.");
  await expect(bar(fighter).getByRole("button", { name: "Hold fire" })).toHaveCount(0);

  const crowd = await findTarget(wizard, "Goblin 3");
  await expect(crowd).toContainText("Catches 1 more");
  await crowd.click();
  for (const goblin of ["Goblin 3", "Goblin 2"]) {
    await expect(why(gm)).toContainText(`${goblin} is under fire from Wizard`);
    await button(gm, "Hold fire").click();
  }

  await expect(headline(fighter)).toHaveText("Waiting for Rogue or Cleric");
  await expect(why(gm)).toHaveText("Their players are away. The GM may act for them.");

  await offerToConcede(fighter);
  await expect(await tally(wizard)).toContainText("Fighter offers to concede.");
  await offerToConcede(wizard);
  await expect(headline(gm)).toHaveText("Victory for Hostile");
});

test.describe("a character whose player has no seat", () => {
  const world = battlefield({
    Red: { seat: "player1", figures: { A: { at: [2, 2], token: { actorLink: true } } } },
    Blue: { seat: "player3", figures: { X: { at: [8, 2], token: { actorLink: true } } } },
  });
  world.Actor[0].ownership = { [USERS.player2]: 3 };
  world.Actor[1].ownership = {};
  test.use({ world });

  test("is lent to nobody, though an actor of the GM's is", async ({ table }) => {
    await begin(await table.join("gm", { noCanvas: true }));
    const level = (name, seat) => table.world.Actor.find((actor) => actor.name === name).ownership[USERS[seat]];
    await expect.poll(() => level("Blue", "player3")).toBe(3);
    expect(level("Red", "player1")).toBeUndefined();
  });
});
