import type { Person } from "../../rules/game.ts";
import type { OrdersEvent, StoredEvent } from "../../rules/orders/events.ts";
import { eventsFor, isSecret } from "../../rules/orders/secrets.ts";
import type { OrdersState } from "../../rules/orders/state.ts";
import { view as viewOf, type OrdersView } from "../../rules/orders/view.ts";
import type { StoredName } from "../names.ts";
import { outcomeContext } from "../outcome.ts";
import { battleReport, type Chapter, type Press } from "../report.ts";
import { t } from "../text.ts";
import { fightData } from "./fight/card-data.ts";
import { fightCard } from "./fight/card.ts";
import { brokenSides, outcomeOf } from "./outcome.ts";
import { brokenText, type Line, type TaskContext } from "./phrases.ts";
import { headline, knownUnitName, lineOf, orderContext, type EventOf } from "./words.ts";

/** For `orders/report`. */
interface Section {
  /** The deployment has none. */
  heading: Line | null;
  rows: (Line & { who?: StoredName; order?: TaskContext[] })[];
  /** The fight that ended the bound, and how many rows came before it. */
  fight?: { event: EventOf<"fight">; after: number };
}

const PARTIALS = ["orders/attempt", "orders/order"];

function isPlay(event: OrdersEvent): boolean {
  if (event.type === "fight") return event.fighters.length > 0;
  return event.type === "attempt" && !isSecret(event);
}

/** A bound in which no unit has tried anything, or fought, has only begun. Whatever else happened in it still counts. */
function withoutBegunBound(events: OrdersEvent[]): OrdersEvent[] {
  const start = events.findLastIndex(({ type }) => type === "bound");
  const played = events.slice(start).some(isPlay);
  if (start < 0 || played) return events;
  return events.filter(({ type }, index) => index < start || (type !== "bound" && type !== "pips"));
}

function sectionsOf(events: OrdersEvent[], view: OrdersView): Section[] {
  const sections: Section[] = [{ heading: null, rows: [] }];
  for (const event of events) {
    const line = lineOf(view, event);
    if (!line) continue;
    const order = event.type === "attempt" ? orderContext(view, event.order) : undefined;
    const who = line.name === undefined ? undefined : { name: line.name };
    const open = sections.at(-1);
    if (event.type === "bound") sections.push({ heading: line, rows: [] });
    else if (event.type === "fight" && open) open.fight = { event, after: open.rows.length };
    else open?.rows.push({ ...line, who, order });
  }
  return sections;
}

/** A report that is written before the end has only the orders that `reader` may know. */
export async function reportOf(
  state: OrdersState,
  stored: StoredEvent[],
  reader: Person,
  press: Press,
): Promise<string> {
  const view = viewOf(state, reader);
  const events = withoutBegunBound(eventsFor(view, stored));

  function named(id: string): StoredName {
    const name = knownUnitName(view, id);
    return name === undefined ? { hidden: true } : { name };
  }

  function fightHtml(fight: EventOf<"fight">): Promise<string> {
    return press.render(fightCard.template, fightCard.context(fightData(fight, events, view, named), []));
  }

  async function rowsHtml(heading: Line | null, rows: Section["rows"]): Promise<string[]> {
    return heading || rows.length ? [await press.render("orders/report", { heading, rows }, PARTIALS)] : [];
  }

  async function chapterOf({ heading, rows, fight }: Section): Promise<Chapter> {
    const title = heading?.text ?? t("DOMINOES.orders.card.deployment");
    const parts = await rowsHtml(heading, rows.slice(0, fight?.after));
    if (fight) parts.push(await fightHtml(fight.event), ...(await rowsHtml(null, rows.slice(fight.after))));
    return { title, parts };
  }

  const outcome = outcomeOf(view, events, named);
  const battle = {
    title: view.over ? headline(view) : t("DOMINOES.orders.goesOn"),
    notes: brokenSides(view).map(brokenText),
    outcome: outcomeContext(outcome),
    chapters: await Promise.all(sectionsOf(events, view).map(chapterOf)),
  };
  return battleReport(battle, press);
}
