import { ART_PICTURES } from "./art.ts";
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
import { SYNERGY_PICTURES } from "./synergy.ts";
import { TERRAIN_PICTURES } from "./terrain.ts";
import { TOOL_PICTURES } from "./tools.ts";
import type { Picture } from "./picture.ts";

/** By the names of their files in `docs/images/`. */
export const PICTURES: Record<string, Picture> = {
  ...SKIRMISH_PICTURES,
  ...ART_PICTURES,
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
  ...SYNERGY_PICTURES,
  ...TERRAIN_PICTURES,
  ...TOOL_PICTURES,
};
