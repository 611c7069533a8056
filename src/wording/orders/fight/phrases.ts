// A fight in words that need no running game.
import type { Army, Attack, Cause, Fate, Result } from "../../../rules/orders/fight/schema.ts";
import { t } from "../../text.ts";

/** A result has the color and the sound of its like in Skirmish. */
export const TONE_OF = { holds: "unhurt", disordered: "pinned", recoils: "wounded", "loses-base": "killed" } as const;

/** One thing that is added to a tile's pips. */
export interface Term {
  cause: Cause["cause"] | "attack" | "defense" | "disordered" | "theirDefense" | "theirDisorder";
  value: number;
}

function withoutZeros(terms: Term[]): Term[] {
  return terms.filter(({ value }) => value);
}

export function attackTerms({ bonus, causes }: Pick<Attack, "bonus" | "causes">, disordered = false): Term[] {
  return withoutZeros([
    { cause: "attack", value: bonus },
    { cause: "disordered", value: disordered ? -1 : 0 },
    ...causes,
  ]);
}

export function defenseTerms({ bonus }: Pick<Fate["defense"], "bonus">, disordered = false): Term[] {
  return withoutZeros([
    { cause: "defense", value: bonus },
    { cause: "disordered", value: disordered ? -1 : 0 },
  ]);
}

export function marginText(margin: number): string {
  return margin ? t.signed(margin) : t.number(0);
}

/** "+1 attack, +1 charge" */
export function termsText(terms: Term[]): string {
  const textOf = ({ cause, value }: Term): string =>
    t("DOMINOES.fight.term", { value: t.signed(value), cause: t(`DOMINOES.fight.cause.${cause}`) });
  return t.list(terms.map(textOf));
}

/** "4 +2 =", or nothing when the total is the bare pips. */
export function workingText({ pips, total }: Pick<Attack, "pips" | "total">): string {
  return total === pips ? "" : `${t.number(pips)} ${t.signed(total - pips)} =`;
}

export function resultText(result: Result, gone = false): string {
  return t(`DOMINOES.fight.result.${gone && result === "loses-base" ? "gone" : result}`);
}

export function armyText({ lost, bases, breaksAt }: Pick<Army, "lost" | "bases" | "breaksAt">): string {
  return t("DOMINOES.fight.army.label", { lost, bases, breaksAt });
}

export const FIGHT_RULINGS = ["result", "modifier", "disordered", "reformed", "baseLost", "baseRestored"] as const;

/** What the GM has said of a unit's part in the fighting. */
export interface FightRuling {
  type: (typeof FIGHT_RULINGS)[number];
  result?: Result;
  modifier?: number;
}

export function fightRulingText({ type, result = "holds", modifier = 0 }: FightRuling): string {
  return t(`DOMINOES.fight.log.${type}`, { result: resultText(result), modifier: t.signed(modifier) });
}
