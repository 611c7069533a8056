import type { Data } from "../../common/data.ts";
import type { Operation } from "../../common/operation.ts";
import { DialogV2 } from "../applications/dialog.ts";
import type { Collection } from "../core/collection.ts";
import { CONFIG } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { session } from "../core/session.ts";
import { settings } from "../core/settings.ts";
import { deprecated } from "../core/strict.ts";
import { Roll } from "../dice/roll.ts";
import type { Combatant } from "./combatant.ts";
import { Document } from "./document.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";
import { runTurnEvents, type TurnContext, type TurnState } from "./turn-events.ts";
import { collections } from "./world.ts";

export class Combat extends Document {
  static override documentName = "Combat" as const;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare combatants: Collection<Combatant>;
  declare groups: Collection<Document>;
  declare turns: Combatant[];
  declare current: TurnState;
  declare previous: TurnState;

  override reset(): void {
    super.reset();
    this.setupTurns();
  }

  setupTurns(): Combatant[] {
    this.turn = this._source.turn as number | null;
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    const { round, turn, combatant } = this;
    const now = { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
    this.previous = Object.hasOwn(this, "current") ? this.current : now;
    this.current = now;
    return this.turns;
  }

  _sortCombatants(this: unknown, a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  get scene(): Scene | null {
    return collections.Scene.get(this._source.scene as string | null) ?? null;
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get started(): boolean {
    return this.round > 0;
  }

  override get visible(): boolean {
    return true;
  }

  get settings(): { skipDefeated: boolean } {
    return settings.get("core", "combatTrackerConfig") as { skipDefeated: boolean };
  }

  getCombatantsByToken(token: string | TokenDocument): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  getCombatantByToken(token: string | TokenDocument): Combatant | null {
    if (session.generation === 14) deprecated("Combat#getCombatantByToken", "getCombatantsByToken");
    return this.getCombatantsByToken(token)[0] ?? null;
  }

  async activate(options: Data = {}): Promise<this> {
    const others = collections.Combat.filter((other) => other.active && other !== this).map(({ id }) => ({
      _id: id,
      active: false,
    }));
    await Combat.updateDocuments([...others, { _id: this.id, active: true }], options);
    return this;
  }

  getTimeDelta(fromRound: number, fromTurn: number | null, toRound: number, toTurn: number | null): number {
    const rounds = Math.max(toRound, 1) - Math.max(fromRound, 1);
    const turns = rounds * this.turns.length + (toTurn ?? 0) - (fromTurn ?? 0);
    return rounds * CONFIG.time.roundTime + turns * CONFIG.time.turnTime;
  }

  async #step(hook: string, data: { round: number; turn: number | null }, direction?: number): Promise<this> {
    const delta = this.getTimeDelta(this.round, this.turn, data.round, data.turn);
    const options = direction ? { direction, worldTime: { delta } } : {};
    Hooks.callAll(hook, this, data, options);
    await this.update(data, options);
    return this;
  }

  #firstFrom(index: number): number {
    return this.turns.findIndex((combatant, i) => i >= index && !(this.settings.skipDefeated && combatant.isDefeated));
  }

  startCombat(): Promise<this> {
    return this.#step("combatStart", { round: 1, turn: 0 });
  }

  nextTurn(): Promise<this> {
    const turn = this.#firstFrom((this.turn ?? -1) + 1);
    return this.round === 0 || turn < 0 ? this.nextRound() : this.#step("combatTurn", { round: this.round, turn }, 1);
  }

  nextRound(): Promise<this> {
    return this.#step(
      "combatRound",
      { round: this.round + 1, turn: this.turn === null ? null : Math.max(0, this.#firstFrom(0)) },
      1,
    );
  }

  previousTurn(): Promise<this> {
    return this.turn ? this.#step("combatTurn", { round: this.round, turn: this.turn - 1 }, -1) : this.previousRound();
  }

  async previousRound(): Promise<this> {
    if (this.round === 0) return this;
    return this.#step(
      "combatRound",
      {
        round: this.round - 1,
        turn: this.round === 1 || this.turn === null ? null : Math.max(0, this.turns.length - 1),
      },
      -1,
    );
  }

  async endCombat(): Promise<this> {
    if (
      await DialogV2.confirm({
        window: { title: "End Encounter?" },
        content: "<p>End this encounter and empty the turn tracker?</p>",
      })
    ) {
      await this.delete();
    }
    return this;
  }

  async setInitiative(id: string, initiative: number | null): Promise<void> {
    await this.updateEmbeddedDocuments("Combatant", [{ _id: id, initiative }]);
  }

  async rollInitiative(ids: string | string[]): Promise<this> {
    const updates = [ids].flat().map(async (_id) => ({ _id, initiative: (await new Roll("1d20").evaluate()).total }));
    await this.updateEmbeddedDocuments("Combatant", await Promise.all(updates));
    return this;
  }

  rollAll(): Promise<this> {
    return this.rollInitiative(
      this.combatants.filter(({ initiative, isOwner }) => isOwner && initiative === null).map(({ id }) => id),
    );
  }

  rollNPC(): Promise<this> {
    return this.rollInitiative(
      this.combatants.filter(({ initiative, isNPC }) => isNPC && initiative === null).map(({ id }) => id),
    );
  }

  /** One update of the Combat, so no Combatant hook fires. */
  async resetAll(): Promise<this> {
    const combatants = this.combatants.map(({ id }) => ({ _id: id, initiative: null }));
    await this.update({ turn: this.started ? 0 : null, combatants }, { diff: false, turnEvents: false });
    return this;
  }

  override _onWrite(action: string, _changed: Data, options: Data): void {
    if (action === "update") this.#manageTurnEvents(options);
  }

  override _onEmbeddedWrite({ type, options }: Operation): void {
    if (type === "CombatantGroup") for (const combatant of this.combatants) combatant.reset();
    this.setupTurns();
    if (this.current.combatantId !== this.previous.combatantId) this.#manageTurnEvents(options, true);
  }

  #manageTurnEvents(options: Data, replaced = false): void {
    const { previous, current } = this;
    const same =
      previous.round === current.round &&
      previous.turn === current.turn &&
      previous.combatantId === current.combatantId;
    if (!same && this.started && options.turnEvents !== false) void runTurnEvents(this, previous, current, replaced);
  }

  async _onEndTurn(_combatant: Combatant, _context: TurnContext): Promise<void> {}
  async _onEndRound(_context: Omit<TurnContext, "turn">): Promise<void> {}
  async _onStartRound(_context: Omit<TurnContext, "turn">): Promise<void> {}
  async _onStartTurn(_combatant: Combatant, _context: TurnContext): Promise<void> {}
}
