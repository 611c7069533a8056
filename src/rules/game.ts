import type { GenericSchema } from "valibot";
import type { Random } from "./random.ts";
import type { Secrecy } from "./secrecy.ts";
import type { Tile } from "./tiles/tile.ts";

export const GAME_NAMES = ["skirmish", "synergy", "orders"] as const;
export type GameName = (typeof GAME_NAMES)[number];

/** Who sends a command or looks at a game. A GM who takes a player's view is passed with `gm: false`. */
export interface Person {
  id: string;
  gm: boolean;
  /** For the module's own opponent: the sides that it plays, whoever is seated there. */
  sides?: string[];
  /** The sides whose secrets this tab cannot open. The state holds stand-ins for them, which no view may show. */
  locked?: string[];
}

export interface Context<World> {
  /** Taken from the server's word on who sent the command, never from the command. */
  by: Person;
  random: Random;
  /** What the referee reads off the map for this game, such as ranges. */
  world: World;
}

/** A "no". `refused` is a whole key of the language file, and `data` fills its placeholders. */
export interface Refusal {
  refused: string;
  data?: Record<string, string | number>;
}

export function refuse(key: string, data?: Refusal["data"]): Refusal {
  return data ? { refused: key, data } : { refused: key };
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === "object" && value !== null && "refused" in value;
}

/** One step of a game record. */
export interface Step {
  do: string;
}

/**
 * Who may take a command back:
 * - `open`: its sender until someone else acts, and the GM;
 * - `seen`: the GM alone, with an announcement, because it drew, showed or rolled something;
 * - `upkeep`: it only copied facts from the map or a sheet. Undo passes over it, and the map is read again afterwards;
 * - `never`: nobody, and undo stops here.
 */
export const UNDO_KINDS = ["open", "seen", "upkeep", "never"] as const;
export type UndoKind = (typeof UNDO_KINDS)[number];

/** States and events are plain JSON. Rules never change the state that they are given. */
export interface Outcome<State, Event> {
  state: State;
  events: Event[];
  /** What this adds to the game's record. */
  steps: Step[];
}

export interface Decision<State, Event> extends Outcome<State, Event> {
  undo: UndoKind;
}

/** A hand or a pile of a running game. */
export interface StackPlace {
  /** Unique within the game, and the same for as long as the place exists. */
  key: string;
  type: "hand" | "pile";
  /** A language key for the stack's name, whose `{name}` is filled from `name`. */
  label: string;
  name?: string;
  /** The users who hold it. */
  holders: string[];
  /** Whether everyone else may look at it. */
  open: boolean;
  tiles: Tile[];
  /** How many more it has, whose values are secret. */
  blanks?: number;
}

/** Where every tile lies. The card stacks are made to match, and every browser gets them, so it holds no secret. */
export interface StackPlan {
  boneyard: Tile[];
  /** How many more lie in the boneyard, whose values would tell a secret. */
  blanks?: number;
  places: StackPlace[];
}

/** The combat tracker is stepped to match, one combatant at a time. */
export interface TrackerPlan {
  /** 0 until the first activation. */
  round: number;
  /** The ids of the combatants that have had their go in this round, in order and each once; the last is current. */
  acted: string[];
}

/** A combatant that plays, living or not. */
export interface Piece {
  id: string;
  /** The users seated on its side. */
  users: string[];
  /** What the game calls it, or its unit, with the number that tells it from its namesakes. */
  name?: string;
}

/** What a combatant's tracker row and token should show. */
export interface Mark {
  id: string;
  dead: boolean;
  pinned: boolean;
}

/** The types that a game is made of. */
export interface GameTypes {
  setup: unknown;
  state: unknown;
  /** Tagged by `do`. The referee keeps the tags of its house commands, such as `undo` and `close`, for itself. */
  command: { do: string };
  /** Tagged by `type`. */
  event: { type: string };
  view: unknown;
  world: unknown;
}

/** A game at one point of its record, and what led there. */
export interface Frame<State, Event> {
  state: State;
  events: Event[];
}

/** What a log entry tells. */
export interface Happenings {
  events: unknown[];
  steps: unknown[];
}

/** Brings what one version of a game stored to the shape of the next. It must not change what it is given. */
export interface Upgrade {
  state(old: unknown): unknown;
  /** `later` is a state of this game, in any version, that is no older than the entry. */
  entry(old: Happenings, later: unknown): Happenings;
}

/** What every screen needs in order to read and show a game. It loads at start-up. */
export interface Outline<T extends GameTypes = GameTypes> {
  name: GameName;
  /** The first leads from version 1 to version 2, and so on. A change to a stored state, event or step adds one. */
  upgrades: Upgrade[];
  schemas: {
    setup: GenericSchema<unknown, T["setup"]>;
    state: GenericSchema<unknown, T["state"]>;
    command: GenericSchema<unknown, T["command"]>;
    event: GenericSchema<unknown, T["event"]>;
  };
  /** A game without it stores everything in the clear. */
  secrecy?: Secrecy<T["state"], T["command"]>;
  /** All that `viewer` may know, with the legal moves. */
  view(state: T["state"], viewer: Person): T["view"];
  /** A stored step as a record has it. A stored one keeps what is a side's secret under `secret`. */
  recordStep(step: Step): Step;
  /** A game that is over gives back what it borrowed, and then touches nothing. */
  isOver(state: T["state"]): boolean;
  /** The ids of the users who have a seat. */
  players(state: T["state"]): string[];
  /** Side by side, in seat order. */
  pieces(state: T["state"]): Piece[];
  /** A combatant that is not listed keeps whatever marks it has. */
  marks(state: T["state"]): Mark[];
  stacks(state: T["state"]): StackPlan | null;
  /** The tiles that this view knows the blanks of a place to be. */
  blankFaces?(view: T["view"], place: string): Tile[];
  /** Null leaves the tracker alone. */
  tracker(state: T["state"]): TrackerPlan | null;
  /** A count of turns or bounds. The log of the latest one stays at hand for undo, however long it is. */
  turn(state: T["state"]): number;
}

/** A whole game, with all that changes its state. Only a referee, a replay or a forecast loads this. */
export interface Game<T extends GameTypes = GameTypes> extends Outline<T> {
  start(setup: T["setup"], context: Context<T["world"]>): Outcome<T["state"], T["event"]> | Refusal;
  decide(
    state: T["state"],
    command: T["command"],
    context: Context<T["world"]>,
  ): Decision<T["state"], T["event"]> | Refusal;
  /**
   * Steps back from `current` to `earlier`, the state before the command that gave the `undone` events, keeping what
   * was seen. The undone command's steps leave the record, so the steps returned here must record what is kept.
   */
  undo(earlier: T["state"], current: T["state"], undone: T["event"][]): Outcome<T["state"], T["event"]>;
  /**
   * The key to this side's secrets is lost, and the state holds stand-ins for them, perhaps for other sides too. Gives
   * the side new secrets, or the right to write them.
   */
  afresh?(state: T["state"], side: string, context: Context<T["world"]>): Outcome<T["state"], T["event"]> | Refusal;
  /** The table is being put away, whether or not the game has ended. */
  close(state: T["state"]): Outcome<T["state"], T["event"]>;
  /** The set-up fields of the record of a game started from `setup`: all but `format`, `game` and `steps`. */
  recordSetup(setup: T["setup"]): Record<string, unknown>;
  /**
   * The set-up, and then the game after each step of a record, by the same `apply` as in play. It throws the `Refusal`
   * of a record or a step that is not valid.
   */
  replay(record: unknown): Iterable<Frame<T["state"], T["event"]>>;
}

export function versionOf({ upgrades }: Pick<Outline, "upgrades">): number {
  return upgrades.length + 1;
}
