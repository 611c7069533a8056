import { parseArgs } from "node:util";
import { readBook } from "../../scripts/book.ts";
import { isRefusal } from "../../src/rules/game.ts";
import { forecastBattle } from "../../src/rules/orders/table/forecast.ts";
import { battleTableOf } from "../../src/rules/orders/table/table.ts";
import { forecastOnMap } from "../../src/rules/skirmish/table/forecast.ts";
import { tableOf } from "../../src/rules/skirmish/table/table.ts";

/** The least and the most that a side may win. */
const FAIR = { twoSides: [0.35, 0.65], moreSides: [0.2, 0.45] };

const { values, positionals: names } = parseArgs({
  options: { games: { type: "string", default: "200" }, seed: { type: "string", default: "1" } },
  allowPositionals: true,
});
const run = { games: Number(values.games), seed: Number(values.seed) };
const chosen = readBook().filter(({ name }) => (names.length ? names.includes(name) : name !== "lesson"));
if (chosen.length < names.length || !(run.games >= 1) || !Number.isInteger(run.seed)) {
  console.error("Usage: npm run -s balance -- [SCENARIO...] [--games N] [--seed N]");
  process.exit(2);
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

for (const { name, scenario } of chosen) {
  const forecast = await (scenario.game === "orders"
    ? forecastBattle(battleTableOf(scenario), run)
    : forecastOnMap(tableOf(scenario), run));
  if (isRefusal(forecast)) throw new Error(`${name} is refused: ${forecast.refused}`);
  const { sides, draws, turns } = forecast;
  const [least, most] = sides.length > 2 ? FAIR.moreSides : FAIR.twoSides;
  const isFair = sides.every(({ wins }) => wins >= least && wins <= most);
  const shares = sides.map((side) => `${side.name} ${percent(side.wins)}`).join(", ");
  console.log(`${name}: ${shares}, draws ${percent(draws)}, ${turns.mean.toFixed(1)} turns${isFair ? "" : ": UNFAIR"}`);
  if (!isFair) process.exitCode = 1;
}
