import type { StackPlace, StackPlan } from "../../rules/game.ts";
import { upright, type Tile } from "../../rules/tiles/tile.ts";
import { derivedId } from "../ids.ts";

export const BONEYARD = "boneyard";

export interface StackCard {
  id: string;
  /** Null for a blank, and for a card that is no tile. */
  tile: Tile | null;
  /** Foundry keeps a dealt card in its deck, marked as drawn, and puts a copy where it went. */
  drawn: boolean;
}

export interface Stack extends Omit<StackPlace, "type" | "tiles" | "blanks"> {
  type: StackPlace["type"] | "deck";
  cards: StackCard[];
}

export interface StackPort {
  list(): { key: string; cards: StackCard[] }[];
  create(stack: Stack): Promise<void>;
  /** Sets a stack's name and who may see it, if they differ. */
  label(stack: Stack): Promise<void>;
  add(stack: Stack, cards: StackCard[]): Promise<void>;
  mark(key: string, cards: StackCard[]): Promise<void>;
  discard(key: string, ids: string[]): Promise<void>;
  remove(key: string): Promise<void>;
  /** Removes the game's folder. */
  clear(): Promise<void>;
}

function planned({ boneyard, blanks, places }: StackPlan): Stack[] {
  const copies = new Map<Tile, number>();
  const cardOf = (lying: Tile): StackCard => {
    const tile = upright(lying);
    const copy = copies.get(tile) ?? 0;
    copies.set(tile, copy + 1);
    return { id: derivedId(tile, copy), tile, drawn: false };
  };
  // Blanks are numbered through the stacks, so a blank's id follows no tile.
  let numbered = 0;
  const blank = (): StackCard => ({ id: derivedId("blank", numbered++), tile: null, drawn: false });
  const cardsOf = (tiles: Tile[], length = 0): StackCard[] => [...tiles.map(cardOf), ...Array.from({ length }, blank)];
  const stacks = places.map(({ tiles, blanks: count, ...place }) => ({ ...place, cards: cardsOf(tiles, count) }));
  const dealt = stacks.flatMap((stack) => stack.cards.map((card) => ({ ...card, drawn: true })));
  const cards = [...dealt, ...cardsOf(boneyard, blanks)];
  return [
    { key: BONEYARD, type: "deck", label: "DOMINOES.stacks.boneyard", holders: [], open: false, cards },
    ...stacks,
  ];
}

/** The writes that make the card stacks match the plan, whatever has been done to them. No plan removes them. */
export function* stackWrites(plan: StackPlan | null, port: StackPort): Generator<Promise<void>> {
  const wanted = plan ? planned(plan) : [];
  // The deck goes last: deleting one recalls its cards from the others.
  const spare = port.list().filter(({ key }) => !wanted.some((stack) => stack.key === key));
  for (const { key } of spare.sort((one, other) => Number(one.key === BONEYARD) - Number(other.key === BONEYARD))) {
    yield port.remove(key);
  }
  if (!plan) yield port.clear();
  for (const stack of wanted) {
    const found = port.list().find(({ key }) => key === stack.key);
    if (!found) {
      yield port.create(stack);
      continue;
    }
    const tiles = new Map(stack.cards.map((card) => [card.id, card.tile]));
    const right = new Map(
      found.cards.filter((card) => tiles.get(card.id) === card.tile).map((card) => [card.id, card]),
    );
    const wrong = found.cards.filter((card) => !right.has(card.id)).map((card) => card.id);
    const missing = stack.cards.filter((card) => !right.has(card.id));
    const mismarked = stack.cards.filter((card) => right.get(card.id)?.drawn === !card.drawn);
    if (wrong.length) yield port.discard(stack.key, wrong);
    if (missing.length) yield port.add(stack, missing);
    if (mismarked.length) yield port.mark(stack.key, mismarked);
    yield port.label(stack);
  }
}
