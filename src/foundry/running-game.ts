import type { GameRecord } from "../referee/archive.ts";
import type { HouseCommand } from "../referee/messages.ts";
import type { Standing } from "../referee/secrets/standing.ts";
import type { Entry } from "../referee/stored.ts";
import type { Outline, GameTypes, Refusal } from "../rules/game.ts";
import type { Tile } from "../rules/tiles/tile.ts";
import type { Press } from "../wording/report.ts";

/** One game in this tab: what the interface reads, and where it sends commands. */
export interface RunningGame<T extends GameTypes = GameTypes> {
  readonly id: string;
  readonly rules: Outline<T>;
  /** Null for Synergy, and once the encounter has ended or the game has been put away. */
  readonly combat: Combat.Implementation | null;
  /** What this screen may know. The same object until the game or the keys at hand change. */
  readonly view: T["view"];
  /** For a GM's tools: the view of a GM with no seat. A player gets `view`. */
  readonly umpireView: T["view"];
  /** The latest entries: all of this turn and the last, and at least 40. */
  readonly entries: Entry<T>[];
  /** The users who play each combatant, by its id. */
  readonly pieces: ReadonlyMap<string, string[]>;
  /** What the game calls each combatant, by its id. Hidden ones are in it too. */
  readonly names: ReadonlyMap<string, string | undefined>;
  /** Whether this user has a seat in it. */
  readonly seated: boolean;
  /** The round that the game has the tracker in, or null if it leaves the tracker alone. */
  readonly trackerRound: number | null;
  /** Readable and not put away. The game may be over. */
  readonly open: boolean;
  /** Open, and not over. Only then has it any say over its tokens and its tracker. */
  readonly inPlay: boolean;
  /** Whether this tab is the one that decides its commands. */
  readonly referees: boolean;
  /** `onGames` tells of a change to it. */
  readonly secrets: Standing;
  /** Asks the other browsers again for the keys that this one lacks. */
  seekKeys(): void;
  /** Resolves once the keys that are on their way have come, or are given up. */
  awaitKeys(): Promise<void>;

  /** Resolves to whether the command was applied. If it was not, the user has been told why. */
  send(command: T["command"] | HouseCommand): Promise<boolean>;
  /** Sends at once, and tells the user nothing. Resolves to null if the command was applied. */
  request(command: T["command"] | HouseCommand): Promise<Refusal | null>;
  /** For the opponent, in a GM's tab: the view of a player of these sides, and a request with that player's rights. */
  viewAs(sides: string[]): T["view"];
  requestAs(sides: string[], command: T["command"]): Promise<Refusal | null>;
  explain(refusal: Refusal): string;
  warn(refusal: Refusal): void;

  /** The entry that this user's undo would take back. */
  readonly undoTarget: Entry<T> | Refusal;
  readonly canUndo: boolean;
  /** The text of this user's undo button, which names what it would take back. */
  readonly undoLabel: string;
  /** `seq` is the entry that the button named. If another has come since, nothing is taken back. */
  undo(seq?: number): Promise<boolean>;
  /** An entry in a few words. */
  describe(entry: Entry<T>): string;
  /** Whether this user may know that the entry happened. */
  mayKnowOf(entry: Entry<T>): boolean;

  /** Does what the tracker's next-turn and next-round buttons mean in this game. */
  next(): void;
  /** Takes up a tile from the hand with this key. False if the game has no such thing. */
  pickUp(tile: Tile, place: string): boolean;

  /** A record holds every secret, so players get it only once the game is put away. */
  record(): GameRecord | Refusal;
  /** The same, for drawing in this tab, which players may do as soon as the game is over. */
  recordToWatch(): GameRecord | Refusal;
  history(): Entry<T>[] | Refusal;
  /** The HTML of a battle report. */
  report(press: Press): Promise<string | Refusal>;
}

/** A game as the referee's side of the module sees it. */
export interface RefereedGame<T extends GameTypes = GameTypes> extends RunningGame<T> {
  /** The whole state, secrets included. */
  readonly state: T["state"];
  /** The set-up fields of its record, as JSON. */
  readonly setup: string;
}
