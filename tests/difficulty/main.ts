// Balances seeded lists of 2 to 6 heroes against 1 to 20 monsters, and forecasts each result with another seed.
// Usage: npx tsx tests/difficulty/main.ts [LISTS] [FIRST]
import type { ForceRow } from "../../src/rules/forces/kind.ts";
import { isRefusal } from "../../src/rules/game.ts";
import { below, pickOne, seeded, type Random } from "../../src/rules/random.ts";
import { balance } from "../../src/rules/skirmish/balance/balance.ts";
import { DIFFICULTIES } from "../../src/rules/skirmish/balance/outcome.ts";
import { skirmishSetup } from "../../src/rules/skirmish/force-list.ts";
import { forecast } from "../../src/rules/skirmish/forecast.ts";
import { PRESETS } from "../../src/rules/skirmish/options.ts";
import { READY_PROFILES, type Profile } from "../../src/rules/skirmish/profile.ts";
import type { Setup } from "../../src/rules/skirmish/state.ts";

const { hero, minion, brute, archer, caster, tank } = READY_PROFILES;
const CHAMPION = { attack: 3, defense: 3, weapons: 3, armor: 1, wounds: 5 };
const DRAGON = { attack: 4, defense: 3, weapons: 5, armor: 2, hits: 2, wounds: 10 };
const HEROES: Profile[] = [{}, hero, archer, caster, CHAMPION];
const MONSTERS: Profile[] = [{}, minion, brute, tank, DRAGON];
const COUNTS = [1, 1, 2, 3, 5, 8, 12, 15, 20, 20];
const ALLOWED_MISS = 0.07;

function listOf(random: Random): Setup {
  const row = (side: string, count: number, profiles: Profile[]): ForceRow<Profile> => ({
    name: side,
    side,
    count,
    profile: pickOne(profiles, random),
  });
  const count = pickOne(COUNTS, random);
  const leaders = below(Math.min(count, 3), random);
  const rows = [
    row("Party", 1, HEROES),
    row("Party", 1 + below(5, random), HEROES),
    row("Monsters", leaders, MONSTERS),
    row("Monsters", count - leaders, MONSTERS),
  ];
  return skirmishSetup(rows, PRESETS.asWritten);
}

function freshChance(setup: Setup): number {
  const playing = forecast(setup, seeded(2));
  let step = playing.next();
  while (!step.done) {
    step = playing.next();
  }
  return isRefusal(step.value) ? NaN : (step.value.sides[0]?.wins ?? NaN);
}

const [lists = 24, first = 0] = process.argv.slice(2).map(Number);
const goals = Object.values(DIFFICULTIES);
const misses: number[] = [];
const times: number[] = [];
for (let list = first; list < first + lists; list++) {
  const setup = listOf(seeded(list));
  const goal = goals[list % goals.length] ?? DIFFICULTIES.fair;
  const before = process.cpuUsage();
  const outcome = await balance(setup, "side1", goal, { seed: 1 });
  const seconds = process.cpuUsage(before).user / 1e6;
  const fresh = "figures" in outcome ? freshChance({ ...setup, figures: outcome.figures }) : NaN;
  misses.push(Math.abs(fresh - goal));
  times.push(seconds);
  const sizes = setup.sides.map(({ id }) => setup.figures.filter(({ side }) => side === id).length).join(" against ");
  const result = Number.isNaN(fresh) ? JSON.stringify(outcome) : fresh.toFixed(3);
  console.log(`List ${list}, ${sizes}, goal ${goal}: ${result} in ${seconds.toFixed(1)} s`);
}

const within = misses.filter((miss) => miss <= ALLOWED_MISS);
const [median = 0, longest = 0] = [lists >> 1, -1].map((at) => times.toSorted((one, other) => one - other).at(at));
console.log(`${within.length} of ${lists} within 7 points, and at worst ${(100 * Math.max(...within)).toFixed(1)}.`);
console.log(`Processor time: median ${median.toFixed(1)} s, longest ${longest.toFixed(1)} s.`);
process.exitCode = within.length === lists ? 0 : 1;
