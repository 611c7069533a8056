import { readFileSync } from "node:fs";
import { agree, questions } from "../setup/steps.ts";
import { entryOf, headOf, storedOf } from "../stored.ts";
import { dragToken, expect, openTab, SYSTEM_IDS, test, USERS } from "../table.ts";
import { call, caughtUp, NO_MAP, seedDice } from "./games.ts";

const LISTS = { player1: "Armee", player2: "Fahnlein" };
const [SCENE, GUIDE, ACTOR] = ["walledScene00001", "guideToken000001", "guideActor000001"];

/** A side's file. Without `LONG` it keeps every kind of figure, but only two of the first and one of each other. */
function listOf(side: string) {
  const [heading, ...rows] = readFileSync(`tests/lists/one-file-a-side/${side}.csv`, "utf8").split("\n");
  const thinned = rows.map((row, index) => row.replace(/,\d+/, index === 0 ? ",2" : ",1"));
  const text = [heading, ...(process.env.LONG ? rows : thinned)].join("\n");
  return { name: `${side}.csv`, mimeType: "text/csv", buffer: Buffer.from(text) };
}

/** A walled scene with vision, where the GM's own character is in the third round of an encounter. */
const worldFor = (system: string) => ({
  Actor: [
    {
      _id: ACTOR,
      name: "Guide",
      type: system === "fussy" ? "hero" : "npc",
      ownership: { default: 0, [USERS.player1]: 1 },
    },
  ],
  Scene: [
    {
      _id: SCENE,
      name: "Ruins",
      active: true,
      width: 2400,
      height: 1400,
      padding: 0,
      walls: [{ c: [0, 700, 700, 700] }, { c: [1700, 700, 2400, 700] }, { c: [1150, 600, 1150, 800] }],
      tokens: [
        {
          _id: GUIDE,
          name: "Guide",
          x: 900,
          y: 200,
          actorId: ACTOR,
          actorLink: true,
          flags: { dominoes: { side: "Armee" } },
        },
      ],
    },
  ],
  Combat: [
    {
      scene: SCENE,
      active: true,
      round: 3,
      turn: 0,
      combatants: [{ tokenId: GUIDE, sceneId: SCENE, actorId: ACTOR, initiative: 14 }],
    },
  ],
});

/** Plays this user's side to the end, each figure firing at the first enemy alive. */
function playOut(page) {
  return page.evaluate(async () => {
    const { skirmish } = game.modules.get("dominoes").api;
    for (;;) {
      const { phase, side, sides, ready, figures, winners } = skirmish.table();
      if (winners) return;
      const mine = sides.find((each) => each.mine).id;
      if (phase !== "action" && mine === sides[0].id) await skirmish.next();
      else if (side !== mine) await new Promise((changed) => Hooks.once("updateJournalEntry", changed));
      else {
        const { id: figure, status, aims } = figures.find(({ id }) => id === ready[0]);
        const foes = figures.filter((each) => each.side !== mine && each.status !== "killed");
        const target = foes[(figures.filter(({ acted }) => acted).length + aims.length) % foes.length].id;
        if (status === "pinned" || !(await skirmish.aim({ figure, target }))) await skirmish.hold({ figure });
      }
    }
  });
}

/** Waits until the reconciler has come to rest, and fails if it never does. */
async function idle(table, gm) {
  const pass = () => gm.evaluate(() => new Promise((done) => setTimeout(done, 700)));
  await expect
    .poll(async () => {
      const before = table.writes.length;
      await pass();
      return table.writes.length - before;
    })
    .toBe(0);
}

/** The names of the tokens that show each status, and of the tracker's defeated. */
function marks(gm) {
  return gm.evaluate(() => {
    const tokens = game.scenes.active.tokens.contents;
    const names = (some) => some.map(({ name }) => name).sort();
    return {
      dead: names(tokens.filter(({ actor }) => actor.statuses.has("dead"))),
      other: names(tokens.filter(({ actor }) => [...actor.statuses].some((status) => status !== "dead"))),
      defeated: names(game.combats.contents[0].combatants.filter(({ defeated }) => defeated)),
    };
  });
}

for (const system of SYSTEM_IDS) {
  test.describe(() => {
    test.use({ system, neighbor: true, world: worldFor(system) });

    const tag = ["plain", "swade"].includes(system) ? " @long" : "";
    test(`two players bring a list each, and play a skirmish and a rematch under ${system}${tag}`, async ({
      table,
    }) => {
      test.slow();
      const gm = await table.join("gm", NO_MAP);
      const players = [await table.join("player1"), await table.join("player2", NO_MAP)];
      const setup = gm.locator("#dominoes-skirmish-setup");
      const encounter = () => table.world.Combat[0];
      await seedDice(gm, 7);

      await (await openTab(gm, "combat")).locator('[data-dominoes-open="skirmish"]').click();
      for (const [seat, side] of Object.entries(LISTS)) {
        await setup.getByRole("button", { name: "Force list" }).click();
        const forces = gm.locator(".dominoes-forces");
        await forces.getByLabel("Open files").setInputFiles(listOf(side));
        await forces.getByRole("button", { name: /^Place \d+ on the map/ }).click();
        await expect(forces).toBeHidden();
        await setup.getByRole("region", { name: side }).locator(`[data-field=seat][value="${USERS[seat]}"]`).check();
      }

      for (const game of ["first", "rematch"]) {
        await test.step(game, async () => {
          const last = entryOf(table, "skirmish")?._id;
          await setup.getByRole("button", { name: "Start the skirmish" }).click();
          await expect(questions(gm)).toContainText(last ? "Marked defeated or dead" : "in round 3");
          await agree(gm);
          await expect(setup).toHaveCount(0);
          await idle(table, gm);
          await caughtUp(table, players, ["skirmish"]);
          expect(entryOf(table, "skirmish")._id).not.toBe(last);
          const { figures } = await call(gm, "skirmish.table");
          expect(figures.map(({ status }) => status)).toEqual(table.world.Scene[0].tokens.map(() => "standing"));
          expect(await marks(gm)).toEqual({ dead: [], other: [], defeated: [] });
          expect(encounter().round).toBe(1);

          await test.step("a player sees the enemy, and moves a figure of their own", async () => {
            const [page, enemy] = players;
            const owned = (each) =>
              each.evaluate(() => game.scenes.active.tokens.filter(({ isOwner }) => isOwner).length);
            expect((await owned(page)) + (await owned(enemy))).toBe(figures.length);
            await page.waitForFunction(() =>
              canvas.tokens.placeables.some(({ isOwner, isVisible }) => isVisible && !isOwner),
            );
            const theirs = await call(enemy, "skirmish.table");
            const [first] = theirs.sides.find(({ mine }) => mine).id === theirs.side ? theirs.ready : [];
            if (first) await call(enemy, "skirmish.hold", { figure: first });
            await caughtUp(table, [page], ["skirmish"]);
            const { ready } = await call(page, "skirmish.table");
            const { id, name } = figures.find((figure) => figure.name === "Guide" && ready.includes(figure.id));
            await page.evaluate(() => canvas.animatePan({ x: 950, y: 450, duration: 0 }));
            await dragToken(page, name, { x: 0, y: last ? 1 : 3 });
            await expect
              .poll(() => headOf(table, "skirmish").state.acting)
              .toMatchObject({ figure: id, moved: expect.any(Number) });
          });

          await Promise.all(players.map(playOut));
          await expect
            .poll(() => storedOf(table, "skirmish").books[storedOf(table, "skirmish").claim].settled)
            .toBeTruthy();
          await idle(table, gm);
          const killed = (await call(gm, "skirmish.table")).figures.filter(({ status }) => status === "killed");
          const dead = killed.map(({ name }) => name).sort();
          expect(dead).not.toEqual([]);
          expect(await marks(gm)).toEqual({ dead, other: [], defeated: dead });
          const initiatives = encounter().combatants.map(({ initiative }) => initiative);
          expect([encounter().round, ...initiatives]).toEqual([3, 14, ...initiatives.slice(1).map(() => null)]);
          expect(table.world.Actor[0].ownership).toEqual(worldFor(system).Actor[0].ownership);
          if (!last) await gm.getByRole("button", { name: "New set-up" }).click();
        });
      }

      await gm.evaluate(() => game.combats.contents[0].delete().then(Boolean));
      await expect.poll(() => table.world.Cards).toEqual([]);
      await idle(table, gm);
      for (const page of players) {
        expect(await page.evaluate(() => game.scenes.active.tokens.filter(({ isOwner }) => isOwner).length)).toBe(0);
      }
      expect(table.world.ChatMessage.filter(({ content }) => !content.includes("dominoes-"))).toEqual([]);
    });
  });
}
