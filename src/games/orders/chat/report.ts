import type { Entry } from "../../../referee/stored.ts";
import type { OrdersEvent } from "../../../rules/orders/events.ts";
import type { OrdersTypes } from "../../../rules/orders/game.ts";
import { eventsFor, isSecret } from "../../../rules/orders/secrets.ts";
import type { OrdersState } from "../../../rules/orders/state.ts";
import { ONLOOKER, view as viewOf, type OrdersView } from "../../../rules/orders/view.ts";
import { renderTemplate, t, templatePath } from "../../../foundry/text.ts";
import type { Line, TaskContext } from "../phrases.ts";
import { headline, lineOf, orderContext } from "../words.ts";

interface Section {
  /** The deployment has none. */
  heading: Line | null;
  rows: (Line & { order?: TaskContext[] })[];
}

/** For `orders/report`. */
interface ReportContext {
  title: string;
  bounds: Section[];
}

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
    if (event.type === "bound") sections.push({ heading: line, rows: [] });
    else sections.at(-1)?.rows.push({ ...line, order });
  }
  return sections;
}

/** Everyone can read a report, so one written before the end leaves out what the orders say. */
export async function reportOf(entries: Entry<OrdersTypes>[], state: OrdersState): Promise<string> {
  const view = viewOf(state, ONLOOKER);
  const events = withoutBegunBound(entries.flatMap((entry) => eventsFor(view, entry.events)));
  const title = view.over ? headline(view) : t("DOMINOES.orders.goesOn");
  await foundry.applications.handlebars.loadTemplates([templatePath("orders/order")]);
  return renderTemplate("orders/report", { title, bounds: sectionsOf(events, view) } satisfies ReportContext);
}
