import { CONFIG } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { DEAD, PRONE, statusTable } from "../core/statuses.ts";
import { diceConfig } from "../dice/terms.ts";
import { sheetClasses } from "../documents/document.ts";
import { CharacterSheet } from "./dnd5e-character-sheet.ts";
import { D20Die, D20Roll } from "./dnd5e-dice.ts";
import { ActiveEffect5e, Combatant5e, TokenDocument5e } from "./dnd5e-documents.ts";
import { Actor5e, Item5e } from "./dnd5e-sheets.ts";
import { DND5E } from "./dnd5e-tests.ts";
import type { System } from "./index.ts";
import { RecordingCombat } from "./plain.ts";

/** Not the dnd5e system: how it builds and announces its rolls, and what it does to effects, groups and moves. */
export const dnd5e: System = {
  title: "Like D&D 5e",
  actorTypes: ["character", "npc"],
  load() {
    diceConfig.rolls.push(D20Roll);
    diceConfig.termTypes.D20Die = D20Die;
    sheetClasses.Actor = CharacterSheet;
    Hooks.on("renderChatMessageHTML", (message: unknown, element: unknown) => {
      Hooks.callAll("dnd5e.renderChatMessage", message, element);
    });
    Hooks.once("init", () => {
      Object.assign(CONFIG, { DND5E });
      CONFIG.ActiveEffect.documentClass = ActiveEffect5e;
      CONFIG.Actor.documentClass = Actor5e;
      CONFIG.Item.documentClass = Item5e;
      CONFIG.Combat.documentClass = RecordingCombat;
      CONFIG.Combatant.documentClass = Combatant5e;
      CONFIG.Token.documentClass = TokenDocument5e;
    });
    const statuses = [DEAD, PRONE].map((status) => ({ ...status, _id: `dnd5e${status.id}`.padEnd(16, "0") }));
    Hooks.once("i18nInit", () => {
      CONFIG.statusEffects = statusTable(statuses);
    });
  },
};
