import type { GameTypes } from "../../rules/game.ts";
import { derivedId } from "../ids.ts";
import type { Reading } from "../reader.ts";
import type { MarkSteps } from "./marks.ts";
import type { ReconcilerParts } from "./parts.ts";
import type { Writes } from "./writes.ts";

/** A game that is over marks its dead and lifts its pins once. What the GM does to the tokens afterwards stands. */
export function* markWrites<T extends GameTypes, Content>(
  { claim, game, store }: ReconcilerParts<T, Content>,
  marks: MarkSteps,
  { stored, head }: Reading<T>,
): Writes {
  if (head.closed) return yield* marks.unpin();
  const plan = game.marks(head.state);
  const settled = stored.books[claim.id]?.settled;
  const settle = (digest: string): Promise<void> => store.write({ [`books.${claim.id}.settled`]: digest });
  if (!game.isOver(head.state)) {
    if (settled) yield settle("");
    return yield* marks.writes(plan);
  }
  const digest = derivedId(...plan.filter(({ dead }) => dead).map(({ id }) => id));
  if (!plan.length || settled === digest) return;
  yield* marks.writes(plan.map((mark) => ({ ...mark, pinned: false })));
  yield settle(digest);
}
