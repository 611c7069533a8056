import { FORCES, wins } from "./match.ts";

const GAMES = 2_000;
const TARGET = 0.72;

for (const [name, force] of Object.entries(FORCES)) {
  const won = await wins(force, GAMES);
  console.log(`${name}: won ${won} of ${GAMES} (${((100 * won) / GAMES).toFixed(1)}%)`);
  if (won < TARGET * GAMES) process.exitCode = 1;
}
