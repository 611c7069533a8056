import type { Data } from "../../common/data.ts";
import { Hooks } from "../core/hooks.ts";
import { Roll } from "../dice/roll.ts";
import { Die } from "../dice/terms.ts";

/** The die that leads an attack, check or save. Its own options say what is critical. */
export class D20Die extends Die {
  static override MODIFIERS: Data = { adv: "throwAgain", dis: "throwAgain", r: "rerollOne", min: "raise" };

  async throwAgain(modifier: string): Promise<void> {
    await this.roll();
    this.keep(modifier === "adv" ? "kh" : "kl");
  }

  async rerollOne(): Promise<void> {
    const one = this.results.find(({ result }) => result === 1);
    if (!one) return;
    one.active = false;
    await this.roll();
  }

  raise(modifier: string): void {
    for (const each of this.results) each.result = Math.max(each.result, Number(modifier.slice("min".length)));
  }
}

export class D20Roll extends Roll {
  /** `features` are modifiers that the character has, such as a halfling's luck. */
  static prepare(bonus: number, advantageMode: number, features: string[], criticalSuccess = 20): D20Roll {
    const rules = { advantageMode, criticalSuccess, criticalFailure: 1 };
    const roll = new D20Roll(`1d20 + ${bonus}`, {}, { ...rules });
    const edge = advantageMode ? [advantageMode > 0 ? "adv" : "dis"] : [];
    roll.terms[0] = new D20Die({ faces: 20, modifiers: [...features, ...edge], options: rules });
    return roll;
  }

  get d20(): D20Die | undefined {
    return this.terms[0] instanceof D20Die ? this.terms[0] : undefined;
  }

  get validD20Roll(): boolean {
    return this.d20?.faces === 20;
  }

  /** What the chat card says of it. As in dnd5e, this throws if the first term is no longer the roll's own die. */
  get remarks(): string[] {
    const { total = NaN, options } = this.d20 as D20Die;
    const { advantageMode } = this.options;
    return [
      advantageMode === 1 && "Advantage",
      advantageMode === -1 && "Disadvantage",
      total >= Number(options.criticalSuccess) && "Critical",
      total <= Number(options.criticalFailure) && "Fumble",
    ].filter((remark) => remark !== false);
  }
}

/**
 * The stages of dnd5e's rolls after its dialog: a hook that cannot be awaited, and then the throw of each roll in turn.
 * The one list goes through both, and whoever asked for the rolls takes an empty one for a cancelled roll.
 */
export async function buildRolls(rolls: Roll[], config: Data, message: Data): Promise<Roll[]> {
  if (!Hooks.call("dnd5e.postRollConfiguration", rolls, config, {}, message)) return [];
  if (config.evaluate === false) return rolls;
  for (const roll of rolls) await roll.evaluate();
  return rolls;
}
