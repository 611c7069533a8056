import type { Refusal } from "../game.ts";

/**
 * What a game makes of a record: the output fields of its game, or why it stopped.
 * `step` counts from 1, and is 0 when the file is no valid record.
 */
export type ReplayResult<Output> = { output: Output } | { step: number; refusal: Refusal };
