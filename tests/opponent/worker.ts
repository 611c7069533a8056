import { TRIALS } from "./trials.ts";

// Plays one part of a trial's games, and prints how many it won in each series.
const [key, part, parts] = process.argv.slice(2);
const wins: number[] = [];
for (const { games, isWon } of TRIALS[key].series) {
  let won = 0;
  for (let seed = Number(part); seed < games; seed += Number(parts)) {
    if (await isWon(seed)) won++;
  }
  wins.push(won);
}
console.log(JSON.stringify(wins));
