import { type Game, type GameTypes, type Person } from "../../src/rules/game.ts";
import type { Random } from "../../src/rules/random.ts";
import type { Tile } from "../../src/rules/tiles/tile.ts";
import type { Tokens } from "./world.ts";

/** Ann and Amy are teammates. */
export const PLAYERS = ["ann", "amy", "bob"];

/** What the soak needs to know of a game: the part that its adapter plays in Foundry, and how to play it. */
export interface Script<T extends GameTypes = GameTypes> {
  game: Game<T>;
  setup(random: Random): T["setup"];
  figures(setup: T["setup"]): { id: string; side: string }[];
  members(state: T["state"]): { id: string; side: string }[];
  /** The soak's tokens have no places, so a game that moves them reads those from its `state`. */
  world(tokens: Tokens, state?: T["state"]): T["world"];
  survey(state: T["state"], tokens: Tokens, undone: boolean): T["command"] | null;
  /** The GM's way to end the game, if it has an end. */
  end?: T["command"];
  /** The GM's commands that take this player off their side, and perhaps to another. */
  reseat?(state: T["state"], user: string, random: Random): T["command"][];
  /** What a replay of the record must give. */
  replayed(state: T["state"]): Record<string, unknown>;
  /** The combatants that a view shows, each with whether it is on one of the viewer's sides. */
  shown(view: T["view"]): { id: string; own: boolean }[];
  /** Null once the game is over. With `onward`, nothing out of turn. */
  move(state: T["state"], by: Person, random: Random, onward: boolean): T["command"] | null;
  /** The events that get a chat card. */
  carded: T["event"]["type"][];
  /** Every tile that the game is played with. */
  tiles(state: T["state"]): readonly Tile[];
}
