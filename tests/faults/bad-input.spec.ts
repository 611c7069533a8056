import { headOf, storedOf } from "../stored.ts";
import { expect, test, USERS } from "../table.ts";
import { call, cardsWith, GAMES, playOn, playToReveal, sitDown } from "./games.ts";

/** Sends a request over the module's socket, as a macro could, and gives the key of the refusal, or "sealed". */
function ask(page, table, command, extra = {}) {
  return page.evaluate(
    (request) =>
      new Promise((done) => {
        game.socket.on("module.dominoes", ({ id, refusal, sealed }) => {
          if (id === request.id) done(sealed ? "sealed" : refusal?.refused);
        });
        game.socket.emit("module.dominoes", { ...request, expires: game.time.serverTime + 60_000 });
      }),
    { type: "request", table, id: crypto.randomUUID(), seen: 1, command, ...extra },
  );
}

test("a player sends a GM's command, acts for another side, or sends a malformed message", async ({ table }) => {
  const [, ...players] = await sitDown(table);
  const white = players[1];
  const heads = () => GAMES.map((name) => headOf(table, name));
  const before = heads();
  const [skirmish, synergy, orders] = before.map(({ state }) => state);
  const figure = skirmish.figures[0].id;
  const roman = orders.units[0];
  const forbidden = {
    skirmish: [
      { do: "overrule", figure, status: "killed" },
      { do: "end", winners: ["white"] },
      { do: "upkeep", deleted: [figure] },
      { do: "concede", side: "gray" },
      { do: "finish", turn: 1, figure },
    ],
    synergy: [
      { do: "clear", bone: synergy.chain[0].id },
      { do: "deal", deals: synergy.deals, users: [USERS.player2] },
      {
        do: "draw",
        user: USERS.player1,
        plays: synergy.seats.find(({ user }) => user === USERS.player1).plays,
        edge: "normal",
      },
    ],
    orders: [
      { do: "rule", unit: roman.id, ruling: "shelled" },
      { do: "end", winner: "gauls" },
    ],
  };
  const posing = { sender: USERS.gm, by: { id: USERS.gm, gm: true }, userId: USERS.gm };
  for (const name of GAMES) {
    const { id } = storedOf(table, name);
    for (const command of [...forbidden[name], { do: "close" }]) {
      expect(await ask(white, id, command, posing), JSON.stringify(command)).toMatch(/gmOnly|notYour/i);
    }
    expect(await ask(white, id, { do: "undo", entry: headOf(table, name).seq })).toMatch(
      /seen|nothingToUndo|notYourUndo/,
    );
    for (const command of [{ do: "constructor" }, { do: "undo", entry: -1 }, { do: "aim", figure: {} }]) {
      expect(await ask(white, id, command)).toMatch(/^DOMINOES\.invalid\./);
    }
  }

  // Why an order is refused is told only to the unit's own side.
  const order = { do: "order", unit: roman.id, serial: 0, cost: 1, order: { text: "Flee", actions: ["move"] } };
  expect(await ask(white, storedOf(table, "orders").id, order, posing)).toBe("sealed");

  const { id } = storedOf(table, "skirmish");
  const junk = [null, 7, "request", [], { type: "request", table: id }, { type: "reply", table: id, id: "__proto__" }];
  await white.evaluate((all) => all.forEach((each) => game.socket.emit("module.dominoes", each)), junk);
  expect(await ask(white, id, { do: "hold", padding: "x".repeat(1_000_001) })).toBe("DOMINOES.referee.tooLarge");
  expect(heads()).toEqual(before);
  await playOn(table, players);
});

test("a player passes off a chat message as a reveal", async ({ table }) => {
  const [gm, ...players] = await sitDown(table, ["skirmish"]);
  await playToReveal(table, players);
  await call(gm, "skirmish.next");
  await expect.poll(() => cardsWith(table, "dominoes-reveal").length).toBe(1);
  const [{ content, speaker }] = cardsWith(table, "dominoes-reveal");
  const head = headOf(table, "skirmish");

  const sample = content.replace('class="', 'class="dominoes-sample ');
  for (const forged of [{ content }, { content: sample }, { content: "Look", flavor: content }]) {
    await players[0].evaluate((data) => void ChatMessage.implementation.create(data), { ...forged, speaker });
  }
  for (const page of [gm, players[1]]) {
    await expect(page.locator("#chat").getByText("A player wrote this")).toHaveCount(3);
    await expect(page.locator("#chat .dominoes-reveal")).toHaveCount(1);
  }
  expect(headOf(table, "skirmish")).toEqual(head);
});
