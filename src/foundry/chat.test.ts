import { drawn, words } from "../../tests/lang/host.ts";
import * as v from "valibot";
import { beforeEach, describe, expect, test } from "vitest";
import { defineCard, type CardContent } from "./card-kind.ts";
import { chat } from "./chat.ts";

type Data = Record<string, unknown>;

const roll = defineCard({
  kind: "roll-call",
  template: "chat/undone",
  data: v.object({ first: v.string() }),
  row: v.string(),
  context: ({ first }, rows) => ({ name: [first, ...rows].join("+") }),
});

/** A message as v13 stores and updates it. */
class Message {
  content = "";
  rolls: string[] = [];
  readonly updates: Data[] = [];

  constructor(data: Data) {
    Object.assign(this, structuredClone(data));
  }

  toObject() {
    return { rolls: this.rolls };
  }

  async update(changes: Data) {
    this.updates.push(changes);
    for (const [path, value] of Object.entries(changes)) {
      const keys = path.split(".");
      const last = keys.pop() as string;
      let parent = this as Data;
      for (const key of keys) {
        parent[key] ??= {};
        parent = parent[key] as Data;
      }
      if (last.startsWith("-=")) Reflect.deleteProperty(parent, last.slice(2));
      else parent[last] = value;
    }
  }
}

const messages = new Map<string, Message>();
const create = async (data: Data) => messages.set(data._id as string, new Message(data));
Object.assign(game, { messages, release: { generation: 13 } });
Object.assign(globalThis, { ChatMessage: { implementation: { create } } });
beforeEach(() => messages.clear());

const message = () => messages.get("id") as Message;
const onScreen = async () => words(await drawn([roll], message() as CardContent));
const rowsOf = (count: number) => Array.from({ length: count }, (_, index) => `row${index}`);
const growing = async (rows: string[]) => ({ ...(await roll.content({ first: "A" }, rows)), growing: true });

describe("a card", () => {
  test("stores only what its schema names, beside HTML for a world with the module off", async () => {
    const data = { first: "Bren", secret: "6-6" };
    await chat.post("id", await roll.content(data));
    expect(message()).toMatchObject({ whisper: [], flags: { dominoes: { card: { data: '{"first":"Bren"}' } } } });
    expect(words(message().content)).toMatch(/^Bren took back/);
  });

  test("is not made of data that no screen could draw", async () => {
    await expect(roll.content({ first: 1 as never })).rejects.toThrow();
  });
});

describe("a growing card", () => {
  test("writes one row for one row, and its HTML only when it has doubled", async () => {
    await chat.post("id", await growing(rowsOf(1)));
    for (let count = 2; count <= 20; count++) {
      await chat.amend("id", { ...(await growing(rowsOf(count))), rolls: ["r"] });
    }
    const { updates } = message();
    expect(updates.flatMap((update, index) => ("content" in update ? index + 2 : []))).toEqual([2, 4, 8, 16]);
    expect(updates.at(-1)).toEqual({ "flags.dominoes.card.rows.19": '"row19"' });
    expect(await onScreen()).toContain(rowsOf(20).join("+"));
    expect(message()).not.toHaveProperty("growing");
  });

  test("gets its whole HTML and its rolls once it is finished, and then needs no write", async () => {
    await chat.post("id", await growing(rowsOf(2)));
    await chat.amend("id", await growing(rowsOf(3)));
    const finished = { ...(await roll.content({ first: "A" }, rowsOf(3))), rolls: ["r"] };
    await chat.amend("id", finished);
    await chat.amend("id", finished);
    expect(message().updates.slice(1)).toEqual([{ content: expect.stringContaining("row2"), rolls: ["r"] }]);
  });

  test("changes and loses rows", async () => {
    await chat.post("id", await growing(["x", "y", "z"]));
    await chat.amend("id", await growing(["x", "struck"]));
    expect(await onScreen()).toMatch(/^A\+x\+struck took/);
  });

  test("takes over a message that has no flag", async () => {
    await chat.post("id", { content: "<p>old</p>" });
    await chat.amend("id", await growing(rowsOf(3)));
    expect(await onScreen()).toBe(words(message().content));
  });
});

describe("voiding", () => {
  test.each([
    ["a card", () => roll.content({ first: 'class="dominoes-void"' })],
    ["a message that has no flag", async () => ({ content: '<div class="dominoes-card">Old</div>' })],
  ])("marks %s once, by a flag and in its HTML", async (_what, content) => {
    await chat.post("id", await content());
    const before = words(message().content);
    await chat.markVoid("id");
    await chat.markVoid("id");
    expect(message()).toMatchObject({ flags: { dominoes: { void: true } } });
    expect(words(message().content)).toBe(`Void: this was taken back. ${before}`);
  });

  test("leaves alone a message with no flag that is void already", async () => {
    await chat.post("id", { content: '<div class="dominoes-void">Old</div>' });
    await chat.markVoid("id");
    expect(message().updates).toEqual([]);
  });

  test("is lifted by an amendment", async () => {
    await chat.post("id", await growing(["x"]));
    await chat.markVoid("id");
    await chat.amend("id", await growing(["struck"]));
    expect(message()).toMatchObject({ flags: { dominoes: { void: false } } });
    expect(words(message().content)).toMatch(/^A\+struck/);
  });
});
