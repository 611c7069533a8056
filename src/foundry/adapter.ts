import type { ChatCard } from "../referee/ports.ts";
import type { Entry } from "../referee/stored.ts";
import type { Game, GameTypes, Refusal } from "../rules/game.ts";
import type { Tile } from "../rules/tiles/tile.ts";
import type { CardContent } from "./chat.ts";
import type { RunningGame } from "./running-game.ts";

/** How one game meets Foundry. docs/architecture.md says when each part is called. */
export interface GameAdapter<T extends GameTypes = GameTypes> {
  game: Game<T>;
  /** Reads what the rules need to know of the map, from documents alone. */
  world(combat: Combat.Implementation | null): T["world"];
  cards(entry: Entry<T>, running: RunningGame<T>): ChatCard<CardContent>[];
  /** Things to do at most once, such as running a macro or putting a token back. */
  effects?(entry: Entry<T>, running: RunningGame<T>): (() => Promise<unknown>)[];
  /** The next command that the referee owes: a figure has left the map, a unit has become engaged. */
  survey?(running: RunningGame<T>): T["command"] | null;
  /** Called in every tab as an entry arrives, but not for those that a reload finds: for hooks and announcements. */
  onEntry?(entry: Entry<T>, running: RunningGame<T>): void;
  /** An entry in a few words that this user may know, such as "Bren's aim at Grenadier 4". It names an undo. */
  describe?(entry: Entry<T>, running: RunningGame<T>): string | undefined;
  /** Turns the ids in a refusal's data into names that this user may know. */
  explain?(data: NonNullable<Refusal["data"]>, running: RunningGame<T>): Refusal["data"];
  /** Someone pressed the tracker's own next-turn or next-round button. */
  next?(running: RunningGame<T>): void;
  /** Someone played a card from the sheet of the hand with this key. */
  pickUp?(tile: Tile, place: string, running: RunningGame<T>): void;
  /** The HTML of a battle report, from every entry that was not undone. */
  report(entries: Entry<T>[], running: RunningGame<T>): Promise<string>;
}
