import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { GAME_NAMES, isRefusal } from "../src/rules/game.ts";
import { pickOne, seeded } from "../src/rules/random.ts";
import { drawPicture } from "../src/rules/records/drawing/draw.ts";
import { filmOf } from "../src/rules/records/film.ts";
import { replay } from "../src/rules/records/replay.ts";
import { OLD_GAMES } from "../tests/format-1.ts";
import { say } from "../tests/lang/english.ts";
import { damagedBytes, damagedJson, expectCause } from "../tests/rules/damage.ts";
import { GM } from "../tests/rules/random-skirmish.ts";
import { SCRIPTS } from "../tests/soak/games.ts";
import { pageOf } from "./report-page.ts";

const RUNS = process.env.LONG ? 3000 : 300;
/** A report is slow to make, so only so many legal records get one. */
const REPORTS = RUNS / 20;

/** A short game with all the kinds of step that the soak takes. */
function playedRecord(script, seed) {
  const { game } = script;
  const random = seeded(seed);
  const setup = script.setup(random);
  const tokens = Object.fromEntries(script.figures(setup).map(({ id, side }) => [id, { side }]));
  const context = { by: GM, random, noise: random, world: script.world(tokens) };
  let { state, steps } = game.start(setup, context);
  for (let move = 0; move < 30; move++) {
    const command = script.move(state, GM, random, false);
    const decision = command && game.decide(state, command, context);
    if (decision && !isRefusal(decision)) [state, steps] = [decision.state, [...steps, ...decision.steps]];
  }
  return {
    format: 1,
    game: game.name,
    ...game.recordSetup(setup),
    steps: steps.map(game.recordStep ?? ((step) => step)),
  };
}

const RECORDS = [
  ...readdirSync("tests/cases").map((name) => JSON.parse(readFileSync(`tests/cases/${name}`, "utf8"))),
  ...OLD_GAMES.map(({ record }) => record),
  ...SCRIPTS.flatMap((script) => Array.from({ length: 12 }, (_, seed) => playedRecord(script, seed))),
].map(({ expect: _expected, ...record }) => ({ ...record, steps: record.steps.slice(0, 40) }));

function damagedText(record, random) {
  if (random() < 0.9) return JSON.stringify(damagedJson(record, random));
  return Buffer.from(damagedBytes(Buffer.from(JSON.stringify(record)), random)).toString();
}

function watch(record, random) {
  const film = filmOf(record, { gm: random() < 0.5, say });
  if (isRefusal(film)) return expectCause(film);
  for (const shot of film.shots) {
    expect(shot.lines.join()).not.toMatch(/DOMINOES\.|undefined|NaN/);
    shot.tallies();
  }
  for (const part of [pickOne(film.shots, random), pickOne(film.turns, random)]) {
    expect(drawPicture(part.picture()).match(/.{0,60}(NaN|Infinity)/)?.[0]).toBeUndefined();
  }
}

test.each(GAME_NAMES)(
  "a damaged record of %s is replayed, filmed and reported, or refused with a cause",
  async (game) => {
    const records = RECORDS.filter((record) => record.game === game);
    const counts = { legal: 0, invalid: 0, illegal: 0 };
    async function check(random) {
      const text = damagedText(pickOne(records, random), random);
      const result = replay(text);
      if ("refusal" in result) {
        counts[result.step ? "illegal" : "invalid"]++;
        return expectCause(result.refusal);
      }
      const record = JSON.parse(text);
      watch(record, random);
      if (++counts.legal > REPORTS || record.game === "synergy") return;
      const page = await pageOf(record.game, record, random() < 0.5);
      expect(page.match(/.{0,60}DOMINOES\..{0,60}/)?.[0]).toBeUndefined();
    }
    for (let seed = 1; seed <= RUNS; seed++) {
      await check(seeded(seed)).catch((error) => expect.soft(error.stack ?? error, `seed ${seed}`).toBeUndefined());
    }
    expect(Math.min(...Object.values(counts))).toBeGreaterThan(RUNS / 20);
  },
);
