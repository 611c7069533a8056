import { words } from "../../../tests/lang/host.ts";
import { expect, test } from "vitest";
import { renderTemplate } from "../../foundry/text.ts";
import { ask, listOf, questionsOf } from "./questions.ts";

const NONE = { busy: [], down: [], actorless: [], unmovable: [], blind: [], round: 0, dropped: [], grouped: [] };
const named = (...names) => names.map((name) => ({ id: name.toLowerCase(), name }));

test("a long list is cut short, but never by one name alone", () => {
  expect(listOf(["A", "B", "C"], 2)).toBe("A, B, and C");
  expect(listOf(["A", "B", "C", "D"], 2)).toBe("A, B, and 2 more");
});

test("with nothing to ask there is no dialog, and nothing is agreed to", async () => {
  expect(await ask(questionsOf(NONE), {})).toEqual({ revive: false, placeholders: false, lend: [], sight: [] });
});

test("each concern has a few words beside Start, and all its names in the dialog", async () => {
  const questions = questionsOf({
    ...NONE,
    round: 4,
    down: named("A", "B", "C", "D", "E"),
    actorless: named("F", "G"),
    unmovable: [{ side: "Red", actors: named("Ogre", "Troll") }],
    blind: named("Blue"),
    dropped: named("H"),
    grouped: named("I", "J"),
    tokenBar: true,
  });
  expect(questions.map(({ brief }) => brief)).toEqual([
    "Encounter in round 4",
    "Down: A, B, C, and 2 more",
    "No actor: 2",
    "Red: players cannot move",
    "Blue: no vision",
    "On no side: 1",
    "Grouped: 2",
    "Monk's TokenBar",
  ]);
  const html = await renderTemplate("setup/questions", { questions });
  expect(words(html)).toContain("Marked defeated or dead: A, B, C, D, and E.");
  expect(html).toContain('name="lend" value="ogre,troll" checked');
});

test("a token's name stays text", async () => {
  const questions = questionsOf({ ...NONE, dropped: named("<b>Bold</b>") });
  expect(words(await renderTemplate("setup/questions", { questions }))).toContain("<b>Bold</b>");
});
