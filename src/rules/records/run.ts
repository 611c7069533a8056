import { orRefusal, require } from "../decision.ts";
import { isRefusal, refuse } from "../game.ts";
import type { Audience } from "./picture.ts";

/** Every frame is kept, so the limit is on steps times pieces. A long evening with forty figures has a fiftieth of it. */
const MOST_KEPT = 2_000_000;

/** All the frames of a record. It throws the refusal of one that is not legal, with the step at fault. */
export function runOf<GameFrame>(
  frames: Iterable<GameFrame>,
  sizeOf: (frame: GameFrame) => number,
  { say }: Audience,
): GameFrame[] {
  const run: GameFrame[] = [];
  let kept = 0;
  const fault = orRefusal(() => {
    for (const frame of frames) {
      kept += sizeOf(frame);
      if (kept > MOST_KEPT) return;
      run.push(frame);
    }
  });
  require(kept <= MOST_KEPT, "DOMINOES.replay.refusal.tooLong", { step: run.length });
  if (!isRefusal(fault)) return run;
  if (!run.length) throw fault;
  throw refuse("DOMINOES.replay.refusal.illegal", { step: run.length, cause: say(fault.refused, fault.data) });
}

/** Cuts a list before each item that `begins` a part. */
export function partsOf<Item>(items: Item[], begins: (item: Item) => boolean): [Item, ...Item[]][] {
  const parts: [Item, ...Item[]][] = [];
  for (const item of items) {
    const part = parts.at(-1);
    if (part && !begins(item)) part.push(item);
    else parts.push([item]);
  }
  return parts;
}

export function lastOf<Item>(items: [Item, ...Item[]]): Item {
  return items.at(-1) ?? items[0];
}
