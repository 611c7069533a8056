import { require } from "../decision.ts";
import { LIMITS } from "../limits.ts";
import { setOrDelete } from "../optional.ts";
import { before } from "./editing.ts";
import type { StoredEvent } from "./events.ts";
import { rollCall } from "./secrets.ts";
import { MOST_FORMER, type Enlistment, type Formation, type OrdersState, type PublicUnit } from "./state.ts";
import type { StepTo } from "./steps.ts";
import { isSame, unlessEmpty } from "./values.ts";

type Muster = StepTo<"muster">;
type Troops = Pick<OrdersState, "units" | "commands">;

export function basesOf(units: Pick<Enlistment, "bases">[]): Set<string> {
  return new Set(units.flatMap(({ bases }) => bases));
}

function enlisted(known: PublicUnit | undefined, enlistment: Enlistment, fallen: string[]): PublicUnit {
  const fresh = { engaged: false, grounds: { why: "clear" }, done: 0 } as const;
  const unit: PublicUnit = { ...(known ?? fresh), ...enlistment };
  if (known?.given === enlistment.name) unit.name = known.name;
  else delete unit.given;
  for (const key of ["nameless", "artillery", "type", "attack", "defense", "general"] as const) {
    setOrDelete(unit, key, enlistment[key]);
  }
  // A base that has fallen stays so, whichever unit it is put in.
  setOrDelete(
    unit,
    "fallen",
    fallen.filter((id) => unit.bases.includes(id)),
  );
  return unit;
}

function unitsAfter(earlier: PublicUnit[], { units, remove, sequence = [] }: Muster): PublicUnit[] {
  const all = new Map(earlier.map((unit) => [unit.id, unit]));
  const fallen = earlier.flatMap((unit) => unit.fallen ?? []);
  for (const id of remove) all.delete(id);
  for (const enlistment of units) all.set(enlistment.id, enlisted(all.get(enlistment.id), enlistment, fallen));
  require(all.size <= LIMITS.figures, "DOMINOES.orders.refusal.tooMany", { most: LIMITS.figures });
  return [...new Set([...sequence, ...all.keys()])].flatMap((id) => all.get(id) ?? []);
}

/** A formation that has no units is dropped, and one that a record does not name goes by its id. */
function formationsAfter(earlier: Formation[], units: PublicUnit[], { commands = [], active }: Muster): Formation[] {
  const all = new Map(earlier.map((formation) => [formation.id, formation]));
  const unnamed = units.map(({ command, side }) => ({ id: command, name: command, side }));
  for (const named of [...commands, ...unnamed]) {
    if (!all.has(named.id)) all.set(named.id, { ...named, pips: 0 });
  }
  const staffed = new Set(units.map(({ command }) => command));
  return [...all.values()]
    .filter(({ id }) => staffed.has(id))
    .map(({ active: wasActive, ...rest }) => (active.includes(rest.id) ? { ...rest, active: true } : rest));
}

export function troopsAfter(earlier: Troops, step: Muster): Troops {
  const units = unitsAfter(earlier.units, step);
  return { units, commands: formationsAfter(earlier.commands, units, step) };
}

/** Regrouping the same bases is neither a coming nor a going. */
function comingsAndGoings(earlier: PublicUnit[], later: PublicUnit[]): StoredEvent[] {
  const [had, has] = [basesOf(earlier), basesOf(later)];
  const staying = new Set(later.map(({ id }) => id));
  const events: StoredEvent[] = [];
  for (const { id: unit, name, bases, lost } of earlier) {
    if (!lost && !staying.has(unit) && !bases.some((id) => has.has(id))) events.push({ type: "removed", unit, name });
  }
  for (const { id: unit, name, bases } of later) {
    const added = bases.filter((id) => !had.has(id)).length;
    if (added) events.push({ type: added === bases.length ? "joined" : "reinforced", unit, name });
  }
  return events;
}

function formerAfter(earlier: OrdersState, later: Troops): OrdersState["former"] {
  const present = new Set(rollCall(later).map(({ id }) => id));
  const former = [...(earlier.former ?? []), ...rollCall(earlier)].filter(({ id }) => !present.has(id));
  return unlessEmpty(former.slice(-MOST_FORMER));
}

function dismissedAfter(earlier: OrdersState, later: Troops): OrdersState["dismissed"] {
  const present = basesOf(later.units);
  const dismissed = [...(earlier.dismissed ?? []), ...basesOf(earlier.units)].filter((id) => !present.has(id));
  return unlessEmpty(dismissed.slice(-LIMITS.figures));
}

/** In play a unit never changes sides. In a record it may, when its side was not known before. */
function secretAfter(earlier: OrdersState, later: Troops, { remove }: Muster): OrdersState["secret"] {
  const byUnit = new Map(Object.values(earlier.secret).flatMap((ofSide) => Object.entries(ofSide)));
  for (const id of remove) byUnit.delete(id);
  const secret: OrdersState["secret"] = {};
  for (const { id, side } of later.units) {
    const secrets = byUnit.get(id);
    if (secrets) (secret[side] ??= {})[id] = secrets;
  }
  return secret;
}

/** Every unit may be concerned, so the new lists are made from the plain state, and set where they differ. */
export function applyMuster(state: OrdersState, step: Muster): StoredEvent[] {
  const earlier = before(state);
  const later = troopsAfter(earlier, step);
  const update = <Key extends keyof OrdersState>(key: Key, value: OrdersState[Key]): void => {
    if (isSame(earlier[key], value)) return;
    if (value) state[key] = value;
    else setOrDelete(state, key, undefined);
  };
  update("units", later.units);
  update("commands", later.commands);
  update("former", formerAfter(earlier, later));
  update("dismissed", dismissedAfter(earlier, later));
  update("secret", secretAfter(earlier, later, step));
  return comingsAndGoings(earlier.units, later.units);
}
