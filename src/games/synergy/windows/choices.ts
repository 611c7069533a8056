import { runningEvening, seatOf, type RunningEvening } from "../documents/evening.ts";
import { calledRoller } from "../documents/call-bonus.ts";
import { askedRoller } from "../documents/asked.ts";
import { canCarry } from "../documents/dnd5e.ts";
import { previewModifier, recall, remember, type Memory } from "../documents/modifiers.ts";
import { bestPlacing, type Roller } from "../documents/rolls.ts";
import { rollMode } from "../documents/roll-modes.ts";
import { speakerFor } from "../documents/speakers.ts";
import { t } from "../../../foundry/text.ts";
import { isRefusal, type Refusal } from "../../../rules/game.ts";
import { cascading, shattering, type Removal } from "../../../rules/synergy/chain.ts";
import { upright, type Tile } from "../../../rules/tiles/tile.ts";

export const TOOLS = ["roll", "shatter", "cascade"] as const;
export type Tool = (typeof TOOLS)[number];

/** What this screen has chosen in the tray and not yet sent. Nothing here is binding, so a reload may lose it. */
export class Choices {
  tool: Tool = "roll";
  /** Whose roll is being made: this user's, unless a GM plays for someone else. */
  user = game.user.id;
  memory: Memory = recall(this.user);
  /** The tiles of the chain that the GM has selected, and a tile of the group to keep. */
  selected: string[] = [];
  keep?: string;
  complication = "";
  /** The world's roll table that complications are drawn from, if not the module's own. */
  rollTable?: string;
  #picked?: { tile: Tile; at: string };

  rollFor(user: string): void {
    if (user !== this.user) this.memory = recall(user);
    this.user = user;
    this.useTool("roll");
  }

  /** Saves the modifiers, with these changes. */
  remember(changes?: Partial<Memory>): void {
    Object.assign(this.memory, changes);
    remember(this.user, this.memory);
  }

  useTool(tool: Tool): void {
    this.tool = tool;
    this.selected = [];
    this.keep = undefined;
  }

  /** Picks up a tile of a user's hand or draw, or with none puts it down. */
  pick(user: string, tile?: Tile): void {
    this.rollFor(user);
    this.#picked = tile && { tile, at: this.#moment() };
  }

  /** A pick lapses when its user plays or draws. */
  #moment(): string {
    const evening = runningEvening();
    const seat = evening && seatOf(evening, this.user);
    return [evening?.id, evening?.view.deals, this.user, seat?.plays, seat?.draws[0]?.serial].join();
  }

  /** The tile to be played, lying as its player has turned it. Of a draw it is the one that scores most, until they pick. */
  tile(evening: RunningEvening): Tile | undefined {
    const { playable, draws } = seatOf(evening, this.user);
    const picked = this.#picked?.at === this.#moment() ? this.#picked.tile : undefined;
    if (this.tool !== "roll") return undefined;
    if (picked && playable.some((tile) => upright(tile) === upright(picked))) return picked;
    return draws.length ? bestPlacing(evening.view, playable)?.tile : undefined;
  }

  /** While each tile is carried, the modifier's fields are put away and do not count: the sheet has the bonuses. */
  roller(evening: RunningEvening): Roller {
    const { user, memory } = this;
    const asked = this.tool === "roll" && (askedRoller(user) ?? calledRoller(evening, user));
    if (asked) return asked;
    const carry = memory.carry && this.mayCarry(evening);
    const { formula, label } = carry ? { formula: "", label: "" } : memory;
    const mode = user === game.user.id ? rollMode() : "public";
    return { user, speaker: speakerFor(user), mode, formula, label, carry };
  }

  /** Only its own player's browser can put a tile into a roll from a sheet. */
  mayCarry(evening: RunningEvening): boolean {
    return this.tool === "roll" && this.user === game.user.id && canCarry(evening.view.options);
  }

  /** What the modifier comes to, or null if it has dice. */
  modifier(evening: RunningEvening): number | null | Refusal {
    const { formula, speaker } = this.roller(evening);
    return previewModifier(formula, speaker);
  }

  /** Writes totals with the modifier added, or with a "+" after them while it is not known. */
  totals(evening: RunningEvening): (score: number) => string {
    const modifier = this.modifier(evening);
    if (typeof modifier === "number") return (score) => t.number(score + modifier);
    return (score) => t("DOMINOES.synergy.sum.unknown", { score });
  }

  /** What the GM's selection would remove, if there is one. */
  removal({ view: { chain } }: RunningEvening): Removal | Refusal | undefined {
    this.selected = this.selected.filter((id) => chain.some((bone) => bone.id === id));
    const [first] = this.selected;
    if (!first) return undefined;
    const keeping = (keep?: string): Removal | Refusal =>
      this.tool === "shatter" ? shattering(chain, first, keep) : cascading(chain, this.selected, keep);
    if (isRefusal(keeping(this.keep))) this.keep = undefined;
    return keeping(this.keep);
  }
}
