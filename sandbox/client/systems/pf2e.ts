import { type Data, getProperty } from "../../common/data.ts";
import type { DocumentName } from "../../common/schema.ts";
import { canvas } from "../canvas/canvas.ts";
import { CONFIG } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { session } from "../core/session.ts";
import { DEAD } from "../core/statuses.ts";
import { ActiveEffect, type Actor } from "../documents/actor.ts";
import type { Document, Veto } from "../documents/document.ts";
import type { TokenDocument } from "../documents/token.ts";
import { collections, currentUser } from "../documents/world.ts";
import { FussyCombatant } from "./fussy.ts";
import type { System } from "./index.ts";
import { RecordingCombat } from "./plain.ts";

const SPACES: Record<string, number> = { tiny: 0.5, lg: 2, huge: 3, grg: 4 };

class ActiveEffectPF2e extends ActiveEffect {
  override _preCreate(): Veto {
    return this.statuses.has(DEAD.id) ? undefined : false;
  }
}

class EncounterPF2e extends RecordingCombat {
  /** On v13 a token joins only if this tab has drawn it. */
  override createEmbeddedDocuments(type: DocumentName, data: Data[], options?: Data): Promise<Document[]> {
    const drawn = ({ tokenId }: Data): boolean => canvas.ready && canvas.tokens?.get(String(tokenId)) !== undefined;
    const choosy = type === "Combatant" && session.generation === 13;
    return super.createEmbeddedDocuments(type, choosy ? data.filter(drawn) : data, options);
  }
}

function fitToActor(token: TokenDocument): void {
  if (!token.actor || token.getFlag("pf2e", "linkToActorSize") === false || !currentUser().isActiveGM) return;
  const spaces = SPACES[String(getProperty(token.actor.system, "traits.size.value"))] ?? 1;
  if (token.width !== spaces || token.height !== spaces) void token.update({ width: spaces, height: spaces });
}

function fitTokensOf({ id }: Actor): void {
  for (const scene of collections.Scene) scene.tokens.filter(({ actorId }) => actorId === id).forEach(fitToActor);
}

/** Not the pf2e system: only what it does to a module's statuses, combatants and tokens. */
export const pf2e: System = {
  title: "Like Pathfinder 2e",
  actorTypes: ["character", "npc"],
  load() {
    Hooks.once("init", () => {
      CONFIG.ActiveEffect.documentClass = ActiveEffectPF2e;
      CONFIG.Combat.documentClass = EncounterPF2e;
      CONFIG.Combatant.documentClass = FussyCombatant;
    });
    Hooks.once("i18nInit", () => {
      CONFIG.statusEffects = session.generation === 14 ? { dead: DEAD } : [DEAD];
    });
    Hooks.on("createToken", fitToActor);
    Hooks.on("updateToken", (token: TokenDocument, changed: Data) => {
      if ("actorId" in changed || "flags" in changed) fitToActor(token);
    });
    Hooks.on("updateActor", fitTokensOf);
  },
};
