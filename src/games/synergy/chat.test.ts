import { read, screenOf } from "../../../tests/synergy/host.ts";
import { afterEach, describe, expect, test } from "vitest";
import { speak, words } from "../../../tests/lang/host.ts";
import { onLast } from "../../../tests/synergy/rules.ts";
import { CARD_KINDS, rollMessage } from "./chat.ts";

const HOSTILE = `<img src=x onerror="throw 1"> "a.b" [[1d6]] @x`;
const mayPost = ({ flags }) => CARD_KINDS[0].parse(flags.dominoes.card).anyoneMayPost;

afterEach(() => speak());

describe("a roll's card", () => {
  test("leads with the natural roll, shows its arithmetic, and holds a roll of the same total", async () => {
    const { night, messages } = screenOf("gm");
    night.roll("ann", "6-3", "first");
    night.roll("bob", "2-3", onLast(night, 3), { modifier: 2, label: "Sword & <b>board</b>" });
    const [message] = await messages();
    const said = "Natural 5 6-3 3-2 Total 13 Sword & <b>board</b> Joins the chain 2+3, Synergy +6, modifier +2 = 13";
    expect([await read(message), words(message.content)]).toEqual([said, said]);
    expect(JSON.parse(message.rolls[0]).total).toBe(13);
    expect(message).toMatchObject({ speaker: { alias: "Bob" }, whisper: [], blind: false });
    expect(mayPost(message)).toBe(false);
  });

  test("has two decimals at most, and is drawn in its reader's language", async () => {
    const { night, messages } = screenOf("gm");
    night.roll("ann", "6-3", "first", { modifier: -1 / 3 });
    const [message] = await messages();
    expect(await read(message)).toMatch(/modifier −0\.33 = 8\.67$/);
    speak("de", { DOMINOES: { synergy: { sum: { modifier: "Modifikator {modifier}" } } } });
    expect(await read(message)).toMatch(/Modifikator −0,33 = 8,67$/);
  });

  test("marks criticals and failures, and the tile that was not played", async () => {
    const { night, messages } = screenOf("gm");
    night.roll("ann", "6-6", "first");
    expect(await read((await messages())[0])).toMatch(/^Natural 12 .*Critical! Starts a chain/);
    night.draw("ann", ["5-4", "1-1"], "advantage");
    expect(await messages()).toEqual([]);
    night.play("ann", "1-1", "loose");
    expect(await read((await messages())[0])).toMatch(
      /^Natural 2 .*Failure! Played loose .*Advantage\. Not played: 5-4$/,
    );
  });

  test("names a monster, unless it is hidden", async () => {
    const { night, messages, addToken } = screenOf("gm", { manyChains: true });
    const shatter = async (speaker) => {
      const { id } = night.roll("ann", "6-5", "loose").events[0];
      night.send("gm", { do: "shatter", bone: id, speaker, modifier: 4 });
      return (await messages())[0];
    };
    const open = await shatter(addToken(HOSTILE));
    expect(open.speaker.alias).toBe(HOSTILE);
    expect(await read(open)).toMatch(/^Natural 11 .*Shattered from the chain 6\+5, modifier \+4 = 15$/);
    const hidden = await shatter(addToken("Lurker", { hidden: true }));
    expect(hidden.speaker).toEqual({ alias: "Unseen enemy" });
    expect(hidden.content).toContain('data-token="Scene.cave.Token.t1" data-unseen');
    expect(JSON.stringify([hidden, night.log])).not.toContain("Lurker");
  });

  test.each([
    ["gm", "gm", ["gm"], false],
    ["ann", "gm", ["gm", "ann"], false],
    ["ann", "blind", ["gm"], true],
    ["ann", "self", ["ann"], true],
  ])("by %s in %s mode is whispered to %j", async (user, mode, whisper, blind) => {
    const { night, messages } = screenOf("gm");
    night.roll(user, "4-3", "first", { mode, modifier: 4 });
    const [message] = await messages();
    expect(message).toMatchObject({ whisper, blind });
    expect(await read(message)).toContain("4+3, modifier +4 = 11");
  });

  test("may be a player's own only for a sample", async () => {
    screenOf("ann");
    const score = { natural: 5, synergy: 0, modifier: 0, total: 5, outcome: "normal" };
    const message = await rollMessage({ tile: "3-2", ...score }, "ann");
    expect(await read(message)).toContain("From the full bag");
    expect(message.content).toContain("dominoes-sample");
    expect(mayPost(message)).toBe(true);
  });
});

test("deals, returns, Cascades, limits and events each have a card, which keeps text as text", async () => {
  const tileEvents = [
    { on: "5-1", kind: "text", value: "The well whispers." },
    { on: "5-1", kind: "macro", value: "bell" },
  ];
  const { night, messages } = screenOf("gm", { hands: "dealt", limit: 2, events: true }, tileEvents);
  const cards = async () => Promise.all((await messages()).map(read));
  const { id } = night.roll("ann", "6-5", "first").events[0];
  night.send("gm", { do: "cascade", bones: [id], text: HOSTILE });
  expect(await cards()).toEqual([`Cascade: minor complication 6-5 ${HOSTILE}`]);

  night.roll("ann", "6-5", "first");
  night.roll("ann", "5-1", onLast(night, 5));
  expect((await cards()).slice(1)).toEqual([
    "The chain reaches its limit of 2 and goes back. The stakes rise to 1.",
    "5-1 Event The well whispers.",
  ]);
  expect(JSON.stringify(await messages())).not.toContain("bell");

  night.send("gm", { do: "deal", deals: 0, users: ["ann", "bob", "cy"] });
  expect(await cards()).toEqual(["New hands for Ann, Bob, A former player."]);
  const { hand } = night.holding("bob");
  night.send("gm", { do: "return", user: "bob", plays: 0 });
  expect(await cards()).toEqual([`Bob's tiles go back to the boneyard: ${hand.join(", ")}.`]);
});
