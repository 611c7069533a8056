import { expect, test, USERS } from "../table.ts";

const SCENE = "scene00000000001";
const TOKEN = "token00000000001";

const flagged = (kind: string, data: object) => ({ dominoes: { card: { kind, data: JSON.stringify(data) } } });
const card = (words: string) => `<div class="dominoes-card"><p>${words}</p></div>`;
const unseen = `<span class="dominoes-name" data-token="Scene.${SCENE}.Token.${TOKEN}" data-unseen>Unseen enemy</span>`;

test.use({
  world: {
    Scene: [{ _id: SCENE, name: "Field", tokens: [{ _id: TOKEN, name: "Sniper", hidden: true }] }],
    ChatMessage: [
      { author: USERS.gm, content: card(`${unseen} fires`) },
      { author: USERS.gm, content: card("Stored words"), flags: flagged("undone", { name: "<i>Bren</i>" }) },
      { author: USERS.gm, content: card("From a later version"), flags: flagged("later", {}) },
    ],
  },
});

test("each screen draws a card from its flag, in its own language, if its author may post it @both", async ({
  table,
}) => {
  const [gm, player] = await Promise.all(["gm", "player1"].map((seat) => table.join(seat, { noCanvas: true })));
  const messages = (page) => page.locator("#chat .message-content");
  const post = (page, data) => page.evaluate(async (given) => void (await ChatMessage.create(given)), data);
  await expect(messages(gm)).toHaveText(["Sniper fires", /<i>Bren<\/i> took back/, "From a later version"]);
  await expect(messages(player).first()).toHaveText("Unseen enemy fires");

  await player.evaluate(() => {
    game.i18n.translations.DOMINOES.chat.undone = "{name} nahm etwas zurück.";
  });
  const undone = { content: "Stored words", flags: flagged("undone", { name: "Ann" }) };
  await post(gm, undone);
  await expect(messages(gm).last()).toContainText("Ann took back");
  await expect(messages(player).last()).toHaveText("Ann nahm etwas zurück.");

  await post(player, undone);
  await expect(messages(gm).last()).toHaveText("A player wrote this. It is not a result of the game.Stored words");

  const roll = { how: "sample", tile: "2-1", natural: 3, synergy: 0, modifier: 0, total: 3, outcome: "normal" };
  await post(player, { content: card("A critical hit"), flags: flagged("synergy-roll", roll) });
  await expect(messages(gm).last().locator(".dominoes-sample .dominoes-total")).toHaveText("3");
  await expect(messages(gm).last()).not.toContainText("critical");
});
