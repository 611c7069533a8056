import { chromium } from "@playwright/test";
import build from "../build.ts";
import { LAUNCH } from "../chromium.ts";
import { settled, Table } from "../table.ts";
import { BOOK_PICTURES } from "./book.ts";
import { ENCOUNTER_PICTURES } from "./encounter.ts";
import { GALLERY_PICTURES } from "./gallery.ts";
import { FIGHT_PICTURES } from "./fights.ts";
import { FIRST_STEP_PICTURES } from "./first-steps.ts";
import { FORECAST_PICTURES } from "./forecast.ts";
import { MANEUVER_PICTURES } from "./maneuvers.ts";
import { ORDERS_FIELD_PICTURES } from "./orders-field.ts";
import { ORDERS_WINDOW_PICTURES } from "./orders-windows.ts";
import { REPLAY_PICTURES } from "./replay.ts";
import { REPORT_PICTURES } from "./report.ts";
import { SKIRMISH_PICTURES } from "./skirmish.ts";
import { TERRAIN_PICTURES } from "./terrain.ts";
import type { Picture } from "./picture.ts";

/** By the names of their files in `docs/images/`. */
const PICTURES: Record<string, Picture> = {
  ...SKIRMISH_PICTURES,
  ...BOOK_PICTURES,
  ...ENCOUNTER_PICTURES,
  ...GALLERY_PICTURES,
  ...FIGHT_PICTURES,
  ...FIRST_STEP_PICTURES,
  ...FORECAST_PICTURES,
  ...MANEUVER_PICTURES,
  ...ORDERS_FIELD_PICTURES,
  ...ORDERS_WINDOW_PICTURES,
  ...REPLAY_PICTURES,
  ...REPORT_PICTURES,
  ...TERRAIN_PICTURES,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PICTURES);
if (names.some((name) => !Object.hasOwn(PICTURES, name))) {
  console.error(`Usage: npm run -s pictures -- [${Object.keys(PICTURES).join("] [")}]`);
  process.exit(2);
}

build();
const browser = await chromium.launch(LAUNCH);
try {
  for (const name of names) {
    const { world, system, stage } = PICTURES[name];
    const table = await new Table(browser, { world, ...(system && { system }) }).start();
    try {
      const { page, clip } = await stage(table);
      if (await page.evaluate(() => !game.settings.get("core", "noCanvas"))) await settled(page);
      const path = `docs/images/${name}.png`;
      await page.screenshot({ path, clip });
      console.log(path);
    } finally {
      for (const problem of await table.close()) console.error(problem);
    }
    if (table.problems.length) process.exitCode = 1;
  }
} finally {
  await browser.close();
}
