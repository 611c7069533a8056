import { type Markup, markup } from "../../common/html.ts";
import { within } from "../core/clean-html.ts";
import { CONFIG } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { DEAD, PRONE, statusTable } from "../core/statuses.ts";
import { Roll } from "../dice/roll.ts";
import { diceConfig } from "../dice/terms.ts";
import type { Actor } from "../documents/actor.ts";
import { sheetClasses } from "../documents/document.ts";
import { DocumentSheetV2 } from "../sheets/documents.ts";
import { choiceField } from "../sheets/fields.ts";
import { textButton } from "../sidebar/tab.ts";
import { D20Die, D20Roll } from "./dnd5e-dice.ts";
import { ActiveEffect5e, Combatant5e, TokenDocument5e } from "./dnd5e-documents.ts";
import { Actor5e, Item5e } from "./dnd5e-sheets.ts";
import { DND5E } from "./dnd5e-tests.ts";
import type { System } from "./index.ts";
import { RecordingCombat } from "./plain.ts";

/** Every character is the same lucky halfling, with a talent for stealth and a Champion's attack. */
const TESTS: Record<string, { bonus: number; features: string[]; critical?: number }> = {
  Attack: { bonus: 5, features: ["r1=1"] },
  Champion: { bonus: 5, features: ["r1=1"], critical: 19 },
  Check: { bonus: 3, features: ["r1=1"] },
  Stealth: { bonus: 7, features: ["r1=1", "min10"] },
  Save: { bonus: 2, features: ["r1=1"] },
  Initiative: { bonus: 1, features: ["r1=1"] },
};

class CharacterSheet extends DocumentSheetV2<Actor> {
  static override DEFAULT_OPTIONS = { classes: ["character-sheet"], position: { width: 260, left: 20 } };

  protected draw(): Record<string, Markup> {
    const edge = choiceField("Roll with", "edge", [
      ["0", "One die"],
      ["1", "Advantage"],
      ["-1", "Disadvantage"],
    ]);
    const tests = Object.entries(TESTS).map(([name, { bonus }]) => textButton(name, "dice-d20", `${name} +${bonus}`));
    return { main: markup`<div class="standard-form">${edge}${tests}${textButton("Damage", "burst", "Damage")}</div>` };
  }

  protected override async act(name: string): Promise<void> {
    const test = TESTS[name];
    const edge = Number((within(this.element, "select") as HTMLSelectElement).value);
    const roll = test ? D20Roll.prepare(test.bonus, edge, test.features, test.critical) : new Roll("1d8 + 3");
    // dnd5e builds initiative here, and leaves it to the encounter to throw.
    const config = { subject: this.document, evaluate: name !== "Initiative" };
    if (!Hooks.call("dnd5e.postRollConfiguration", [roll], config, {}, {})) return;
    await roll.evaluate();
    const flavor = [name, ...(roll instanceof D20Roll ? roll.remarks : [])].join(", ");
    await roll.toMessage({ flavor, speaker: { actor: this.document.id, alias: this.document.name } });
  }
}

/** Not the dnd5e system: how it builds and announces its rolls, and what it does to effects, groups and moves. */
export const dnd5e: System = {
  title: "Like D&D 5e",
  actorTypes: ["character", "npc"],
  load() {
    diceConfig.rolls.push(D20Roll);
    diceConfig.termTypes.D20Die = D20Die;
    sheetClasses.Actor = CharacterSheet;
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
