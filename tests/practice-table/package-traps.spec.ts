import { expect, test } from "../table.ts";
import { PROBE } from "./probe.ts";

test.use(PROBE);

/** Starts an encounter of all the tokens that the system lets in. */
const enlist = (gm) =>
  gm.evaluate(async () => {
    const combat = await Combat.create({ active: true });
    await TokenDocument.createCombatants(game.scenes.active.tokens.contents, { combat });
    await combat.startCombat();
    return combat.combatants.map(({ name }) => name);
  });

test.describe(() => {
  test.use({ system: "pf2e" });

  test("pf2e is choosy about statuses, combatants and sizes @both", async ({ table, generation }) => {
    const gm = await table.join("gm", { noCanvas: true });
    expect(await enlist(gm)).toEqual(generation === 14 ? ["A", "B"] : []);
    const found = await gm.evaluate(async () => {
      const [actor] = game.actors;
      const effects = ["dead", "pinned"].map((name) => ({ name, statuses: [name] }));
      await actor.createEmbeddedDocuments("ActiveEffect", effects);
      const base = (flags) => ({ actorId: actor.id, width: 2, flags });
      await game.scenes.active.createEmbeddedDocuments("Token", [base({ pf2e: { linkToActorSize: false } }), base({})]);
      return [Array.isArray(CONFIG.statusEffects), [...actor.statuses]];
    });
    expect(found).toEqual([generation === 13, ["dead"]]);
    await expect.poll(() => table.world.Scene[0].tokens.slice(-2).map(({ width }) => width)).toEqual([2, 1]);
  });
});

test.describe(() => {
  test.use({ system: "swade" });

  test("SWADE asks before each round, and deals cards", async ({ table }) => {
    const gm = await table.join("gm", { noCanvas: true });
    await enlist(gm);
    const round = gm.evaluate(async () => (await game.combat.nextRound()).round);
    await gm.getByRole("button", { name: "Yes" }).click();
    expect(await round).toBe(2);
    expect(table.world.ChatMessage).toHaveLength(6);
  });
});

test.describe(() => {
  test.use({ system: "dnd5e" });

  test("dnd5e needs ids on statuses, stops tokens at foes, and shares a group's initiative", async ({ table }) => {
    const gm = await table.join("gm", { noCanvas: true });
    const found = await gm.evaluate(async () => {
      const [[actor], [a, b]] = [game.actors, game.scenes.active.tokens];
      const addEffect = () => refusal(() => actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Blessed" }]));
      const effects = [await addEffect()];
      CONFIG.statusEffects.push({ id: "pinned", name: "Pinned" });
      effects.push(await addEffect());

      await b.update({ disposition: 1 });
      await a.move({ y: 700 }, { constrainOptions: { ignoreWalls: true } });
      const stopped = a.y;
      await a.move({ y: 700 }, { constrainOptions: { ignoreTokens: true } });

      const group = "group00000000001";
      const combat = await Combat.create({
        active: true,
        groups: [{ _id: group }],
        combatants: [{ group }, { group }],
      });
      await combat.setInitiative(combat.turns[0].id, 7);
      return [...effects, stopped, a.y];
    });
    expect(found).toEqual(["allowed", expect.stringContaining("has no _id"), 400, 700]);
    await expect.poll(() => gm.evaluate(() => game.combat.turns.map(({ initiative }) => initiative))).toEqual([7, 7]);
  });
});

test.describe(() => {
  test.use({ neighbor: true });

  test("the neighbor takes keys, the selection and helper names, and trips on a strange die", async ({ table }) => {
    const gm = await table.join("gm");
    await enlist(gm);
    await gm.keyboard.press("Shift+M");
    await gm.waitForFunction(() => game.combat.turn === 1);
    expect(await gm.evaluate(() => canvas.tokens.controlled.map(({ id }) => id))).toEqual([
      await gm.evaluate(() => game.combat.combatant.tokenId),
    ]);

    table.expectProblem(/neighbor's helper|no model of a dq/);
    const sum = await gm.evaluate(async () => {
      CONFIG.Dice.terms.q = class Quirky extends foundry.dice.terms.Die {
        static DENOMINATION = "q";
      };
      await new Roll("1dq").toMessage();
      return Handlebars.compile("{{sum}} {{this.sum}}")({ sum: 7 });
    });
    expect(sum).toBe("0 7");
    await expect
      .poll(() => table.problems)
      .toEqual([expect.stringContaining("no model of a dq"), expect.stringContaining("neighbor's helper")]);
  });
});
