import type { Odds } from "../../../rules/orders/fight/odds.ts";
import type { Pair } from "../../../rules/orders/fight/pairs.ts";
import { byId } from "../../../rules/orders/state.ts";
import type { OrdersView } from "../../../rules/orders/view.ts";
import { t } from "../../text.ts";
import { attackTerms, marginText, termsText, type Term } from "./phrases.ts";

/** An attack that has yet to be made, in words. */
export interface PairWords {
  /** All that is added to the attacker's pips, less all that is added to the target's. */
  lead: string;
  /** Its parts, by cause. */
  terms: string;
  /** The chance that the target recoils, with or without the loss of a base. */
  drives: string;
  odds: string;
}

function oddsText(odds: Odds): string {
  const [base, recoils, disordered] = [odds["loses-base"], odds.recoils, odds.disordered];
  return t("DOMINOES.fight.odds", {
    base: t.percent(base),
    recoils: t.percent(recoils),
    disordered: t.percent(disordered),
  });
}

function termsOf({ units }: Pick<OrdersView, "units">, pair: Pair): Term[] {
  const [unit, target] = [byId(units, pair.unit), byId(units, pair.target)];
  const theirs: Term[] = [
    { cause: "theirDefense", value: -(target?.defense ?? 0) },
    { cause: "theirDisorder", value: target?.disordered ? 1 : 0 },
  ];
  const own = attackTerms({ bonus: unit?.attack ?? 0, causes: pair.causes }, unit?.disordered);
  return [...own, ...theirs.filter(({ value }) => value)];
}

export function pairWords(view: Pick<OrdersView, "units">, pair: Pair): PairWords {
  const { odds, sideways, untested } = pair;
  const terms = termsOf(view, pair);
  const lead = terms.reduce((sum, { value }) => sum + value, 0);
  const parts = [termsText(terms)];
  if (untested) parts.push(t("DOMINOES.fight.untested"));
  if (sideways) parts.push(t("DOMINOES.fight.sideways"));
  return {
    lead: marginText(lead),
    terms: t.list(parts.filter(Boolean)),
    drives: t.percent(odds.recoils + odds["loses-base"]),
    odds: oddsText(odds),
  };
}
