import {
  aim,
  asUmpire,
  begin,
  button,
  DEADLY,
  headline,
  hold,
  idOf,
  overrule,
  SAFE,
  twoASide,
  umpire,
  undo,
  useTool,
} from "../skirmish/field.ts";
import { expect, openTab, test, USERS } from "../table.ts";

const HERO = idOf("a", "Hero");
const sheet = (hp) => ({ attributes: { hp: { value: hp, max: hp, temp: 0, tempmax: 0 } } });

/** X is a player's character with 44 hit points, and the others are unlinked and have 7. A's shots always tell. */
function world(options, wounds) {
  const hero = { wounds, token: { actorId: HERO, actorLink: true } };
  const data = twoASide({ A: { ...DEADLY, ...SAFE }, X: hero }, { options });
  for (const actor of data.Actor) actor.system = sheet(7);
  data.Actor.push({ _id: HERO, name: "X", type: "character", system: sheet(44), ownership: { [USERS.player2]: 3 } });
  return data;
}

const heroIn = (table) => table.world.Actor.find(({ _id }) => _id === HERO);
const hitPoints = (table) => heroIn(table).system.attributes.hp.value;
const field = (gm, name, key) => umpire(gm).getByRole("group", { name, exact: true }).locator(`[data-field=${key}]`);
const setHitPoints = (page, name, value) =>
  page.evaluate(
    async ([id, points]) =>
      void (await game.scenes.active.tokens.get(id).actor.update({ "system.attributes.hp.value": points })),
    [idOf("t", name), value],
  );

async function shootHero(gm) {
  await aim(gm, "X", "A");
  await expect(headline(gm)).toContainText("Waiting for X");
  await hold(gm);
  await expect(headline(gm)).toContainText("Red");
  await hold(gm, "B");
  await expect(headline(gm)).toContainText("Blue");
  await hold(gm, "Y");
  await button(gm, "Reveal the tiles").click();
}

test.use({ system: "dnd5e" });

test.describe(() => {
  test.use({ world: world({ hitPoints: true }, 4) });

  test("a wound takes hit points once, through a reload, and undo leaves the sheet's own damage", async ({ table }) => {
    const gm = await table.join("gm", { noCanvas: true });
    await begin(gm);
    await shootHero(gm);
    await expect.poll(() => hitPoints(table)).toBe(33);

    await gm.reload();
    await expect(button(gm, "Next turn")).toBeVisible();
    await setHitPoints(gm, "X", 20);
    await asUmpire(gm, () => expect(field(gm, "X", "wounded")).toHaveValue("2"));
    expect(hitPoints(table)).toBe(20);

    await undo(gm).click();
    await expect.poll(() => hitPoints(table)).toBe(31);
    await (await openTab(gm, "actors")).getByText("X", { exact: true }).click();
    await gm.getByLabel("Hit points, of 44").fill("36");
    await gm.keyboard.press("Tab");
    await gm.locator(".character-sheet").getByLabel("Close").click();
    await setHitPoints(gm, "B", 0);
    await useTool(gm, "Overrule and edit");
    await expect(field(gm, "B", "status")).toHaveValue("killed");
    await expect(field(gm, "A", "status")).toHaveValue("standing");
    await expect(field(gm, "X", "wounded")).toHaveValue("0");
    expect(hitPoints(table)).toBe(36);
  });
});

test.describe(() => {
  test.use({ world: world({}, 1) });

  test("by default a character's death waits for the GM, and its sheet is not touched", async ({ table }) => {
    const gm = await table.join("gm", { noCanvas: true });
    const before = structuredClone(heroIn(table));
    await begin(gm);
    await shootHero(gm);
    await expect(button(gm, "Confirm")).toBeVisible();
    await gm.locator("[data-action=spare]").click();
    await expect(button(gm, "Next turn")).toBeVisible();
    // A pin on a later figure shows that the statuses have been written.
    await overrule(gm, "Y", "pinned");
    const pinned = (id) => game.scenes.active.tokens.get(id).actor.statuses.has("dominoes-pinned");
    await expect.poll(() => gm.evaluate(pinned, idOf("t", "Y"))).toBe(true);
    expect(heroIn(table)).toEqual(before);
  });
});
