import { FORCES, wins } from "./match.ts";
import { missionWins } from "./missions.ts";

/** Mixed forces win about a point more than their target, which is the standard error of 2,000 games. */
const GAMES: Record<string, number> = { plain: 2_000, mixed: 6_000 };
const GAMES_A_SIDE = 50;
const TARGETS: Record<string, number> = { plain: 0.72, mixed: 0.72, missions: 0.7 };

const shares: Record<string, number> = {};

function report(name: string, won: number, games: number): number {
  console.log(`${name}: won ${won} of ${games} (${((100 * won) / games).toFixed(1)}%)`);
  return won / games;
}

for (const [name, force] of Object.entries(FORCES)) {
  shares[name] = report(name, await wins(force, GAMES[name]), GAMES[name]);
}

const book = { won: 0, games: 0 };
for await (const { scenario, side, won, games } of missionWins("veteran", "recruit", GAMES_A_SIDE)) {
  report(`  ${scenario}, as ${side}`, won, games);
  book.won += won;
  book.games += games;
}
shares.missions = report("missions", book.won, book.games);

console.log(JSON.stringify(shares));
if (Object.entries(TARGETS).some(([name, target]) => shares[name] < target)) process.exitCode = 1;
