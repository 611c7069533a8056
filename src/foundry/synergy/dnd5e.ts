import { BAGS } from "../../rules/synergy/bags.ts";
import type { Options, Seat } from "../../rules/synergy/state.ts";
import { t } from "../text.ts";
import { rollMode } from "./roll-modes.ts";
import { seatOf, synergyTable, type SynergyTable } from "./table.ts";

/** The part of dnd5e's D20Roll that is used here. Its other rolls, damage among them, have no `validD20Roll`. */
interface SheetRoll extends Roll {
  validD20Roll?: boolean;
  d20: foundry.dice.terms.Die;
}

type Played = NonNullable<Seat["last"]>;

/** dnd5e cannot wait for the referee, so this tab remembers what it has used until the state says so too. */
let spentHere = "";

export function canCarry({ bag }: Options): boolean {
  return game.system.id === "dnd5e" && BAGS[bag].dice.faces === 20;
}

/** The play that waits for this user's next roll from a sheet. */
export function carried(table: SynergyTable, user: string): Played | undefined {
  const { last } = seatOf(table, user);
  const waiting = last?.carry === "ready" && spentHere !== `${table.id} ${last.id}`;
  return waiting && canCarry(table.view.options) ? last : undefined;
}

/** A D20Roll needs its first term to stay its own die, so that die is given the tile as its result. */
function standIn(roll: SheetRoll, { tile, natural, synergy }: Played, { bag, criticals }: Options): void {
  const { d20 } = roll;
  const { failure, critical } = BAGS[bag];
  const rules = {
    advantageMode: 0,
    criticalSuccess: criticals ? critical : d20.faces && d20.faces + 1,
    criticalFailure: criticals ? failure : -1,
  };
  Object.assign(roll.options, rules, { advantage: false, disadvantage: false });
  Object.assign(d20.options, rules, { flavor: tile });
  // Advantage was settled at the draw, and a tile is never thrown again. A floor such as Reliable Talent still holds.
  d20.number = 1;
  d20.modifiers = d20.modifiers.filter((modifier) => /^m(in|ax)/.test(modifier));
  d20.results = [{ result: natural, active: true }];
  if (synergy) {
    const { NumericTerm, OperatorTerm } = foundry.dice.terms;
    const flavor = t("DOMINOES.games.synergy.name");
    roll.terms.push(new OperatorTerm({ operator: "+" }), new NumericTerm({ number: synergy, options: { flavor } }));
  }
  roll.resetFormula();
}

/**
 * For `dnd5e.postRollConfiguration`. Private and blind rolls keep their d20, and so does a roll that dnd5e builds
 * now and throws later, as it does for initiative.
 */
export function carryIntoRoll(
  rolls: SheetRoll[],
  config: { evaluate?: boolean },
  _dialog: unknown,
  message?: { rollMode?: string },
): void {
  const table = synergyTable();
  const user = game.user.id;
  const played = table && carried(table, user);
  const roll = rolls.find((each) => each.validD20Roll);
  if (!played || !roll || config.evaluate === false || rollMode(message?.rollMode) !== "public") return;
  standIn(roll, played, table.view.options);
  spentHere = `${table.id} ${played.id}`;
  void table.send({ do: "carry", user, play: played.id, carry: "spent" });
}
