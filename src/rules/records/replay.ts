import * as v from "valibot";
import { GAME_NAMES, refuse } from "../game.ts";
import { describeIssue } from "../limits.ts";
import { replayOrders } from "../orders/replay.ts";
import { replaySkirmish } from "../skirmish/replay.ts";
import { replaySynergy } from "../synergy/replay.ts";
import type { ReplayResult } from "./replay-result.ts";

const REPLAYS = { skirmish: replaySkirmish, synergy: replaySynergy, orders: replayOrders };
const headSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({ format: v.literal(1), game: v.picklist(GAME_NAMES) }),
);

/** Runs the text of a record through the rules of its game. */
export function replay(text: string): ReplayResult<object> {
  const record = v.safeParse(headSchema, text);
  if (record.success) return REPLAYS[record.output.game](record.output);
  return { step: 0, refusal: refuse("DOMINOES.records.invalid", { cause: describeIssue(record.issues) }) };
}
