import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { picturesOf } from "../src/wording/pictures.ts";
import { scratchFile } from "../tests/rules/command-line.ts";
import { MAP } from "../tests/rules/skirmish.ts";
import { run } from "./report.ts";

const place = (x, y) => ({ x, y, width: 100, height: 100 });
const TURN = [
  { do: "initiative", tiles: { red: "6-5", blue: "2-1" } },
  { do: "act", figure: "a", aims: [{ target: "x" }] },
  { do: "act", figure: "x" },
  { do: "act", figure: "s" },
  { do: "reveal", tiles: { a: ["2-1"], x: ["4-6"] } },
];

function skirmish({ name = "Ann", turns = 2 } = {}) {
  return {
    format: 1,
    game: "skirmish",
    map: MAP,
    sides: ["red", "blue"],
    names: { red: name },
    figures: [
      { id: "a", side: "red", name, place: place(200, 200) },
      { id: "s", side: "red", name: "Sniper", hidden: true, place: place(200, 500) },
      { id: "x", side: "blue", name: "Jürgen", place: place(700, 200) },
    ],
    steps: Array(turns).fill(TURN).flat(),
  };
}

const fileOf = (record) => scratchFile(JSON.stringify(record));
const caseOf = (name) => JSON.parse(readFileSync(`tests/cases/${name}.json`, "utf8"));

async function reported(record, ...options) {
  const path = fileOf(record);
  expect(await run([path, ...options])).toBe(0);
  const html = readFileSync(`${path}.html`, "utf8");
  const pictures = [...html.matchAll(/<img src="data:image\/svg\+xml;base64,([^"]+)/g)].map(([, data]) =>
    Buffer.from(data, "base64").toString(),
  );
  return { html, pictures, all: html + pictures.join("") };
}

beforeEach(() => {
  const log = vi.spyOn(console, "log").mockReturnValue();
  onTestFinished(() => log.mockRestore());
});

test("the page has a picture of the deployment and of each turn, and needs nothing else", async () => {
  const { html, pictures } = await reported(skirmish());
  expect(pictures).toEqual(Array(3).fill(expect.stringContaining("Jürgen")));
  expect(html).toMatch(/Deployment.*Turn 1: the reveal.*Turn 2: the reveal/s);
  expect(html).not.toMatch(/<script|<link|href=|https?:|DOMINOES\.|url\("?(?!"?data:)|src="(?!data:)/);
});

test("a hidden figure is in neither text nor pictures, unless the secrets are asked for", async () => {
  expect((await reported(skirmish())).all).not.toContain("Sniper");
  const { html, pictures } = await reported(skirmish(), "--secrets");
  for (const part of [html, ...pictures]) expect(part).toContain("Sniper");
});

test("names stay text", async () => {
  const { all } = await reported(skirmish({ name: `"><img src=x>` }));
  expect(all).toContain("&quot;&gt;&lt;img");
  expect(all).not.toContain("<img src=x");
});

test.each([
  ["skirmish-game-1", /Turn 1: the reveal/],
  ["orders-game-1", /Success/],
])("%s, which has no places, gets the text alone", async (name, text) => {
  const { html, pictures } = await reported(caseOf(name));
  expect(html).toMatch(text);
  expect(pictures).toEqual([]);
});

test("a long game's pictures are thinned to fit, and the first and last stay", async () => {
  const record = skirmish({ turns: 21 });
  const { pictures } = await reported(record);
  const { byTurn, thinned } = picturesOf(record, { gm: false, bytes: pictures.join("").length / 3.5 });
  expect(thinned).toBe(true);
  expect([...byTurn.keys()]).toEqual([0, 5, 10, 15, 20, 21]);
});

test("no file is replaced unasked, and the record never", async () => {
  const path = fileOf(skirmish());
  const out = `${path}.txt`;
  writeFileSync(out, "mine");
  await expect(run([path, "--out", out])).rejects.toThrow(/exists already.*--force/);
  expect(readFileSync(out, "utf8")).toBe("mine");
  await run([path, "--out", out, "--force"]);
  expect(readFileSync(out, "utf8")).toMatch(/^<!doctype html>/);
  await expect(run([path, "--out", path, "--force"])).rejects.toThrow("the record itself");
  await run([path, "--out", dirname(path)]);
  expect(readdirSync(dirname(path))).toEqual(["input", "input.html", "input.txt"]);
});

test.each([
  ["no JSON", "{", /not a valid game record.*JSON/],
  ["an illegal step", JSON.stringify({ ...skirmish(), steps: TURN.toSpliced(1, 1) }), /input, step 2: \w/],
  ["Synergy", JSON.stringify(caseOf("synergy-game-1")), /Synergy, which has no battle/],
])("%s is refused with its cause, and nothing is written", async (_what, text, cause) => {
  const path = scratchFile(text);
  await expect(run([path])).rejects.toThrow(cause);
  expect(readdirSync(dirname(path))).toEqual(["input"]);
});
