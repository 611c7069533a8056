import { type Data, getProperty, isData } from "../../common/data.ts";
import { type Markup, markup } from "../../common/html.ts";
import { within } from "../core/clean-html.ts";
import { Hooks } from "../core/hooks.ts";
import { Roll } from "../dice/roll.ts";
import type { Actor } from "../documents/actor.ts";
import { ChatMessage } from "../documents/chat-message.ts";
import { DocumentSheetV2 } from "../sheets/documents.ts";
import { choiceField, field } from "../sheets/fields.ts";
import { textButton } from "../sidebar/tab.ts";
import { buildRolls, D20Roll } from "./dnd5e-dice.ts";

interface Test {
  bonus: number;
  /** Modifiers of the d20, beside a halfling's luck. */
  features?: string[];
  critical?: number;
  flavor?: string;
  /** The hook that tells of the finished roll, and what it is told. */
  hook?: [string, Data];
}

/** Every character is the same lucky halfling, with a talent for stealth and a Champion's attack. */
const TESTS: Record<string, Test> = {
  Attack: { bonus: 5, hook: ["dnd5e.rollAttack", {}] },
  Champion: { bonus: 5, critical: 19, hook: ["dnd5e.rollAttack", {}] },
  Check: { bonus: 3, hook: ["dnd5e.rollAbilityCheck", { ability: "str" }] },
  Stealth: {
    bonus: 7,
    features: ["min10"],
    flavor: "Dexterity (Stealth) Check",
    hook: ["dnd5e.rollSkill", { skill: "ste", ability: "dex" }],
  },
  Save: { bonus: 2, hook: ["dnd5e.rollSavingThrow", { ability: "dex" }] },
  Initiative: { bonus: 1 },
};

function rollFor(test: Test | undefined, edge: number): Roll {
  if (!test) return new Roll("1d8 + 3");
  return D20Roll.prepare(test.bonus, edge, ["r1=1", ...(test.features ?? [])], test.critical);
}

const HIT_POINTS = "system.attributes.hp";

/** Its list of edges stands for dnd5e's roll dialog. */
export class CharacterSheet extends DocumentSheetV2<Actor> {
  static override DEFAULT_OPTIONS = { classes: ["character-sheet"], position: { width: 260, left: 20 } };

  protected draw(): Record<string, Markup> {
    const edge = choiceField("Roll with", "edge", [
      ["0", "One die"],
      ["1", "Advantage"],
      ["-1", "Disadvantage"],
    ]);
    const tests = Object.entries(TESTS).map(([name, { bonus }]) => textButton(name, "dice-d20", `${name} +${bonus}`));
    const damage = textButton("Damage", "burst", "Damage");
    return { main: markup`<div class="standard-form">${this.#hitPoints()}${edge}${tests}${damage}</div>` };
  }

  #hitPoints(): Markup | false {
    const hp = getProperty(this.document, HIT_POINTS);
    if (!isData(hp) || !this.document.isOwner) return false;
    const input = markup`<input type="number" name="hp" required min="0" max="${Number(hp.max)}" value="${Number(hp.value)}">`;
    return field(`Hit points, of ${Number(hp.max)}`, input);
  }

  protected override async _onFirstRender(): Promise<void> {
    this.element.addEventListener("change", ({ target }) => {
      if (!(target instanceof HTMLInputElement) || !target.reportValidity()) return;
      void this.document.update({ [`${HIT_POINTS}.value`]: target.valueAsNumber });
    });
  }

  protected override async act(name: string): Promise<void> {
    const test = TESTS[name];
    const subject = this.document;
    const edge = Number((within(this.element, "select") as HTMLSelectElement).value);
    const data = { flavor: test?.flavor ?? name, speaker: ChatMessage.getSpeaker({ actor: subject }) };
    // dnd5e builds initiative here, and leaves it to the encounter to throw.
    const rolls = await buildRolls([rollFor(test, edge)], { subject, evaluate: name !== "Initiative" }, { data });
    const [roll] = rolls;
    if (!roll) return;
    if (!roll._evaluated) await roll.evaluate();
    const flavor = [data.flavor, ...(roll instanceof D20Roll ? roll.remarks : [])].join(", ");
    await roll.toMessage({ ...data, flavor });
    if (test?.hook) Hooks.callAll(test.hook[0], rolls, { ...test.hook[1], subject });
  }
}
