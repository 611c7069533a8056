import type { DominoesApi } from "../api-types.ts";
import type { GameParts } from "../foundry/adapter.ts";
import type { Checks } from "../foundry/trial/expect.ts";
import type { GameName } from "../rules/game.ts";
import type { Painter } from "./canvas/layer.ts";
import type { ForceListKind } from "./setup/force-lists.ts";
import type { Wargame } from "./setup/wargame.ts";

/** All that one game adds to the interface. */
export interface GameUi extends GameParts {
  /** Font Awesome classes for its buttons. */
  icon: string;
  /** At Foundry's `init`: settings, keybindings and hooks. No game is readable until `ready`. */
  init(): void;
  /** Opens its main window, or for a GM with no game running, its set-up. */
  open(combat: Combat.Implementation | null): void;
  /** Opens the short set-up of a party against monsters. */
  openEncounter?(combat: Combat.Implementation | null): void;
  loadExample(): Promise<void>;
  /**
   * HTML for the combat tracker. Each top-level element goes to the row of the combatant in its `data-for`, or above
   * the rows if it has none. An element with `data-dominoes-open="<game>"` opens that game.
   */
  tracker(combat: Combat.Implementation): Promise<string> | null;
  painter?: Painter;
  /** Published under the game's name. */
  api: DominoesApi[GameName];
  /** Loads what the force-list tool needs to know of a wargame. */
  forceList?(): Promise<ForceListKind>;
  wargame?(): Promise<Wargame>;
  /** Loads its rows of the self-check. */
  selfChecks(): Promise<Checks>;
}

export function gameNamed(games: GameUi[], name: string | null | undefined): GameUi | undefined {
  return games.find(({ outline }) => outline.name === name);
}
