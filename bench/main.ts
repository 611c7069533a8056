import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import build from "../tests/build.ts";
import { LAUNCH } from "../tests/chromium.ts";
import { allAimed, type World } from "./battle.ts";
import { bytesGrowth } from "./bytes.ts";
import { dragCost } from "./drag.ts";
import { idleCalls } from "./idle.ts";
import { latency } from "./latency.ts";
import { present, type Result, type Row } from "./measures.ts";
import { opponentStall, opponentWalls } from "./opponent.ts";
import { ordersAt10x } from "./orders.ts";
import { timeAt10x } from "./reveal.ts";
import { startupGrowth } from "./startup.ts";
import { bytesAt10x } from "./traffic.ts";

const worlds = new Map<number, World>();

async function aimed(figures: number): Promise<World> {
  const world = worlds.get(figures) ?? (await allAimed(browser, figures));
  worlds.set(figures, world);
  return world;
}

const MEASURES: Record<string, { target: number; run(): Promise<Result> }> = {
  dragCost: { target: 1.2, run: async () => dragCost(browser, await aimed(200)) },
  idleCalls: { target: 0, run: async () => idleCalls(browser, await aimed(200)) },
  latency20: { target: 1.15, run: () => latency(browser, { figures: 20, aims: 200 }) },
  latency200: { target: 1.2, run: () => latency(browser, { figures: 200, aims: 200 }) },
  latencySlow: { target: 1.25, run: () => latency(browser, { figures: 40, aims: 80, slowdown: 4 }) },
  bytesGrowth: { target: 1.2, run: () => bytesGrowth(browser) },
  bytesAt10x: { target: 1.5, run: () => bytesAt10x(browser) },
  timeAt10x: { target: 4, run: async () => timeAt10x(browser, await aimed(500), await aimed(50)) },
  ordersAt10x: { target: 10, run: () => ordersAt10x(browser) },
  startupGrowth: { target: 1.2, run: () => startupGrowth(browser) },
  opponentStall: { target: 2, run: () => opponentStall(browser) },
  opponentWalls: { target: 3, run: () => opponentWalls(browser) },
};

function print(name: string, ...cells: string[]): void {
  console.log([name.padEnd(28), ...cells.map((cell) => cell.padStart(13))].join(" ").trimEnd());
}

function printRow(name: string, { subject, baseline, unit, value }: Row, ...verdict: string[]): void {
  const figure = Number.isFinite(value) ? value.toFixed(2) : "";
  print(name, subject.toFixed(1), baseline.toFixed(1), unit, figure, ...verdict);
}

const keys = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASURES);
if (keys.some((key) => !Object.hasOwn(MEASURES, key))) {
  console.error(`Usage: npm run -s bench -- [${Object.keys(MEASURES).join("] [")}]`);
  process.exit(2);
}

build();
const browser = await chromium.launch(LAUNCH);
const figures: Record<string, number> = {};
try {
  console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0]?.model}\n`);
  print("", "Measured", "Baseline", "Unit", "Figure", "Target");
  for (const key of keys) {
    const { target, run } = present(MEASURES[key], key);
    const result = await run();
    figures[key] = Number(result.value.toFixed(3));
    printRow(key, result, `≤ ${target}`, result.value <= target ? "holds" : "MISSED");
    for (const [name, row] of Object.entries(result.also ?? {})) printRow(`  ${name}`, row);
  }
} finally {
  await browser.close();
}
console.log(JSON.stringify(figures));
