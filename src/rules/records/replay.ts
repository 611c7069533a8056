import * as v from "valibot";
import { GAME_NAMES, type GameName } from "../game.ts";
import { describeIssue } from "../limits.ts";
import { invalidRecord } from "./frames.ts";
import { REPLAYERS } from "./games.ts";
import type { ReplayResult } from "./replayer.ts";

type AnyResult = ReturnType<(typeof REPLAYERS)[GameName]>;

const headSchema = v.looseObject({ format: v.literal(1), game: v.picklist(GAME_NAMES) });
const jsonSchema = v.pipe(v.string(), v.parseJson());

function invalid(issues: Parameters<typeof describeIssue>[0]): ReplayResult<never> {
  return { step: 0, refusal: invalidRecord(describeIssue(issues)) };
}

/** Runs a record through the rules of its game. */
export function replayRecord(record: unknown): AnyResult {
  const head = v.safeParse(headSchema, record);
  return head.success ? REPLAYERS[head.output.game](head.output) : invalid(head.issues);
}

/** Runs the text of a record through the rules of its game. */
export function replay(text: string): AnyResult {
  const json = v.safeParse(jsonSchema, text);
  return json.success ? replayRecord(json.output) : invalid(json.issues);
}
