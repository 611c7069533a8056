import type { MarkPort, Shown } from "../../src/referee/reconcile/marks.ts";
import type { StackCard, StackPort } from "../../src/referee/reconcile/stacks.ts";
import type { TrackerPort } from "../../src/referee/reconcile/tracker.ts";
import type { ChatPort, Store } from "../../src/referee/ports.ts";
import { editTokens, merged, sorted, type Posted, type Token, type World, type Write } from "./world.ts";

/** The documents as one tab has them. What it writes is worked out from those, however stale they are. */
export interface Documents {
  world: World;
  write(write: Write): Promise<void>;
}

export function storePort(tab: Documents): Store {
  return {
    read: () => tab.world.table,
    write: (changes, removed = []) =>
      tab.write(({ table }) => {
        for (const [path, value] of Object.entries(changes)) table = merged(table, path.split("."), value);
        for (const path of removed) table = merged(table, path.split("."));
        return { table };
      }),
  };
}

export function chatPort(tab: Documents): ChatPort<Posted> {
  const update = (id: string, change: Partial<Posted>) =>
    tab.write(({ chat }) => {
      if (!chat[id]) throw new Error("server: no such message");
      return { chat: { ...chat, [id]: { ...chat[id], ...change } } };
    });
  return {
    has: (id) => id in tab.world.chat,
    post: (id, card) =>
      tab.write(({ chat }) => {
        if (chat[id]) throw new Error("server: the message exists");
        return { chat: { ...chat, [id]: card } };
      }),
    amend: update,
    markVoid: (id) => update(id, { void: true }),
  };
}

export function stackPort(tab: Documents): StackPort {
  const edit = (key: string, change: (cards: StackCard[]) => StackCard[] | undefined) =>
    tab.write(({ stacks }) => {
      if (!stacks[key]) throw new Error("server: no such stack");
      return { stacks: merged(stacks, [key], change(stacks[key])) as World["stacks"] };
    });
  return {
    list: () => Object.entries(tab.world.stacks).map(([key, cards]) => ({ key, cards })),
    create: ({ key, cards }) =>
      tab.write(({ stacks }) => {
        if (stacks[key]) throw new Error("server: the stack exists");
        return { stacks: { ...stacks, [key]: cards } };
      }),
    add: ({ key }, added) =>
      edit(key, (cards) => {
        if (cards.some(({ id }) => added.some((card) => card.id === id))) throw new Error("server: the card exists");
        return [...cards, ...added];
      }),
    mark: (key, marked) => edit(key, (cards) => cards.map((card) => marked.find(({ id }) => id === card.id) ?? card)),
    discard: (key, ids) => edit(key, (cards) => cards.filter(({ id }) => !ids.includes(id))),
    remove: (key) => edit(key, () => undefined),
    label: async () => undefined,
    clear: async () => undefined,
  };
}

export function trackerPort(tab: Documents, disobeyed: () => void): TrackerPort {
  const read = () => tab.world.tracker;
  const place = (round: number, turn: number | null) =>
    tab.write(({ tracker }) => ({ tracker: { ...tracker, round, turn } }));
  return {
    read,
    gone: () => false,
    place,
    disobeyed,
    reorder: (rows, turn) =>
      tab.write(({ tracker }) => ({ tracker: { ...tracker, turn, rows: sorted(tracker.rows, rows) } })),
    nextTurn: () => place(read().round, (read().turn ?? -1) + 1),
    nextRound(rows) {
      const round = read().round + 1;
      return tab.write(({ tracker }) => ({ tracker: { round, turn: 0, rows: sorted(tracker.rows, rows) } }));
    },
    openRound: () => place(read().round + 1, null),
  };
}

export function shownOn({ defeated = false, fallen = null, dead = false, pinned = false }: Token): Shown {
  return { defeated, fallen, statuses: { dead, pinned } };
}

export function markPort(tab: Documents): MarkPort {
  return {
    read: () => new Map(Object.entries(tab.world.tokens).map(([id, token]) => [id, shownOn(token)])),
    taken: () => false,
    setFallen: (rows) =>
      tab.write(editTokens(Object.fromEntries(rows.map(({ id, fallen }) => [id, { defeated: !!fallen, fallen }])))),
    setStatus: (id, status, active) => tab.write(editTokens({ [id]: { [status]: active } })).then(() => true),
  };
}
