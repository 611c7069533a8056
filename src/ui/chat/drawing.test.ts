import { speak, words } from "../../../tests/lang/host.ts";
import * as v from "valibot";
import { afterEach, expect, test } from "vitest";
import { defineCard } from "../../foundry/card-kind.ts";
import { undoneCard } from "../../foundry/undone-cards.ts";
import { cardLoading, drawCard, loadCards } from "./drawing.ts";

const sample = defineCard({
  kind: "sample",
  template: "chat/undone",
  data: v.object({ name: v.string(), counts: v.boolean() }),
  context: ({ name }) => ({ name }),
  anyoneMayPost: ({ counts }) => !counts,
});

function messageOf(kind: string, data: unknown, more: object = {}) {
  const card = { kind, data: JSON.stringify(data) };
  return { content: "", isContentVisible: true, flags: { dominoes: { card, ...more } } } as ChatMessage.Implementation;
}

function htmlOf(message: ChatMessage.Implementation, byPlayer = false) {
  const drawing = drawCard(message, byPlayer);
  return drawing.is === "drawn" ? drawing.html : drawing.is;
}

await loadCards([undoneCard, sample]);
afterEach(() => speak());

test("a card and its void mark are drawn in the reader's language", () => {
  speak("de", { DOMINOES: { chat: { undone: "{name} nahm etwas zurück.", void: "Ungültig." } } });
  expect(words(htmlOf(messageOf("undone", { name: "Bren" })))).toBe("Bren nahm etwas zurück.");
  expect(words(htmlOf(messageOf("undone", { name: "Bren" }, { void: true })))).toBe(
    "Ungültig. Bren nahm etwas zurück.",
  );
});

test("what a flag holds stays text", () => {
  const html = htmlOf(messageOf("sample", { name: "<img src=x>", counts: false }), true);
  expect(html).toContain("&lt;img");
  expect(html).not.toContain("<img");
});

test.each([
  ["an unknown kind", messageOf("later", {})],
  ["data of the wrong shape", messageOf("undone", { name: 7 })],
  ["data that is not JSON", messageOf("undone", {}, { card: { kind: "undone", data: "{" } })],
  ["rows where none belong", messageOf("undone", {}, { card: { kind: "undone", data: "{}", rows: { 0: "1" } } })],
])("a card with %s shows its stored HTML from a GM, and is forged from a player", (_what, message) => {
  expect([htmlOf(message), htmlOf(message, true)]).toEqual(["stored", "forged"]);
});

test("a player may post a sample, but no result", () => {
  expect(drawCard(messageOf("sample", { name: "A", counts: false }), true).is).toBe("drawn");
  expect(drawCard(messageOf("sample", { name: "A", counts: true }), true).is).toBe("forged");
  expect(drawCard(messageOf("undone", { name: "A" }), true).is).toBe("forged");
});

test("a private roll is not drawn for those who may not read it", () => {
  expect(htmlOf(Object.assign(messageOf("undone", { name: "A" }), { isContentVisible: false }))).toBe("stored");
});

test("a card shows its stored HTML until its template is in", async () => {
  const message = messageOf("late", { name: "A", counts: true });
  void loadCards([{ ...sample, kind: "late" }]);
  expect([htmlOf(message), htmlOf(message, true)]).toEqual(["stored", "forged"]);
  await cardLoading(message);
  expect(words(htmlOf(message))).toMatch(/^A took back/);
  expect(cardLoading(message)).toBeNull();
});
