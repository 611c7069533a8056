import { expect, test, USERS } from "../table.ts";
import {
  bones,
  button,
  cards,
  count,
  draw,
  held,
  litEnds,
  notices,
  roll,
  say,
  seatAll,
  seatTwo,
  stack,
  start,
  tray,
  undo,
} from "./evening.ts";

const lastRoll = (page) => page.evaluate(() => game.messages.contents.at(-1).rolls[0].toJSON());

test("/domino rolls at once, and a private, blind or inline roll shows neither in the tray nor in public chat @both", async ({
  table,
  generation,
}) => {
  const [gm, ann, bob] = await seatAll(table);
  const useMode = (mode) =>
    ann.evaluate(
      (args) => game.settings.set("core", ...args),
      generation === 13 ? ["rollMode", `${mode}roll`] : ["messageMode", mode],
    );
  await start(gm);
  await roll(gm, bob, "6-3");
  await stack(gm, "2-1", "3-2");
  await say(ann, "/domino adv +2 # Sword & <b>board</b>");
  await expect(cards(bob).last()).toContainText("3+2, Synergy +6, modifier +2 = 13");
  await expect(cards(bob).last()).toContainText("Sword & <b>board</b>");

  // The mark that the last roll's card was posted may still be on its way.
  const saved = () =>
    JSON.stringify(table.world.JournalEntry, (key, value) => (key === "followed" ? undefined : value));
  const evening = saved();
  for (const [mode, seenBy] of [
    ["gm", [gm, ann]],
    ["blind", [gm]],
    ["self", [ann]],
  ]) {
    const before = await cards(bob).count();
    await useMode(mode);
    await button(ann, "Draw privately").click();
    for (const page of [gm, ann, bob]) {
      await expect(cards(page)).toHaveCount(before + 1);
      await expect(cards(page).last().locator(".dominoes-tile")).toHaveCount(Number(seenBy.includes(page)));
    }
  }
  await useMode("public");
  await say(ann, "/r 2dtkh + 1");
  await expect(cards(bob).last()).toContainText("2dtkh + 1");
  const { terms, total } = await lastRoll(bob);
  const pips = terms[0].results.map(({ tile }) => Number(tile[0]) + Number(tile[2]));
  expect([terms[0].class, pips.length, total]).toEqual(["DominoDie", 2, Math.max(...pips) + 1]);
  // Dice So Nice would throw on a result that is not hidden.
  expect(terms[0].results.map(({ hidden }) => hidden)).toEqual([true, true]);
  await say(ann, "I get [[1dt]]");
  await expect(cards(bob).last()).toContainText(/I get\s+([2-9]|1[0-2])\s*$/);
  expect(saved()).toBe(evening);
  await expect(count(bob, "boneyard")).toHaveText("34");
});

test("a macro rolls, the hook tells everyone, and named modifiers use the character's roll data", async ({ table }) => {
  const [gm, ann] = await seatTwo(table);
  await ann.evaluate(() => {
    window.heard = [];
    Hooks.on("dominoes.play", (play) => window.heard.push(play));
  });
  await start(gm, { bag: "exact-d20" });
  const { play, chain } = await gm.evaluate(async () => {
    const { synergy } = game.modules.get("dominoes").api;
    return { play: await synergy.roll({ modifier: 2, label: "Sword" }), chain: synergy.table().chain };
  });
  expect(play).toMatchObject({ kind: "play", user: USERS.gm, label: "Sword", total: play.natural + 2, host: null });
  expect(chain).toEqual([play.tile]);
  await expect.poll(() => ann.evaluate(() => window.heard)).toEqual([play]);
  await expect(ann.evaluate(() => game.modules.get("dominoes").api.synergy.roll({ edge: "lucky" }))).rejects.toThrow(
    /edge/,
  );
  expect(await ann.evaluate(() => game.modules.get("dominoes").api.synergy.start())).toBe(false);

  await gm.evaluate(
    (id) => Actor.create({ name: "Mira", type: "npc", system: { dex: 3 }, ownership: { [id]: 3 } }),
    USERS.player1,
  );
  const [modifier, name] = [tray(ann).locator('[name="formula"]'), tray(ann).locator('[name="label"]')];
  for (const [label, formula] of [
    ["Stealth", "@dex + 1"],
    ["<i>Bless</i>", "1d4 * 100"],
  ]) {
    await modifier.fill(formula);
    await name.fill(label);
    await button(ann, "Keep this modifier under its name").click();
    await expect(button(ann, label)).toBeVisible();
  }
  await table.reload(ann);
  await button(ann, "Draw").click();
  await button(ann, /^Play it loose: \d+\+$/).click();
  await expect(cards(gm).last()).toContainText(/Mira.*<i>Bless<\/i>.*modifier \+[1-4]00 =/s);
  await expect(undo(ann)).toBeDisabled();
  await button(ann, "Stealth").click();
  await button(ann, "Draw").click();
  await button(ann, /^Play it loose: \d+$/).click();
  await expect(cards(gm).last()).toContainText(/Stealth.*modifier \+4 =/s);
});

test("with no GM nothing is consumed; another GM takes over; with the module off the cards still read", async ({
  table,
}) => {
  const [gm, ann] = await seatTwo(table);
  await start(gm);
  await roll(gm, ann, "6-3");
  await draw(gm, ann, "3-2");
  await gm.close();
  await ann.waitForFunction(() => !game.users.activeGM);
  await litEnds(ann).click();
  await expect(notices(ann)).toContainText("No GM is connected");
  await expect(held(ann)).toHaveAttribute("data-tile", "3-2");
  const sample = await ann.evaluate(() => game.modules.get("dominoes").api.synergy.roll({ mode: "self" }));
  expect(sample.kind).toBe("sample");

  const second = await table.join("gm2", { noCanvas: true });
  await table.join("gm2", { noCanvas: true, beside: second });
  await litEnds(ann).click();
  await expect(bones(second)).toHaveCount(2);
  await expect(cards(ann).filter({ hasText: "Synergy +6" })).toHaveCount(1);

  table.setModuleActive(false);
  await table.reload(ann);
  await expect(cards(ann).last()).toContainText(/6-3\s+3-2\s+Total 11\s+Joins the chain\s+3\+2, Synergy \+6 = 11/);
  expect((await lastRoll(ann)).total).toBe(11);
});
