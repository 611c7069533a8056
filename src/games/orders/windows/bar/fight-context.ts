import { t } from "../../../../foundry/text.ts";
import { basesLeft } from "../../../../rules/orders/fight/armies.ts";
import type { Pair } from "../../../../rules/orders/fight/pairs.ts";
import { RESULTS, type Army, type Result } from "../../../../rules/orders/fight/schema.ts";
import { byId, type Unit } from "../../../../rules/orders/state.ts";
import type { OrdersView } from "../../../../rules/orders/view.ts";
import type { Standing } from "../../../../ui/turn-bar/turn-bar.ts";
import type { StoredName } from "../../../../wording/names.ts";
import { pairWords, type PairWords } from "../../../../wording/orders/fight/pairs.ts";
import { armyText, resultText } from "../../../../wording/orders/fight/phrases.ts";
import { sideName, unitName } from "../../../../wording/orders/words.ts";
import { combatantsIn, type Battle } from "../../documents/battle.ts";
import { comingPairs } from "../../fight/coming.ts";

interface Option {
  id: string;
  label: string;
  chosen: boolean;
}

/** For `orders/bar/pairs`. */
export interface PairRow extends PairWords {
  unit: string;
  name: string;
  who: StoredName;
  color?: string;
  verb: "strikes" | "shoots";
  target: string;
  /** Only where this user has more than one to choose from. */
  choices?: Option[];
  /** Uuids, for pointing both units out. */
  tokens: string[];
  /** In the order of `RESULTS`. */
  chances: string[];
}

/** For `orders/bar/overrule` and `orders/bar/results`. */
export interface Overrules {
  /** Of the latest fight. */
  results: { unit: string; name: string; color?: string; options: Option[] }[];
  unit?: { id: string; name: string; disordered: boolean; modifier: number; left: number; fallen: number };
}

function colorOf(view: OrdersView, side: string | undefined): string | undefined {
  return byId(view.sides, side)?.color;
}

function standingOf(view: OrdersView, army: Army): Standing {
  const { side, lost, breaksAt, broken } = army;
  const text = broken ? t("DOMINOES.fight.army.broken") : t("DOMINOES.fight.army.breaksAt", { breaksAt });
  return {
    name: sideName(view, side),
    color: colorOf(view, side) ?? "",
    value: t("DOMINOES.fight.army.lost", { lost }),
    label: armyText(army),
    note: { text, urgent: breaksAt - lost <= 1 },
  };
}

/** Each army against its break point. */
export function armyStandings(view: OrdersView): Standing[] {
  return view.armies.filter(({ bases }) => bases).map((army) => standingOf(view, army));
}

function rowOf(battle: Battle, pair: Pair): PairRow {
  const { view } = battle;
  const units = [pair.unit, pair.target].flatMap((id) => byId(view.units, id) ?? []);
  const side = byId(units, pair.unit)?.side ?? "";
  const name = unitName(view, pair.unit);
  const options = pair.choices.map((id) => ({ id, label: unitName(view, id), chosen: id === pair.target }));
  return {
    ...pairWords(view, pair),
    unit: pair.unit,
    name,
    who: { name },
    color: colorOf(view, side),
    verb: pair.melee ? "strikes" : "shoots",
    target: unitName(view, pair.target),
    choices: options.length > 1 && view.own.includes(side) ? options : undefined,
    tokens: units.flatMap((unit) => combatantsIn(battle, unit).flatMap(({ token }) => token?.uuid ?? [])),
    chances: RESULTS.map((result) => t.percent(pair.odds[result])),
  };
}

/** This user's own attacks come first. */
export function pairRows(battle: Battle): PairRow[] {
  const { units, own } = battle.view;
  const rank = ({ unit }: Pair): number => Number(!own.includes(byId(units, unit)?.side ?? ""));
  const pairs = comingPairs(battle).toSorted((one, other) => rank(one) - rank(other));
  return pairs.map((pair) => rowOf(battle, pair));
}

function resultOptions(chosen: Result): Option[] {
  return RESULTS.map((id) => ({ id, label: resultText(id), chosen: id === chosen }));
}

function unitToRule(unit: Unit): Overrules["unit"] {
  const { id, name, disordered = false, modifier = 0, fallen = [] } = unit;
  return { id, name, disordered, modifier, left: basesLeft(unit).length, fallen: fallen.length };
}

/** What the GM can change of the fighting: nothing, once the GM has ended the battle. */
export function overrulesOf(view: OrdersView, unit: Unit | undefined): Overrules | undefined {
  if (!view.options.fights || (view.over && !view.decided)) return undefined;
  const results = (view.fight?.fighters ?? []).flatMap(({ unit: id, side, fate }) => {
    if (!fate) return [];
    return { unit: id, name: unitName(view, id), color: colorOf(view, side), options: resultOptions(fate.result) };
  });
  return { results, unit: unit && !view.over ? unitToRule(unit) : undefined };
}
