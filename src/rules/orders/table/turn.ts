import type { Refusal } from "../../game.ts";
import type { OrdersCommand } from "../commands.ts";
import type { OrdersView } from "../view.ts";

/** No unit acts again once it is so. */
const SPENT = { engaged: true, done: 99 };

/** How a general is asked, and how the referee is. */
export interface Staff {
  think(view: OrdersView): Promise<OrdersCommand | null>;
  send(command: OrdersCommand): Promise<Refusal | null> | Refusal | null;
  /** Whether a refused maneuver is borne: its units then stand still, and the general thinks again. */
  forgiving: boolean;
}

/** The view with the units of a refused maneuver done for this bound, or null if that changes nothing. */
function withBalked(view: OrdersView, command: OrdersCommand): OrdersView | null {
  const named = command.do === "maneuver" ? command.units.map(({ unit }) => unit) : [];
  const balked = view.units.filter(({ id, done }) => named.includes(id) && done < SPENT.done);
  if (!balked.length) return null;
  return { ...view, units: view.units.map((unit) => (balked.includes(unit) ? { ...unit, ...SPENT } : unit)) };
}

/** Gets one command from a general carried out, and says whether it had any. An enemy that it cannot see may bar the way. */
export async function takeTurn(view: OrdersView, staff: Staff): Promise<boolean | Refusal> {
  const command = await staff.think(view);
  if (!command) return false;
  const refusal = await staff.send(command);
  if (!refusal) return true;
  const next = staff.forgiving && withBalked(view, command);
  return next ? takeTurn(next, staff) : refusal;
}
