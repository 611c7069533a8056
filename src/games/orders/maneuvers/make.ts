import { isRefusal } from "../../../rules/game.ts";
import { maneuverCommand } from "../../../rules/orders/maneuvers/cost.ts";
import { act } from "../documents/battle.ts";
import { selectBases } from "../documents/march.ts";
import { arm, disarm, type Intent } from "./intent.ts";
import { isOnMap, needOf, quoteFor, selectedParty, type Party } from "./party.ts";
import { prospectOf } from "./prospect.ts";

/** An action that is refused stays armed, so that another goal or target can be picked. */
export async function makeManeuver(party: Party, intent: Intent): Promise<unknown> {
  const { battle } = party;
  const prospect = prospectOf(party, intent);
  if (isRefusal(prospect)) return battle.warn(prospect);
  const command = maneuverCommand(battle.view, { ...intent, units: prospect.units.map(({ id }) => id) });
  if (isRefusal(command)) return battle.warn(command);
  disarm();
  return battle.send(command);
}

/** Pays and rolls, and leaves the bases for the general to move. They are taken up, since that comes next. */
export async function actByHand(party: Party, action: string): Promise<unknown> {
  const { battle } = party;
  const quote = quoteFor(party, { action });
  if (isRefusal(quote)) return battle.warn(quote);
  disarm();
  for (const unit of quote.units) selectBases(battle, unit);
  return Promise.all(quote.units.map((unit) => act(battle, unit, action)));
}

/** Makes an action that needs neither goal nor target, and arms any other. */
export async function chooseAction(action: string): Promise<unknown> {
  const party = selectedParty();
  if (!party) return undefined;
  if (!isOnMap(party)) return actByHand(party, action);
  return needOf(party, action) === "nothing" ? makeManeuver(party, { action }) : arm(action);
}
