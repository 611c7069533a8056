import { t } from "../../../../foundry/text.ts";
import { isRefusal } from "../../../../rules/game.ts";
import { MOVE } from "../../../../rules/orders/chart.ts";
import { offers } from "../../../../rules/orders/maneuvers/offers.ts";
import { actionName, formationName } from "../../../../wording/orders/words.ts";
import type { Battle } from "../../documents/battle.ts";
import { hasBound } from "../../go.ts";
import { choicesFor, type Choice } from "../../maneuvers/choices.ts";
import { isOnMap, mayCommand, needOf, quoteFor, type Party } from "../../maneuvers/party.ts";
import { isViewed, prospectOf } from "../../maneuvers/prospect.ts";
import { priceLines, priceOf } from "../../maneuvers/words.ts";
import { usualActions } from "./likely.ts";

const MOST_OFFERS = 3;

interface Named {
  id: string;
  name: string;
}

/** An action's button. */
interface Offer extends Named {
  price: string;
  /** The reason for the price, or each unit's share of it. */
  hint: string;
}

/** For `orders/bar/armed`. */
interface Armed extends Offer {
  choices: Choice[];
  /** What to do on the map, or why there is no choice. */
  advice: string;
}

function offerOf(party: Party, id: string): Offer | undefined {
  const quote = quoteFor(party, { action: id });
  if (isRefusal(quote)) return undefined;
  const name = actionName(party.battle.view.options.chart, id);
  const reasons = quote.each.map(({ reason }) => t(`DOMINOES.orders.reason.${reason}`));
  const hint = party.units.length > 1 ? priceLines(quote).join(" · ") : reasons.join();
  return { id, name, price: priceOf(quote), hint };
}

/** Those that make sense on the map. An engaged unit's order comes first, since it makes an action free. */
function sensibleActions(party: Party): string[] {
  const { battle, facts, units } = party;
  const ordered = units.flatMap(({ engaged, order }) => (engaged && order ? order.actions : []));
  const ids = units.map(({ id }) => id);
  const isPossible = (action: string): boolean => !isRefusal(prospectOf(party, { action }));
  // A part of a group may have a target, though not all of it has.
  const attacks = units.length > 1 ? ["shoot", "charge"].filter(isPossible) : [];
  const sensible = [...attacks, ...offers(battle.view, facts, ids)];
  return [...sensible.filter((id) => ordered.includes(id)), ...ordered.filter(isPossible), ...sensible];
}

/** The few actions that the bar has room for. */
function offersFor(party: Party): Offer[] {
  const { battle, units } = party;
  const ids = isOnMap(party) ? sensibleActions(party) : units.flatMap((unit) => usualActions(battle.view, unit));
  return [...new Set(ids)].flatMap((id) => offerOf(party, id) ?? []).slice(0, MOST_OFFERS);
}

function adviceFor(party: Party, action: string, choices: Choice[]): string {
  const usual = prospectOf(party, { action });
  if (!choices.length && isRefusal(usual)) return party.battle.explain(usual);
  const need = needOf(party, action);
  return isViewed(party) && need !== "nothing" ? t(`DOMINOES.ghosts.advice.${need}`) : "";
}

function armedContext(party: Party, action: string): Armed | undefined {
  const quote = quoteFor(party, { action });
  const offer = offerOf(party, action);
  if (!offer || isRefusal(quote)) return undefined;
  const choices = choicesFor(party, quote, action);
  return { ...offer, choices, advice: adviceFor(party, action, choices) };
}

/** For `orders/bar/actions`. */
export interface ManeuversContext {
  likely?: Offer[];
  armed?: Armed;
  /** Why no action is on offer, in the party's own bound. */
  halted?: string;
  /** The commands that a click selects whole. */
  wholeCommands?: Named[];
}

/** With a party, its own command if that has more units. Without one, the first few. */
function wholeCommands({ view }: Battle, party: Party | undefined): Named[] {
  const idle = view.units.filter(
    (unit) => unit.side === view.side && mayCommand(view, unit) && !party?.units.includes(unit),
  );
  const ids = new Set(idle.flatMap(({ command, artillery }) => (party && artillery ? [] : command)));
  const wanted = [...ids].filter((id) => !party || id === party.units[0]?.command);
  return wanted.slice(0, MOST_OFFERS).map((id) => ({ id, name: formationName(view, id) }));
}

function haltedBy(party: Party): string | undefined {
  const quote = quoteFor(party, { action: MOVE });
  return party.units[0]?.side === party.battle.view.side && isRefusal(quote) ? party.battle.explain(quote) : undefined;
}

export function maneuversContext(battle: Battle, party?: Party, action?: string): ManeuversContext {
  const armed = party && action ? armedContext(party, action) : undefined;
  if (armed) return { armed };
  const likely = party ? offersFor(party) : [];
  const halted = party && !likely.length ? haltedBy(party) : undefined;
  return { likely, halted, wholeCommands: hasBound(battle) ? wholeCommands(battle, party) : [] };
}
