import type { Person } from "../../rules/game.ts";
import type { OrdersEvent, StoredEvent } from "../../rules/orders/events.ts";
import { eventsFor, isSecret } from "../../rules/orders/secrets.ts";
import type { OrdersState } from "../../rules/orders/state.ts";
import { view as viewOf, type OrdersView } from "../../rules/orders/view.ts";
import type { StoredName } from "../names.ts";
import { outcomeContext } from "../outcome.ts";
import { battleReport, type Chapter, type Press } from "../report.ts";
import { t } from "../text.ts";
import { outcomeOf } from "./outcome.ts";
import type { Line, TaskContext } from "./phrases.ts";
import { headline, knownUnitName, lineOf, orderContext } from "./words.ts";

/** For `orders/report`. */
interface Section {
  /** The deployment has none. */
  heading: Line | null;
  rows: (Line & { who?: StoredName; order?: TaskContext[] })[];
}

const PARTIALS = ["orders/attempt", "orders/order"];

/** A bound in which no unit has tried anything has only begun. Whatever else happened in it still counts. */
function withoutBegunBound(events: OrdersEvent[]): OrdersEvent[] {
  const start = events.findLastIndex(({ type }) => type === "bound");
  const played = events.slice(start).some((event) => event.type === "attempt" && !isSecret(event));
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
    if (event.type === "bound") sections.push({ heading: line, rows: [] });
    else sections.at(-1)?.rows.push({ ...line, who, order });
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

  async function chapterOf(section: Section): Promise<Chapter> {
    const title = section.heading?.text ?? t("DOMINOES.orders.card.deployment");
    const told = section.heading ?? section.rows.length;
    return { title, parts: told ? [await press.render("orders/report", section, PARTIALS)] : [] };
  }

  const outcome = outcomeOf(view, events, (id) => ({ name: knownUnitName(view, id) }));
  const battle = {
    title: view.over ? headline(view) : t("DOMINOES.orders.goesOn"),
    outcome: outcomeContext(outcome),
    chapters: await Promise.all(sectionsOf(events, view).map(chapterOf)),
  };
  return battleReport(battle, press);
}
