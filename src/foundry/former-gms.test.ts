import { expect, test } from "vitest";
import { writtenByPlayer } from "./former-gms.ts";

Object.assign(globalThis, { game: { settings: { get: () => JSON.stringify({ former: 100, unnoted: null }) } } });

test.each([
  ["a GM", { id: "gm", isGM: true }, 200, false],
  ["a user who has been removed", null, 200, false],
  ["a player", { id: "player" }, 50, true],
  ["a former GM, while GM", { id: "former" }, 50, false],
  ["a former GM, afterwards", { id: "former" }, 200, true],
  ["a former GM whom no GM has yet seen as a player", { id: "unnoted" }, 200, false],
])("whether a message by %s is a player's", (_who, author, timestamp, byPlayer) => {
  expect(writtenByPlayer({ author, timestamp } as ChatMessage.Implementation)).toBe(byPlayer);
});
