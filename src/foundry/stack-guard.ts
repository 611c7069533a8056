import { refuse } from "../rules/game.ts";
import { upright, type Tile } from "../rules/tiles/tile.ts";
import { tileOfCard } from "./decks.ts";
import { isOwnWrite } from "./own-write.ts";
import { markOf, stacksBeingDeleted } from "./stacks.ts";
import type { RunningGame } from "./running-game.ts";
import { allGames } from "./registry.ts";
import { plainText, warn } from "./text.ts";

export function gameOfStack(stack: Cards.Implementation | null | undefined): RunningGame | undefined {
  const mark = stack && markOf(stack);
  return mark ? allGames().find((running) => running.id === mark.table && running.open) : undefined;
}

/** The tiles that this user knows a stack's blanks to stand for, by the card's id. */
export function knownBlanks(stack: Cards.Implementation): Map<string, Tile> {
  const running = gameOfStack(stack);
  const faces = running?.rules.blankFaces?.(running.view, markOf(stack)?.key ?? "") ?? [];
  const blanks = stack.cards.filter((card) => !tileOfCard(card));
  return new Map(faces.slice(0, blanks.length).map((tile, index) => [blanks[index]?.id ?? "", upright(tile)]));
}

/** A pre-hook's answer to an edit that touches these stacks. */
function allow(...stacks: (Cards.Implementation | null | undefined)[]): boolean {
  if (stacksBeingDeleted().size || !stacks.some(gameOfStack)) return true;
  warn(refuse("DOMINOES.stacks.inPlay"));
  return false;
}

/** Playing a card from a hand's own sheet picks the tile up in the game's interface. */
function pass(origin: Cards.Implementation, destination: Cards.Implementation, ids: unknown[]): boolean {
  const running = gameOfStack(origin);
  const card = origin.cards.find(({ id }) => ids.includes(id));
  const tile = card && (tileOfCard(card) ?? knownBlanks(origin).get(card.id ?? ""));
  const place = markOf(origin)?.key;
  const fromHand = origin.type === "hand" && ids.length === 1;
  if (!running || !fromHand || !tile || !place) return allow(origin, destination);
  const taken = running.pickUp(tile, place);
  return !taken && allow(origin, destination);
}

/** Foundry may tell of a deleted stack's recall whatever it is asked, naming the stack or linking to it. */
function isRecallNotice({ content }: ChatMessage.Implementation): boolean {
  if (content.includes("dominoes-")) return false;
  return [...stacksBeingDeleted()].some(({ id, name }) => content.includes(id) || plainText(content).includes(name));
}

/** A running game's stacks show its state, so they are changed by playing and not by editing. */
export function guardStacks(): void {
  Hooks.on("passCards", (origin, destination, { fromDelete }) => pass(origin, destination, fromDelete));
  Hooks.on("dealCards", (origin, destinations) => allow(origin, ...destinations));
  Hooks.on("returnCards", (origin) => allow(origin));
  Hooks.on("preCreateCard", (card, _data, options) => isOwnWrite(options) || allow(card.parent));
  Hooks.on("preUpdateCard", (card, _changed, options) => isOwnWrite(options) || allow(card.parent));
  Hooks.on("preDeleteCard", (card, options) => isOwnWrite(options) || allow(card.parent));
  Hooks.on("preUpdateCards", (stack, changed) => !("cards" in changed) || allow(stack));
  Hooks.on("preDeleteCards", (stack) => allow(stack));
  Hooks.on("preCreateChatMessage", (message) => !isRecallNotice(message));
}

/** The decks of tiles that belong to no game. */
export function dominoDecks(): Cards.Stored[] {
  return game.cards.filter(
    (stack) => stack.type === "deck" && !markOf(stack) && stack.cards.some((card) => !!tileOfCard(card)),
  );
}
