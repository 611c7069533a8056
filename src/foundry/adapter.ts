import type { ChatCard } from "../referee/ports.ts";
import type { Writes } from "../referee/reconcile/writes.ts";
import type { Entry } from "../referee/stored.ts";
import type { Game, GameTypes, Outline, Refusal } from "../rules/game.ts";
import type { Tile } from "../rules/tiles/tile.ts";
import type { Press } from "../wording/report.ts";
import type { CardContent } from "./card-kind.ts";
import type { RefereedGame, RunningGame } from "./running-game.ts";

/** What the referee's tab needs of one game in Foundry. It alone is given the whole state. */
export interface GameAdapter<T extends GameTypes = GameTypes> {
  game: Game<T>;
  /** Reads what the rules need to know of the map, from documents alone. */
  world(combat: Combat.Implementation | null): T["world"];
  /** Something that `world` needs is on its way. No command is decided until it settles. */
  pending?(): Promise<void> | undefined;
  cards(entry: Entry<T>, running: RefereedGame<T>): ChatCard<CardContent>[];
  /** Things to do at most once, such as running a macro or putting a token back. */
  effects?(entry: Entry<T>, running: RefereedGame<T>): (() => Promise<unknown>)[];
  /** The next command that the referee owes: a figure has left the map, a unit has become engaged. */
  survey?(running: RefereedGame<T>): T["command"] | null;
  /** The writes that bring actors' sheets into line with the state. */
  sheets?(running: RefereedGame<T>): Writes;
  /** The HTML of a battle report, from every entry that was not undone. */
  report(entries: Entry<T>[], running: RefereedGame<T>, press: Press): Promise<string>;
}

/** What one game does on every screen. */
export interface GameScreen<T extends GameTypes = GameTypes> {
  /** Called as an entry arrives, but not for those that a reload finds: for hooks and announcements. */
  onEntry?(entry: Entry<T>, running: RunningGame<T>): void;
  /** An entry in a few words, such as "Bren's aim at Grenadier 4", unless this user may not know of it. */
  describe?(entry: Entry<T>, running: RunningGame<T>): string | undefined;
  /** Turns the ids in a refusal's data into names that this user may know. */
  explain?(data: NonNullable<Refusal["data"]>, running: RunningGame<T>): Refusal["data"];
  /** Someone pressed the tracker's own next-turn or next-round button. */
  next?(running: RunningGame<T>): void;
  /** Someone played a card from the sheet of the hand with this key. */
  pickUp?(tile: Tile, place: string, running: RunningGame<T>): void;
}

/** Both halves of a game. */
export interface GameParts<T extends GameTypes = GameTypes> {
  outline: Outline<T>;
  /** A tab that only plays or watches never needs it. */
  loadAdapter(): Promise<GameAdapter<T>>;
  screen: GameScreen<T>;
}
