import { orRefusal } from "../decision.ts";
import { isRefusal, type Frame, type Game, type GameTypes, type Refusal } from "../game.ts";

/**
 * What a game makes of a record: the output fields of its game, or why it stopped.
 * `step` counts from 1, and is 0 when the file is no valid record.
 */
export type ReplayResult<Output> = { output: Output } | { step: number; refusal: Refusal };

type Frames<T extends GameTypes> = Iterable<Frame<T["state"], T["event"]>>;

/** Runs records through a game's rules. `outputOf` sums up their frames. */
export function replayerOf<T extends GameTypes, Output>(
  game: Game<T>,
  outputOf: (frames: Frames<T>) => Output,
): (record: unknown) => ReplayResult<Output> {
  return (record) => {
    // The first frame is the set-up, so the count of frames is the number of the step in hand.
    let step = 0;
    function* counted(): Frames<T> {
      for (const frame of game.replay(record)) {
        step++;
        yield frame;
      }
    }
    const output = orRefusal(() => outputOf(counted()));
    return isRefusal(output) ? { step, refusal: output } : { output };
  };
}
