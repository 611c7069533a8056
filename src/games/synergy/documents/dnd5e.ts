import { refuse, type Refusal } from "../../../rules/game.ts";
import { BAGS } from "../../../rules/synergy/bags.ts";
import { readyPlay } from "../../../rules/synergy/seats.ts";
import type { Options, Played } from "../../../rules/synergy/state.ts";
import { tab } from "../../../foundry/tab.ts";
import { report, t, warn } from "../../../foundry/text.ts";
import { recall } from "./modifiers.ts";
import { rollMode } from "./roll-modes.ts";
import { mustWait, seatOf, runningEvening, type RunningEvening } from "./evening.ts";

/** The part of dnd5e's D20Roll that is used here. Its other rolls, damage among them, have no `validD20Roll`. */
interface SheetRoll extends Roll {
  validD20Roll?: boolean;
  d20: foundry.dice.terms.Die;
}

export function canCarry({ bag }: Options): boolean {
  return game.system.id === "dnd5e" && BAGS[bag].dice.faces === 20;
}

/** Whether this user has asked for every tile to be carried. */
export function carriesEach(evening: RunningEvening): boolean {
  return canCarry(evening.view.options) && recall(game.user.id).carry;
}

/** The play that waits for this user's next roll from a sheet. */
export function carried(evening: RunningEvening, user: string): Played | undefined {
  const played = readyPlay(seatOf(evening, user));
  if (!played || !canCarry(evening.view.options)) return undefined;
  return game.settings.get("dominoes", "synergySpent") === `${evening.id} ${played.id}` ? undefined : played;
}

/** Foundry would ask such a user for the d20 all the same, and might count both. */
function entersDiceByHand(): boolean {
  const { methods, defaultMethod } = CONFIG.Dice.fulfillment;
  const method = game.settings.get("core", "diceConfiguration").d20 || defaultMethod;
  return !!methods[method]?.interactive;
}

/** Why a sheet must roll its own d20 just now, and the tile go on waiting. */
export function carryObstacle(): Refusal | undefined {
  if (entersDiceByHand()) return refuse("DOMINOES.synergy.carry.byHand");
  if (mustWait()) return refuse("DOMINOES.synergy.carry.paused");
  return tab.gms().length ? undefined : refuse("DOMINOES.synergy.carry.noGm");
}

/** A character who scores criticals more easily than the bag does, as a Champion may, keeps that. */
function criticalFrom({ d20 }: SheetRoll, { bag, criticals }: Options): number {
  if (!criticals) return BAGS[bag].dice.faces + 1;
  const { criticalSuccess }: Record<string, unknown> = { ...d20.options };
  return Math.min(BAGS[bag].critical, Number(criticalSuccess) || Infinity);
}

/** A D20Roll needs its first term to stay its own die, so that die is given the tile as its result. */
function standIn(roll: SheetRoll, { tile, natural, synergy }: Played, options: Options): void {
  const { d20 } = roll;
  const rules = {
    advantageMode: 0,
    criticalSuccess: criticalFrom(roll, options),
    criticalFailure: options.criticals ? BAGS[options.bag].failure : -1,
  };
  Object.assign(roll.options, rules, { advantage: false, disadvantage: false });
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
  const evening = runningEvening();
  const user = game.user.id;
  const played = evening && carried(evening, user);
  const roll = rolls.find((each) => each.validD20Roll);
  if (!played || !roll || config.evaluate === false || rollMode(message?.rollMode) !== "public") return;
  const obstacle = carryObstacle();
  if (obstacle) return warn(obstacle);
  standIn(roll, played, evening.view.options);
  game.settings.set("dominoes", "synergySpent", `${evening.id} ${played.id}`).catch(report);
  void evening.send({ do: "carry", user, play: played.id, carry: "spent" });
}
