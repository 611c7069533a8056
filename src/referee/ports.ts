import type { GameTypes, Person, Refusal } from "../rules/game.ts";
import type { Random } from "../rules/random.ts";
import type { Message } from "./messages.ts";
import type { Keyring } from "./secrets/keys.ts";
import type { Entry } from "./stored.ts";
import type { MarkPort } from "./reconcile/marks.ts";
import type { StackPort } from "./reconcile/stacks.ts";
import type { TrackerPort } from "./reconcile/tracker.ts";
import type { Writes } from "./reconcile/writes.ts";

/** One browser tab and its connection. */
export interface Tab {
  user: string;
  person(user: string): Person;
  /** The connected GMs, in an order that every tab agrees on. */
  gms(): string[];
  /** Reaches every other tab, or some, or none. */
  emit(message: Message): void;
  /** While Foundry is paused, only a GM's commands count. */
  paused(): boolean;
  /** Server time, in milliseconds. */
  now(): number;
  /** Returns a function that cancels the wait. */
  after(milliseconds: number, run: () => void): () => void;
  /** The dice. */
  random: Random;
  /** For ids and waits. A macro may load the dice, and a command that repeats an id is taken for a repeat. */
  noise: Random;
  keys: Keyring;
  report(error: unknown): void;
}

/** The document that holds a game. Every tab is given its updates in one order. */
export interface Store {
  read(): unknown;
  /** Merges `changes`, keyed by dotted path, and deletes `removed`, in one update. Resolves once this tab has it. */
  write(changes: Record<string, unknown>, removed?: string[]): Promise<void>;
}

/** A chat card. Its id is derived from `key`, so however often it is posted there is one. */
export interface ChatCard<Content> {
  key: string | number;
  /** Rewrites the card that an earlier entry posted under this key, or posts it anew if it is gone. */
  amends?: boolean;
  /** With `amends`: a card that is gone stays gone. */
  onlyIfPosted?: boolean;
  content(): Promise<Content>;
}

export interface ChatPort<Content> {
  has(id: string): boolean;
  post(id: string, content: Content): Promise<void>;
  amend(id: string, content: Content): Promise<void>;
  markVoid(id: string): Promise<void>;
}

/** Everything that follows a game's state. */
export interface Followers<T extends GameTypes, Content> {
  /** Resolves once this screen has drawn the newest entry. */
  drawn?(): Promise<void>;
  cards(entry: Entry<T>): ChatCard<Content>[];
  /** Things to do at most once, such as running a macro. */
  effects(entry: Entry<T>): (() => Promise<unknown>)[];
  /** A command that brings the state into line with the map, if it is not. */
  survey(): T["command"] | null;
  /** The writes that give each player their tokens while the game runs, and take them back afterwards. */
  ownership(): Writes;
  /** The writes that bring actors' sheets into line with the state. */
  sheets?(): Writes;
  /** Tells the GM that the rules refused a survey. */
  unfollowed(refusal: Refusal): void;
  /** Tells the GM that something keeps undoing a write. */
  neverSticks(): void;
  marks: MarkPort;
  chat: ChatPort<Content>;
  stacks: StackPort;
  tracker: TrackerPort | null;
  archive(key: string, json: string): Promise<void>;
  /** The archive's batches, as JSON. */
  batches(): Record<string, string>;
}
