import type { OrdersCommand } from "../commands.ts";
import type { MapFacts } from "../map-facts.ts";
import type { OrdersView } from "../view.ts";

export type General = (
  view: OrdersView,
  facts: MapFacts,
  side: string,
  pause?: () => Promise<void> | void,
) => Promise<OrdersCommand | null>;

export const general: General = async (view, _facts, side) =>
  view.side === side ? { do: "bound", bound: view.bound } : null;
