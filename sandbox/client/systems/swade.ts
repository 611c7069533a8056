import { markup } from "../../common/html.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { CONFIG } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { Roll } from "../dice/roll.ts";
import { ChatMessage } from "../documents/chat-message.ts";
import { currentUser } from "../documents/world.ts";
import type { System } from "./index.ts";
import { RecordingCombat } from "./plain.ts";

class SwadeCombat extends RecordingCombat {
  /** Deals an action card to each, and posts it. */
  override async rollInitiative(ids: string | string[]): Promise<this> {
    for (const combatant of this.combatants.filter(({ id }) => [ids].flat().includes(id))) {
      const { total: card } = await new Roll("1d54").evaluate();
      await combatant.update({ initiative: card });
      await ChatMessage.create({
        content: markup`<p class="action-card">${combatant.name} draws card ${card}.</p>`.text,
      });
    }
    return this;
  }

  override async startCombat(): Promise<this> {
    await this.rollAll();
    return super.startCombat();
  }

  override async nextRound(): Promise<this> {
    if (!currentUser().isGM) return this;
    const agreed = await DialogV2.confirm({ window: { title: "Next Round" }, content: "<p>Advance the round?</p>" });
    if (!agreed) return this;
    await this.resetAll();
    await super.nextRound();
    return this.rollAll();
  }
}

/** Not the SWADE system: only its rounds, each of which begins with a question and a new deal. */
export const swade: System = {
  title: "Like Savage Worlds",
  actorTypes: ["character", "npc"],
  load: () =>
    Hooks.once("init", () => {
      CONFIG.Combat.documentClass = SwadeCombat;
    }),
};
