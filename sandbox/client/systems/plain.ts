import { CONFIG } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { Combat } from "../documents/combat.ts";
import type { Combatant } from "../documents/combatant.ts";
import type { TurnContext } from "../documents/turn-events.ts";
import type { System } from "./index.ts";

/** The turn events that have run in this tab, as the global `turnEvents`. */
const turnEvents: { event: string; name?: string; round: number; skipped: boolean }[] = [];

export class RecordingCombat extends Combat {
  override async _onStartTurn({ name }: Combatant, { round, skipped }: TurnContext): Promise<void> {
    turnEvents.push({ event: "startTurn", name, round, skipped });
  }

  override async _onEndTurn({ name }: Combatant, { round, skipped }: TurnContext): Promise<void> {
    turnEvents.push({ event: "endTurn", name, round, skipped });
  }

  override async _onStartRound({ round, skipped }: TurnContext): Promise<void> {
    turnEvents.push({ event: "startRound", round, skipped });
  }

  override async _onEndRound({ round, skipped }: TurnContext): Promise<void> {
    turnEvents.push({ event: "endRound", round, skipped });
  }
}

Object.assign(globalThis, { turnEvents });

export const plain: System = {
  title: "Plain",
  actorTypes: ["character", "npc"],
  load: () =>
    Hooks.once("init", () => {
      CONFIG.Combat.documentClass = RecordingCombat;
    }),
};
