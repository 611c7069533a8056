import { chromium } from "@playwright/test";
import build from "../build.ts";
import { LAUNCH } from "../chromium.ts";
import { settled, Table } from "../table.ts";
import { PICTURES } from "./all.ts";
import { hasEncoder, NEEDS_ENCODER, saveAnimation } from "./animation.ts";
import { fileOf, type Picture } from "./picture.ts";

async function take({ stage }: Picture, table: Table, path: string): Promise<void> {
  const { page, clip, frames } = await stage(table);
  if (await page.evaluate(() => !game.settings.get("core", "noCanvas"))) await settled(page);
  if (frames) await saveAnimation({ page, clip }, frames, path);
  else await page.screenshot({ path, clip });
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PICTURES);
if (names.some((name) => !Object.hasOwn(PICTURES, name))) {
  console.error(`Usage: npm run -s pictures -- [${Object.keys(PICTURES).join("] [")}]`);
  process.exit(2);
}
if (names.some((name) => PICTURES[name].animated) && !hasEncoder()) {
  console.error(NEEDS_ENCODER);
  process.exit(2);
}

build();
const browser = await chromium.launch(LAUNCH);
try {
  for (const name of names) {
    const { world, system } = PICTURES[name];
    const table = await new Table(browser, { world, ...(system && { system }) }).start();
    try {
      const path = `docs/images/${fileOf(name, PICTURES[name])}`;
      await take(PICTURES[name], table, path);
      console.log(path);
    } finally {
      for (const problem of await table.close()) console.error(problem);
    }
    if (table.problems.length) process.exitCode = 1;
  }
} finally {
  await browser.close();
}
