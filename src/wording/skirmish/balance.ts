import type { Balanced, Change, Unbalanced } from "../../rules/skirmish/balance/outcome.ts";
import { t } from "../text.ts";

/** Plain text. */
export interface BalanceLines {
  summary: string;
  details: string[];
}

type NameOf = (figure: string) => string;

/** An attack that has been lowered by more than this hardly ever lands. */
const FEEBLE = 4;

function fieldText({ field, from, to }: Change["fields"][number]): string {
  const isModifier = field === "attack" || field === "defense";
  const shown = (value: number): string => (isModifier && value ? t.signed(value) : t.number(value));
  const name = t(`DOMINOES.skirmish.field.${field}.name`);
  return t("DOMINOES.balance.field", { field: name, from: shown(from), to: shown(to) });
}

function changeText({ figures, fields }: Change, nameOf: NameOf): string {
  const counts = new Map<string, number>();
  for (const name of figures.map(nameOf)) {
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  const names = [...counts].map(([name, count]) => (count > 1 ? t("DOMINOES.balance.several", { name, count }) : name));
  return t("DOMINOES.balance.change", { monsters: t.list(names), fields: t.list(fields.map(fieldText)) });
}

function isFeeble({ fields }: Change): boolean {
  return fields.some(({ field, from, to }) => field === "attack" && to < Math.min(from, 0) - FEEBLE);
}

function adviceOf({ add }: Unbalanced): string {
  if (add > 0) return t.plural("DOMINOES.balance.add", add);
  return add < 0 ? t.plural("DOMINOES.balance.remove", -add) : t("DOMINOES.balance.noNumber");
}

/** What balancing did, or why it could not. Figures to which `nameOf` gives one name are counted together. */
export function balanceLines(outcome: Balanced | Unbalanced, nameOf: NameOf): BalanceLines {
  const chance = t.percent(outcome.chance);
  if (!outcome.reached) {
    const summary = t(`DOMINOES.balance.why.${outcome.why}`, { chance, goal: t.percent(outcome.goal) });
    return { summary, details: [adviceOf(outcome)] };
  }
  const { changes } = outcome;
  if (!changes.length) return { summary: t("DOMINOES.balance.unchanged", { chance }), details: [] };
  const details = changes.map((change) => changeText(change, nameOf));
  if (changes.some(isFeeble)) details.push(t("DOMINOES.balance.feeble"));
  return { summary: t("DOMINOES.balance.reached", { chance }), details };
}
