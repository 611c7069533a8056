import { type Markup, markup } from "../../common/html.ts";
import { within } from "../core/clean-html.ts";
import { Hooks } from "../core/hooks.ts";
import { Roll } from "../dice/roll.ts";
import { diceConfig } from "../dice/terms.ts";
import type { Actor } from "../documents/actor.ts";
import { sheetClasses } from "../documents/document.ts";
import { DocumentSheetV2 } from "../sheets/documents.ts";
import { choiceField } from "../sheets/fields.ts";
import { textButton } from "../sidebar/tab.ts";
import { D20Die, D20Roll } from "./dnd5e-dice.ts";
import type { System } from "./index.ts";

/** Every character is the same lucky halfling, with a talent for stealth. */
const TESTS: Record<string, { bonus: number; features: string[] }> = {
  Attack: { bonus: 5, features: ["r1=1"] },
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
    const roll = test ? D20Roll.prepare(test.bonus, edge, test.features) : new Roll("1d8 + 3");
    // dnd5e builds initiative here, and leaves it to the encounter to throw.
    const config = { subject: this.document, evaluate: name !== "Initiative" };
    if (!Hooks.call("dnd5e.postRollConfiguration", [roll], config, {}, {})) return;
    await roll.evaluate();
    const flavor = [name, ...(roll instanceof D20Roll ? roll.remarks : [])].join(", ");
    await roll.toMessage({ flavor, speaker: { actor: this.document.id, alias: this.document.name } });
  }
}

/** Not the dnd5e system: a sheet that builds its rolls, and announces them to modules, in the way that dnd5e does. */
export const dnd5e: System = {
  title: "Fifth-edition rolls",
  actorTypes: ["character", "npc"],
  load() {
    diceConfig.rolls.push(D20Roll);
    diceConfig.termTypes.D20Die = D20Die;
    sheetClasses.Actor = CharacterSheet;
  },
};
