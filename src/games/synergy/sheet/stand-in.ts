import { t } from "../../../foundry/text.ts";
import { BAGS } from "../../../rules/synergy/bags.ts";
import type { Edge, Options, Played } from "../../../rules/synergy/state.ts";
import type { D20Roll } from "./d20-roll.ts";

const FACES = 20;
const ADVANTAGE_MODES = { normal: 0, advantage: 1, disadvantage: -1 } satisfies Record<Edge, number>;

export function edgeOf({ options: { advantageMode = 0 } }: D20Roll): Edge {
  if (!advantageMode) return "normal";
  return advantageMode > 0 ? "advantage" : "disadvantage";
}

/** The roll's formula less its dice, for the totals of the tray and the record. The sheet throws those itself. */
export function fixedBonus({ terms }: D20Roll): string {
  return terms.map((term) => (term.isDeterministic ? term.expression : "0")).join(" ");
}

/** Ruling: a sheet that widens the critical range, as a Champion's does, widens the bag's by as many numbers. */
function criticalFrom({ d20 }: D20Roll, { bag, criticals }: Options): number {
  if (!criticals) return FACES + 1;
  const { criticalSuccess }: Record<string, unknown> = { ...d20.options };
  const widened = FACES - (Number(criticalSuccess) || FACES);
  return BAGS[bag].critical - Math.max(0, widened);
}

/** A D20Roll needs its first term to stay its own die, so that die is given the tile as its result. */
export function standIn(roll: D20Roll, { tile, natural, synergy }: Played, edge: Edge, options: Options): void {
  const { d20 } = roll;
  const rules = {
    advantageMode: ADVANTAGE_MODES[edge],
    criticalSuccess: criticalFrom(roll, options),
    criticalFailure: options.criticals ? BAGS[options.bag].failure : -1,
  };
  Object.assign(roll.options, rules, { advantage: edge === "advantage", disadvantage: edge === "disadvantage" });
  Object.assign(d20.options, rules, { flavor: tile });
  // Advantage was settled at the draw, and a tile is never thrown again. A floor such as Reliable Talent still holds.
  d20.number = 1;
  d20.modifiers = d20.modifiers.filter((modifier) => /^m(in|ax)/.test(modifier));
  // Dice So Nice passes over a result that is hidden. It has no face for the 0 of a double blank.
  const result = { result: natural, active: true, hidden: true };
  d20.results = [result];
  if (synergy) {
    const { NumericTerm, OperatorTerm } = foundry.dice.terms;
    const flavor = t("DOMINOES.games.synergy.name");
    roll.terms.push(new OperatorTerm({ operator: "+" }), new NumericTerm({ number: synergy, options: { flavor } }));
  }
  roll.resetFormula();
}
