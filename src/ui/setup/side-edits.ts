import { selectedTokens } from "../../foundry/encounter/map.ts";
import { assign, tokensOf, type DraftSide, type SetupDraft } from "../../foundry/encounter/setup-draft.ts";

/** The selected tokens, or else all on the scene, that have no side yet. */
export function candidatesFor(draft: SetupDraft, combat: Combat.Implementation | null): TokenDocument.Implementation[] {
  const placed = new Set(draft.sides.flatMap((side) => side.tokens));
  const selected = selectedTokens();
  const scene = combat?.scene ?? game.scenes.current;
  const tokens = selected.length ? selected : (scene?.tokens.contents ?? []);
  return tokens.filter(({ uuid }) => !placed.has(uuid));
}

export function removeSide(draft: SetupDraft, side: DraftSide | undefined): void {
  if (!side) return;
  assign(draft, tokensOf(side), null);
  draft.sides = draft.sides.filter((each) => each !== side);
}

/** A side that gives up its last token in the course of `move` goes too. */
export function droppingEmptied(draft: SetupDraft, move: () => unknown): void {
  const staffed = draft.sides.filter((side) => side.tokens.length);
  move();
  draft.sides = draft.sides.filter((side) => side.tokens.length || !staffed.includes(side));
}
