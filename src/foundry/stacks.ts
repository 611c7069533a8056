import * as v from "valibot";
import { derivedId } from "../referee/ids.ts";
import { BONEYARD, type Stack, type StackCard, type StackPort } from "../referee/reconcile/stacks.ts";
import type { Stored } from "../referee/stored.ts";
import { blankCard, tileCard } from "../rules/tiles/card.ts";
import { tileImage } from "../rules/tiles/pips.ts";
import type { Tile } from "../rules/tiles/tile.ts";
import { tileOfCard } from "./decks.ts";
import { folderFor } from "./folders.ts";
import { dotted } from "./compat.ts";
import { flagOf } from "./flags.ts";
import { OWN_WRITE } from "./own-write.ts";
import { notMade, t } from "./text.ts";

const markSchema = v.object({ table: v.string(), key: v.string() });

/** The game and place that a stack was made for. A copy carries the flag but not the id, and is an ordinary stack. */
export function markOf(stack: Cards.Implementation): v.InferOutput<typeof markSchema> | null {
  const mark = flagOf(stack, "stack");
  return v.is(markSchema, mark) && stack.id === derivedId(mark.table, "stack", mark.key) ? mark : null;
}

/** Foundry adds to the options that it is given, so each write has its own. */
const ours = (options = {}): never => dotted({ ...OWN_WRITE, ...options });

const deleting = new Set<Cards.Stored>();

/** Deleting a stack recalls its cards, by writes and a chat message that carry no options of ours. */
export function stacksBeingDeleted(): ReadonlySet<Cards.Stored> {
  return deleting;
}

async function deleteStack(stack: Cards.Stored | undefined): Promise<void> {
  if (!stack) return;
  deleting.add(stack);
  try {
    await stack.delete(ours({ chatNotification: false }));
  } finally {
    deleting.delete(stack);
  }
}

function ownership({ holders, open }: Stack): Record<string, CONST.DOCUMENT_OWNERSHIP_LEVELS> {
  const { NONE, OBSERVER, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const others = open ? OBSERVER : NONE;
  const players = game.users.filter((user) => !user.isGM);
  return {
    default: others,
    ...Object.fromEntries(players.map(({ id }) => [id, holders.includes(id) ? OWNER : others])),
  };
}

export function stackPort({ id: table, game: name, art }: Pick<Stored, "id" | "game" | "art">): StackPort {
  const idOf = (key: string): string => derivedId(table, "stack", key);
  const find = (key: string): Cards.Stored | undefined => game.cards.get(idOf(key));
  const folder = derivedId(table, "folder");
  const image = (key: Tile | "back"): string => art[key] ?? tileImage(key, "ivory");
  const nameOf = (stack: Stack): string => t(stack.label, { name: stack.name ?? "" });
  const cardData = (stack: Stack, cards: StackCard[]): Card.CreateData[] =>
    cards.map(({ id, tile, drawn }) => {
      const dealt = stack.type === "deck" ? { face: null } : { face: 0, origin: idOf(BONEYARD) };
      const card = tile
        ? tileCard(tile, image(tile), image("back"))
        : blankCard(t("DOMINOES.stacks.blank"), image("back"));
      return { ...dealt, ...card, _id: id, drawn };
    });

  return {
    list: () =>
      game.cards.contents.flatMap((stack) => {
        const mark = markOf(stack);
        if (mark?.table !== table) return [];
        const cards = stack.cards.map((card) => ({ id: card.id ?? "", tile: tileOfCard(card), drawn: card.drawn }));
        return { key: mark.key, cards };
      }),
    async create(stack) {
      // An import over one of our stacks keeps its id but may drop its flag.
      await deleteStack(find(stack.key));
      const data = {
        _id: idOf(stack.key),
        name: nameOf(stack),
        type: stack.type,
        img: image("back"),
        width: 1,
        height: 2,
        displayCount: true,
        folder: await folderFor("Cards", folder, t(`DOMINOES.games.${name}.name`)),
        ownership: ownership(stack),
        cards: cardData(stack, stack.cards),
        flags: { dominoes: { stack: { table, key: stack.key } } },
      };
      await Cards.implementation.create(data, { keepId: true, keepEmbeddedIds: true });
      if (!find(stack.key)) throw notMade("Cards");
    },
    async label(stack) {
      const found = find(stack.key);
      const wanted = { name: nameOf(stack), ownership: ownership(stack) };
      const same = Object.entries(wanted.ownership).every(([user, level]) => found?.ownership[user] === level);
      if (!same || found?.name !== wanted.name) await found?.update(wanted);
    },
    async add(stack, cards) {
      await find(stack.key)?.createEmbeddedDocuments("Card", cardData(stack, cards), ours({ keepId: true }));
    },
    async mark(key, cards) {
      const updates = cards.map(({ id, drawn }) => ({ _id: id, drawn }));
      await find(key)?.updateEmbeddedDocuments("Card", updates, ours());
    },
    async discard(key, ids) {
      await find(key)?.deleteEmbeddedDocuments("Card", ids, ours());
    },
    async remove(key) {
      // An empty stack has nothing to recall, so deleting it touches no other stack.
      const ids = find(key)?.cards.map((card) => card.id ?? "") ?? [];
      if (ids.length) await find(key)?.deleteEmbeddedDocuments("Card", ids, ours());
      await deleteStack(find(key));
    },
    async clear() {
      await game.folders.get(folder)?.delete();
    },
  };
}
