import { t } from "../../../foundry/text.ts";
import type { Pair } from "../../../rules/orders/fight/pairs.ts";
import { shortTurn } from "../../../rules/orders/maneuvers/body.ts";
import type { OrdersView } from "../../../rules/orders/view.ts";
import { actionName, unitName } from "../../../wording/orders/words.ts";
import type { Party, Quote } from "./party.ts";
import { pairsAfter, type Prospect } from "./prospect.ts";

/** A longer label would hide the line that it speaks of. */
const MOST_ODDS = 6;

function inches(value: number): string {
  return t.number(value, { maximumFractionDigits: 1 });
}

/** "1 pip, 70%", or for a group "2 pips, 35–100%". */
export function priceOf({ cost, each }: Quote): string {
  const chances = each.map(({ chance }) => chance);
  const [least, most] = [Math.min(...chances), Math.max(...chances)];
  const chance = least === most ? least : t("DOMINOES.ghosts.range", { least, most });
  return cost ? t.plural("DOMINOES.ghosts.paid", cost, { chance }) : t("DOMINOES.orders.price.free", { chance });
}

/** Each unit of a group with its own cost and chance. */
export function priceLines({ units, each }: Quote): string[] {
  return each.map((terms, index) => {
    const price = priceOf({ units, cost: terms.cost, each: [terms] });
    return t("DOMINOES.ghosts.unitPrice", { name: units[index]?.name ?? "", price });
  });
}

/** The whole degrees that the first base turns, either way. */
function degreesOf({ facts }: Party, { plan }: Prospect): number {
  const after = plan.moves[0]?.bases[0];
  const before = after && facts.bases.get(after.id);
  if (!after || !before) return 0;
  return Math.round(Math.abs(shortTurn(after.rotation - before.rotation)));
}

/** "2.5″ of 3″", with the turn if there is one. A button has no room for both. Empty for a maneuver on the spot. */
export function extentOf(party: Party, prospect: Prospect, on: "label" | "button"): string {
  const [farthest] = prospect.plan.moves.toSorted((one, other) => other.used - one.used);
  if (!farthest?.allowance) return "";
  const data = {
    used: inches(farthest.used),
    allowed: inches(farthest.allowance),
    degrees: degreesOf(party, prospect),
  };
  if (!data.degrees) return t("DOMINOES.ghosts.moved", data);
  return t(on === "label" ? "DOMINOES.ghosts.turned" : "DOMINOES.ghosts.turnedBy", data);
}

function oddsLine(view: OrdersView, { target, odds }: Pair): string {
  const chances = { recoils: t.percent(odds.recoils), loses: t.percent(odds["loses-base"]) };
  return t("DOMINOES.ghosts.odds", { name: unitName(view, target), ...chances });
}

/** Whom the maneuver meets or shoots at, and with fights the odds on both sides. */
export function aimLines(party: Party, prospect: Prospect): string[] {
  const { view } = party.battle;
  const { moves } = prospect.plan;
  const lines = moves.flatMap(({ target, edge }) => {
    if (!target) return [];
    const alike = moves.flatMap((move) => (move.target && move.edge === edge ? unitName(view, move.target) : []));
    return t(`DOMINOES.ghosts.meets.${edge ?? "shot"}`, { name: t.list([...new Set(alike)], "and") });
  });
  const odds = new Set(pairsAfter(party, prospect).map((pair) => oddsLine(view, pair)));
  return [...new Set(lines), ...[...odds].slice(0, MOST_ODDS)];
}

function stopLines({ plan: { stop } }: Prospect): string[] {
  return stop && stop !== "allowance" ? [t(`DOMINOES.ghosts.stop.${stop}`)] : [];
}

/** What the label beside a ghost says. */
export function labelOf(party: Party, prospect: Prospect): string[] {
  const action = actionName(party.battle.view.options.chart, prospect.intent.action);
  return [
    t("DOMINOES.ghosts.heading", { action, price: priceOf(prospect) }),
    extentOf(party, prospect, "label"),
    ...stopLines(prospect),
    ...aimLines(party, prospect),
  ].filter(Boolean);
}

/** "3 units: Legion, Veterans, Archers". */
export function groupLine({ units }: Party): string {
  return t.plural("DOMINOES.ghosts.group", units.length, { names: t.list(units.map(({ name }) => name)) });
}
