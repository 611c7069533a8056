import type { ChatCard, Followers } from "../referee/ports.ts";
import { Reconciler } from "../referee/reconcile/reconciler.ts";
import type { Refereeing } from "../referee/replica.ts";
import type { Entry, Stored } from "../referee/stored.ts";
import type { GameTypes } from "../rules/game.ts";
import type { GameAdapter } from "./adapter.ts";
import { afterFrame } from "./breather.ts";
import type { CardContent } from "./card-kind.ts";
import { chat } from "./chat.ts";
import { undoneCard } from "./undone-cards.ts";
import { ownershipWrites } from "./encounter/loans.ts";
import { markPort } from "./encounter/marks.ts";
import type { RefereedGame } from "./running-game.ts";
import { stackPort } from "./stacks.ts";
import type { GameStore } from "./store/journal-store.ts";
import { notify, t } from "./text.ts";
import { trackerPort } from "./tracker.ts";

/** Undoing anything that was seen is announced. */
function undoCards({ undoes, seq, by }: Entry, entries: Entry[]): ChatCard<CardContent>[] {
  const undone = entries.filter((each) => each.seq >= (undoes ?? seq) && each.seq < seq);
  if (!undone.some(({ undo }) => undo === "seen")) return [];
  return [{ key: `undo-${seq}`, content: () => undoneCard.content({ name: game.users.get(by)?.name }) }];
}

/** A game, with what the reconciler needs to know of its encounter's end. */
interface Followed<T extends GameTypes> extends RefereedGame<T> {
  /** Its encounter has been deleted. */
  readonly orphaned: boolean;
  /** The uuids of its tokens, once it is orphaned. */
  readonly tokens: string[];
}

/** The reconciler's ports for one game, on Foundry's documents. */
function followersOf<T extends GameTypes>(
  running: Followed<T>,
  adapter: GameAdapter<T>,
  store: GameStore,
  stored: Stored,
): Followers<T, CardContent> {
  const combat = game.combats.get(stored.combat ?? "");
  return {
    drawn: afterFrame,
    cards: (entry) => [...undoCards(entry, running.entries), ...adapter.cards(entry, running)],
    effects: (entry) => adapter.effects?.(entry, running) ?? [],
    survey: () => (running.orphaned ? { do: "close" } : (adapter.survey?.(running) ?? null)),
    ownership: () => ownershipWrites(running),
    sheets: () => adapter.sheets?.(running) ?? [],
    unfollowed: (refusal) => notify(t("DOMINOES.referee.unfollowed", { why: running.explain(refusal) }), "warn", true),
    neverSticks: () => notify(t("DOMINOES.referee.neverSticks"), "warn", true),
    marks: markPort(running, () => running.tokens),
    chat,
    stacks: stackPort(stored),
    tracker: combat ? trackerPort(combat) : null,
    archive: (key, json) => store.archive(key, json),
    batches: () => store.batches(),
  };
}

export function refereeingOf<T extends GameTypes>(
  running: Followed<T>,
  adapter: GameAdapter<T>,
  store: GameStore,
  stored: Stored,
): Refereeing<T> {
  const followers = followersOf(running, adapter, store, stored);
  return {
    game: adapter.game,
    world: () => adapter.world(running.combat),
    pending: () => adapter.pending?.(),
    reconciler: (parts) => new Reconciler({ ...parts, followers }),
  };
}
