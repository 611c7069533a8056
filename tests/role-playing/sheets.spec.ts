import { expectAccessible } from "../axe.ts";
import { idOf, notice } from "../skirmish/field.ts";
import { expect, openTab, test } from "../table.ts";
import { partyWorld } from "./party.ts";

const profiles = (gm) => gm.locator("#dominoes-profiles");
const press = (gm, name) => profiles(gm).getByRole("button", { name, exact: true }).click();
const field = (gm, name) => profiles(gm).getByLabel(name, { exact: true });
const member = (gm, name) => gm.locator("#dominoes-skirmish-setup .dominoes-member", { hasText: name }).first();

async function openSetup(gm) {
  await (await openTab(gm, "combat")).getByRole("button", { name: "Skirmish", exact: true }).click();
}

async function edit(gm, name) {
  await member(gm, name).locator("[data-action=profiles]").click();
  await expect(profiles(gm).getByRole("heading", { level: 2 })).toHaveText(name);
}

test.describe("under dnd5e", () => {
  test.use({ system: "dnd5e", world: partyWorld({ goblins: 2, statue: true }) });

  test("a sheet gives a profile with its reasons, which an actor and a preset can keep", async ({ table }) => {
    const gm = await table.join("gm", { noCanvas: true });
    await openSetup(gm);
    await edit(gm, "Statue");
    await press(gm, "From the sheet");
    await expect(profiles(gm)).toContainText("no hit points that can be read, so its profile is plain");
    await press(gm, "Done");

    await edit(gm, "Fighter");
    await press(gm, "From the sheet");
    await expect(profiles(gm)).toContainText("Wounds 3: it has 44 hit points");
    for (const [name, value] of Object.entries({ Defense: "1", Weapons: "2", Wounds: "3", Move: "30", Range: "5" })) {
      await expect(field(gm, name)).toHaveValue(value);
    }
    await expectAccessible(gm, "#dominoes-profiles");
    await field(gm, "Name of a new preset").fill("<b>Knight</b>");
    await press(gm, "Save as a preset");
    await expect(profiles(gm).getByRole("button", { name: "<b>Knight</b>", pressed: true })).toBeVisible();
    await press(gm, "Keep on the actor");
    await expect(profiles(gm)).toContainText("A profile is kept on Fighter.");

    // With the draft gone, only the actor knows the profile.
    await gm.evaluate(() => localStorage.removeItem(`dominoes.drafts.${game.world.id}`));
    await table.reload(gm);
    await openSetup(gm);
    await expect(member(gm, "Fighter")).toContainText("<b>Knight</b>");
  });
});

test.describe("under another system", () => {
  const world = partyWorld({ goblins: 1, ogre: false });
  for (const actor of world.Actor) {
    const tough = actor._id === idOf("a", "Fighter");
    actor.system = { grit: { now: 4, most: tough ? 30 : 10 }, defense: tough ? 7 : 5 };
  }
  test.use({ world });

  test("the GM points once at the attributes", async ({ table }) => {
    const gm = await table.join("gm", { noCanvas: true });
    await openSetup(gm);
    await edit(gm, "Fighter");
    await press(gm, "From the sheet");
    const paths = gm.locator("#dominoes-sheet-paths");
    await expect(paths.getByLabel("Armor class")).toHaveValue("defense");
    await paths.getByLabel("Full hit points").fill("grit.least");
    await paths.getByRole("button", { name: "Save" }).click();
    await expect(notice(gm, "None of these sheets has a number")).toBeVisible();
    await expectAccessible(gm, "#dominoes-sheet-paths");
    await paths.getByLabel("Full hit points").fill("system.grit.most");
    await paths.getByRole("button", { name: "Save" }).click();
    await expect(field(gm, "Wounds")).toHaveValue("3");
    await expect(field(gm, "Defense")).toHaveValue("1");
    await press(gm, "Done");

    await edit(gm, "Wizard");
    await press(gm, "From the sheet");
    await expect(profiles(gm)).toContainText("Wounds 1: it has 10 hit points");
  });
});
