import { call, openSavedGames } from "../faults/games.ts";
import { expect, openTab, test } from "../table.ts";
import {
  aim,
  bar,
  battlefield,
  begin,
  button,
  choose,
  DEADLY,
  fate,
  headline,
  hold,
  idOf,
  inDrawer,
  notice,
  override,
  remove,
  row,
  SAFE,
  tally,
  target,
  tokenData,
  twoASide,
  umpire,
  undo,
  useTool,
  why,
} from "./field.ts";

const NO_MAP = { noCanvas: true };
const news = (page) => page.locator("#chat .dominoes-roster");
const reports = (table) => table.world.JournalEntry.filter(({ name }) => name.includes("report"));
const reportText = (table) =>
  (reports(table).at(-1)?.pages[0].text.content ?? "").replace(/<[^>]+>/g, " ").replace(/\s+/g, " ");

const arrive = (gm, data) =>
  gm.evaluate(async (each) => {
    const [token] = await game.scenes.active.createEmbeddedDocuments("Token", [each], { keepId: true });
    await game.combat.createEmbeddedDocuments("Combatant", [{ tokenId: token.id, sceneId: token.parent.id }]);
  }, data);

test.describe("an ambush", () => {
  test.use({
    world: battlefield({
      Red: {
        figures: {
          Sniper: { at: [7, 2], ...SAFE, token: { hidden: true } },
          Spotter: { at: [7, 4] },
          Decoy: { at: [7, 7] },
        },
      },
      Blue: { seat: "player1", figures: { X: { at: [13, 2], range: 1, ...SAFE } } },
    }),
  });

  test("a hidden figure is not counted, and never named once its token or its encounter has gone", async ({
    table,
  }) => {
    const gm = await table.join("gm", NO_MAP);
    const blue = await table.join("player1", NO_MAP);
    await begin(gm);
    await gm.evaluate((id) => game.scenes.active.tokens.get(id).update({ hidden: true }), idOf("t", "Spotter"));
    await expect(await tally(blue)).toContainText(/Red\s+1 left, 1 to act/);
    expect((await call(blue, "skirmish.table")).figures.map(({ name }) => name)).toEqual(["Decoy", "X"]);

    await aim(gm, "X", "Sniper");
    await button(blue, "Return fire at the unseen enemy").click();
    await expect(undo(blue)).toHaveAccessibleName("Undo X's aim at Unseen enemy");
    await expect(notice(gm, "Sniper is out of range of X.")).toBeVisible();
    await expect(notice(blue, "out of range")).toHaveCount(0);
    await button(gm, "Rest of my side holds").click();
    await button(gm, "Reveal the tiles").click();
    await expect(fate(blue, "X")).toContainText("Unseen enemy attacks");

    await remove(gm, "Sniper");
    await arrive(gm, tokenData("Red", "Lurker", { at: [8, 8], token: { hidden: true } }));
    await expect(news(gm).last()).toContainText("Lurker: joined Red.");
    await remove(gm, "Decoy");
    await expect(news(blue)).toHaveText(["Decoy: removed from the game."]);

    // A write may be on its way as the encounter ends.
    table.expectProblem(/Combat "\w+" does not exist/);
    await gm.evaluate(() => game.combat.delete());
    await expect(bar(gm)).toHaveCount(0);
    await (await openSavedGames(gm)).locator('[data-action="report"]').click();
    await expect.poll(() => reportText(table)).toMatch(/Red – – Decoy Blue X .*Unseen enemy attacks/);
    expect(JSON.stringify([reports(table), table.world.ChatMessage])).not.toMatch(/Sniper|Spotter|Lurker/);
    expect(await blue.content()).not.toMatch(/Sniper|Spotter|Lurker/);
  });
});

test.describe("two a side", () => {
  test.use({ world: twoASide({ A: { ...DEADLY, ...SAFE }, B: SAFE }) });

  test("chat and the report follow the tracker's skull, a deleted corpse and a stranger", async ({ table }) => {
    const gm = await table.join("gm", NO_MAP);
    await begin(gm);
    await aim(gm, "X", "A");
    await aim(gm, "B");
    await expect(why(gm)).toContainText("B is under fire");
    await hold(gm);
    await expect(headline(gm)).toHaveText("Blue to act");
    await hold(gm);
    await button(gm, "Reveal the tiles").click();
    await expect(row(gm, "X")).toHaveClass(/defeated/);

    await row(gm, "X").getByLabel("Defeated").click();
    await expect(fate(gm, "X")).toContainText(/Unhurt[^]*The GM has changed this result/);
    await undo(gm).click();
    await expect(fate(gm, "X")).toContainText("Killed");
    await expect.poll(() => gm.evaluate(() => game.scenes.active.tokens.getName("X").actor.statuses.size)).toBe(1);
    await remove(gm, "X");
    await expect(news(gm)).toHaveText(["X: removed from the game."]);
    await row(gm, "B").getByLabel("Defeated").click();
    await expect(fate(gm, "B")).toContainText(/Killed[^]*X attacks/);

    await button(gm, "Next turn").click();
    await expect(why(gm)).toContainText("Pick a figure");
    await expect(gm.locator("#combat .encounter-title")).toHaveText("Round 2");
    await hold(gm);
    await expect(undo(gm)).toHaveAccessibleName(/holding fire/);
    await arrive(gm, tokenData("", "Stranger", { at: [8, 8], token: { actorId: null, disposition: 0 } }));
    await expect(news(gm).last()).toHaveText("Stranger: joined Neutral.");
    await undo(gm).click();
    await expect(undo(gm)).toBeDisabled();
    await expect(await tally(gm)).toContainText(/Neutral\s+1 left/);
    await remove(gm, "Stranger");
    await expect(news(gm).filter({ hasText: "Stranger" })).toHaveText([/joined/, /removed/]);

    await useTool(gm, "Write a battle report");
    await expect.poll(() => reportText(table)).toMatch(/Turns played: 1\..*Red A B – Blue Y X – Neutral – – Stranger/);
  });

  test("the bar's modifier and Override last for one aim, and a bad number is refused in the window's words", async ({
    table,
  }) => {
    const gm = await table.join("gm", NO_MAP);
    await begin(gm);
    const modifier = bar(gm).locator("output");
    await choose(gm, "A");
    await bar(gm).getByLabel("Raise the modifier").dblclick();
    await expect(modifier).toHaveText("+2");
    await target(gm, "X").hover();
    await expect(gm.locator("#dominoes-odds")).toContainText(/X · 6 in[^]*\+2 modifier/);
    await override(gm);
    await hold(gm);
    await choose(gm, "X");
    await expect(target(gm, "A")).toBeVisible();
    await expect(modifier).toHaveText("+0");
    await expect((await inDrawer(gm, "gm")).getByLabel("Override")).not.toBeChecked();

    await useTool(gm, "Overrule and edit");
    await gm.locator("#dominoes-umpire").getByRole("group", { name: "Y" }).getByRole("button").click();
    const type = async (label, value) => {
      await gm.locator("#dominoes-profiles").getByLabel(label, { exact: true }).fill(value);
      await gm.keyboard.press("Tab");
    };
    await type("Attack ×", "101");
    await expect(notice(gm, "“Attack ×” must be at most 100")).toBeVisible();
    await type("Attack", String(1 / 3));
    await expect(gm.locator("#dominoes-umpire").getByRole("group", { name: "Y" })).toContainText("+0.33/+0");

    await test.step("each of the umpire's fields makes its own change", async () => {
      await type("Wounds", "3");
      await gm.locator("#dominoes-profiles").getByRole("button", { name: "Done" }).click();
      const figure = (name) => umpire(gm).getByRole("group", { name, exact: true });
      const enter = async (field, value) => {
        await field.fill(value);
        await gm.keyboard.press("Tab");
      };
      await enter(figure("Y").getByLabel("Wounds taken"), "2");
      await figure("Y").getByLabel("In cover").check();
      await expect(row(gm, "Y")).toContainText(/Wounded · ♥ 1\/3\s+In cover/);
      await enter(umpire(gm).getByRole("region", { name: "Blue" }).getByLabel("Name of the side"), "Navy");
      await expect(headline(gm)).toHaveText("Navy to act");
      await figure("B").getByLabel("Side").selectOption("Navy");
      await gm.locator("dialog", { hasText: "Lend the tokens?" }).getByRole("button", { name: "Back" }).click();
      await expect(row(gm, "B")).toContainText("Navy");
      await call(gm, "skirmish.aim", { figure: idOf("c", "X"), target: idOf("c", "A") });
      await enter(figure("X").getByLabel("Aims at A"), "3");
      await expect(undo(gm)).toHaveAccessibleName("Undo the change to X's modifier");
      await umpire(gm).getByRole("button", { name: "Victory for Navy" }).click();
      await expect(headline(gm)).toHaveText("Victory for Navy");
    });
  });
});

test.describe("three encounters on one scene", () => {
  const pair = (red, blue, y) =>
    battlefield({ Red: { figures: { [red]: { at: [7, y] } } }, Blue: { figures: { [blue]: { at: [13, y] } } } });
  const fields = [pair("A", "X", 1), pair("B", "Y", 3), pair("C", "Z", 5)];
  test.use({
    world: {
      ...fields[0],
      Scene: [{ ...fields[0].Scene[0], tokens: fields.flatMap(({ Scene }) => Scene[0].tokens) }],
      Combat: fields.map(({ Combat }, index) => ({ ...Combat[0], _id: idOf("e", index), active: !index })),
    },
  });

  test("Begin Combat starts no skirmish, a token plays in one game, and an empty scene offers a new one", async ({
    table,
  }) => {
    const gm = await table.join("gm", NO_MAP);
    const turnTo = async (index, name) => {
      await gm.evaluate((id) => void game.combats.get(id).activate(), idOf("e", index));
      await expect(row(gm, name)).toBeVisible();
    };
    const tracker = await openTab(gm, "combat");
    await tracker.getByRole("button", { name: "Begin Combat" }).click();
    await expect(tracker.locator(".encounter-title")).toHaveText("Round 1");
    expect(await call(gm, "skirmish.table")).toBeNull();

    await turnTo(1, "B");
    await begin(gm);
    await turnTo(2, "C");
    await begin(gm);
    await expect(button(gm, "Aim at Z")).toBeVisible();
    await gm.evaluate(
      (tokenId) => game.combat.createEmbeddedDocuments("Combatant", [{ tokenId, sceneId: game.combat.scene.id }]),
      idOf("t", "B"),
    );
    await expect(notice(gm, "the token already plays in a running game: B.")).toBeVisible();
    expect((await call(gm, "skirmish.table")).figures.map(({ name }) => name)).toEqual(["C", "Z"]);

    await gm.evaluate(async () => void (await Scene.implementation.create({ name: "Elsewhere" })).activate());
    await tracker.getByRole("button", { name: "Skirmish", exact: true }).evaluate((launcher) => {
      launcher.click();
      launcher.click();
    });
    await expect(gm.locator("#dominoes-skirmish-setup")).toHaveCount(1);
  });
});
