import { execFile } from "node:child_process";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { TRIALS } from "./trials.ts";

const WORKER = fileURLToPath(new URL("worker.ts", import.meta.url));
const CORES = availableParallelism();

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

function report(name: string, won: number, games: number): void {
  console.log(`${name}: won ${won} of ${games} (${((100 * won) / games).toFixed(1)}%)`);
}

async function winsOfPart(key: string, part: number): Promise<number[]> {
  const { stdout } = await promisify(execFile)(process.execPath, [
    ...process.execArgv,
    WORKER,
    key,
    `${part}`,
    `${CORES}`,
  ]);
  return JSON.parse(stdout);
}

/** Each game has its own seed, so the number of cores does not change the result. */
async function shareWon(key: string): Promise<number> {
  const { series } = TRIALS[key];
  const parts = await Promise.all(Array.from({ length: CORES }, (_, part) => winsOfPart(key, part)));
  for (const [index, { label, games }] of series.entries()) {
    if (label) report(`  ${label}`, sum(parts.map((wins) => wins[index])), games);
  }
  const won = sum(parts.flat());
  const games = sum(series.map((each) => each.games));
  report(key, won, games);
  return won / games;
}

const asked = process.argv.slice(2);
const unknown = asked.find((key) => !Object.hasOwn(TRIALS, key));
if (unknown !== undefined) {
  console.error(`There is no key "${unknown}". The keys are: ${Object.keys(TRIALS).join(", ")}.`);
  process.exit(2);
}

const shares: Record<string, number> = {};
for (const key of asked.length ? asked : Object.keys(TRIALS)) {
  shares[key] = await shareWon(key);
}
console.log(JSON.stringify(shares));
if (Object.entries(shares).some(([key, share]) => !(share >= TRIALS[key].target))) process.exitCode = 1;
