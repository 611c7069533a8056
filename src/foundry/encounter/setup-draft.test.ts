import "../../../tests/lang/host.ts";
import { beforeEach, expect, test, vi } from "vitest";
import { assign, draftedProfile, followWorld, propose, savedDraft } from "./setup-draft.ts";

const world = vi.hoisted(() => new Map());
vi.mock("../names.ts", () => ({ tokenByUuid: (uuid) => world.get(uuid) }));

const [HOSTILE, NEUTRAL, FRIENDLY] = [-1, 0, 1];
const USERS = [
  { id: "gm", name: "Gamemaster", isGM: true },
  { id: "ann", name: "Ann" },
  { id: "bo", name: "Bo" },
];
let draft;

function token(uuid, { owners = [], ...data } = {}) {
  const actor = { testUserPermission: ({ id, isGM }) => isGM || owners.includes(id) };
  world.set(uuid, { uuid, disposition: HOSTILE, actor, ...data });
  return world.get(uuid);
}

const sides = () => draft.sides.map(({ name, users, tokens }) => [name, users, tokens]);

beforeEach(() => {
  world.clear();
  draft = { game: "skirmish", sides: [], options: {} };
  const users = Object.assign([...USERS], { get: (id) => USERS.find((user) => user.id === id) });
  Object.assign(game, { users });
  Object.assign(globalThis, {
    CONST: { TOKEN_DISPOSITIONS: { FRIENDLY, NEUTRAL }, DOCUMENT_OWNERSHIP_LEVELS: { OWNER: 3 } },
  });
});

test("tokens are sorted by the side they were placed for, their owners, or their disposition", () => {
  propose(draft, [
    token("a", { owners: ["ann"], flags: { dominoes: { side: "Rome" } } }),
    token("b", { owners: ["ann", "bo"] }),
    token("c"),
    token("d", { disposition: NEUTRAL }),
    token("e"),
  ]);
  expect(sides()).toEqual([
    ["Rome", ["ann"], ["a"]],
    ["Ann, Bo", ["ann", "bo"], ["b"]],
    ["Hostile", [], ["c", "e"]],
    ["Neutral", [], ["d"]],
  ]);
  expect(new Set(draft.sides.map(({ color }) => color)).size).toBe(4);
});

test("a party is one side, with all its players", () => {
  const hero = (uuid, owner) => token(uuid, { owners: [owner], disposition: FRIENDLY, actorLink: true });
  propose(draft, [hero("a", "ann"), hero("b", "bo")]);
  expect(sides()).toEqual([["Friendly", ["ann", "bo"], ["a", "b"]]]);
});

test("the draft drops a deleted token and takes a new combatant, but not one that the GM took out", () => {
  const [a, b, c] = ["a", "b", "c"].map((uuid) => token(uuid));
  propose(draft, [a, b, c]);
  assign(draft, [b], null);
  world.delete("c");
  followWorld(draft, { combatants: { contents: [a, b, token("d")].map((each) => ({ token: each })) } });
  expect(sides()).toEqual([["Hostile", [], ["a", "d"]]]);
});

test("an edited profile hides the token's own", () => {
  const [a, b] = ["a", "b"].map((uuid) => token(uuid, { flags: { dominoes: { profile: { hits: 2 } } } }));
  draft.profiles = { a: { hits: 3 } };
  expect([a, b].map((each) => draftedProfile(draft, each, "profile"))).toEqual([{ hits: 3 }, { hits: 2 }]);
});

test("a saved draft that is damaged is ignored", () => {
  const read = (text) => savedDraft({ flags: { dominoes: { draft: text } } });
  expect([JSON.stringify(draft), "{", '{"game":"chess"}'].map(read)).toEqual([draft, null, null]);
});
