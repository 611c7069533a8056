import type { Notice } from "../../foundry/text.ts";
import type { Unit } from "../../rules/orders/state.ts";
import type { Battle } from "./documents/battle.ts";

export type March = NonNullable<Unit["march"]>;

interface OpenForm {
  readonly rendered: boolean;
  show(): void;
  bringToFront(): void;
}

/** What this browser tab remembers of one battle. None of it is saved. */
class TabState {
  /** The id of the unit that the bar and the map are showing. */
  selectedUnit?: string;
  /** The ids of the units that are selected along with it. */
  selectedGroup: string[] = [];
  /** The briefing that opens a battle has been put away. */
  briefed = false;
  /** The latest turn of a unit's bases that has been asked for. */
  turning = Promise.resolve();
  /** By unit: the free Moves that have been asked for, and have yet to be answered. */
  readonly unanswered = new Map<string, March>();
  /** By unit: the latest warning. A key that is held down would otherwise stack up one for each step. */
  readonly warnings = new Map<string, Notice>();
  /** The latest notice of conditions that were met, when it came, and the units that it names. */
  noticed?: { at: number; names: string[]; notice: Notice };
  /** By unit: the order forms that are open, or on their way. */
  readonly forms = new Map<string, OpenForm>();
  /** By unit: the uuid of the token that the cards written in this tab point out. */
  readonly cardTokens = new Map<string, string>();
}

const states = new WeakMap<Battle, TabState>();

export function tabStateOf(battle: Battle): TabState {
  const state = states.get(battle) ?? new TabState();
  states.set(battle, state);
  return state;
}
