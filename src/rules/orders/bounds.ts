import { refuse, type Context, type Refusal, type UndoKind } from "../game.ts";
import { below, pickOne, type Random } from "../random.ts";
import { mayActFor, type Side } from "../side.ts";
import { ends, turned } from "../tiles/tile.ts";
import { twoDiceBag } from "../tiles/two-dice.ts";
import { startBound } from "./attempts.ts";
import type { CommandTo } from "./commands.ts";
import type { Draft } from "./events.ts";
import { isHiddenFrom } from "./secrets.ts";
import { byId, type Command, type Draw, type OrdersState } from "./state.ts";
import type { OrdersWorld } from "./world.ts";

/** Each tile goes straight back, so that every command's near end is exactly a d6 of its own. */
function draw(source: "tile" | "die", random: Random): Draw {
  if (source === "die") return { pips: below(6, random) + 1 };
  const picked = pickOne(twoDiceBag(6), random);
  const tile = random() < 0.5 ? picked : turned(picked);
  return { pips: ends(tile)[0], tile };
}

/** The side whose bound comes next. One with no units left is passed over. */
export function nextSide({ sides, side, units }: OrdersState): Side | undefined {
  const after = sides.findIndex(({ id }) => id === side) + 1;
  return [...sides.slice(after), ...sides.slice(0, after)].find(({ id }) =>
    units.some((unit) => unit.side === id && !unit.lost),
  );
}

/** Makes a base the tracker's current combatant, unless it has had its go in this round. */
export function stepTracker(state: OrdersState, bases: string[], world: OrdersWorld): void {
  const base = bases.find((id) => world.bases.has(id));
  if (base && !state.acted.includes(base)) state.acted.push(base);
}

export function nextBound(
  { state, events, steps }: Draft,
  command: CommandTo<"bound">,
  { by, random, world }: Context<OrdersWorld>,
): UndoKind | Refusal {
  if (command.bound !== state.bound) return refuse("DOMINOES.orders.refusal.stale");
  if (!by.gm && (command.side || !state.side)) return refuse("DOMINOES.orders.refusal.gmOnly");
  if (!mayActFor(byId(state.sides, state.side), by)) return refuse("DOMINOES.orders.refusal.notYourBound");
  const due = nextSide(state);
  const side = command.side ? byId(state.sides, command.side) : due;
  const units = state.units.filter((unit) => unit.side === side?.id && !unit.lost);
  if (!side || !units.length) return refuse("DOMINOES.orders.refusal.noUnits");

  if (!state.side || state.sides.indexOf(side) <= state.sides.findIndex(({ id }) => id === state.side)) {
    state.round++;
    state.acted = [];
  }
  state.bound++;
  state.side = side.id;
  stepTracker(
    state,
    units.flatMap(({ bases }) => bases),
    world,
  );

  const source = state.options.pips;
  const commands = state.commands.filter((each) => each.side === side.id);
  const standing = commands.filter(({ id }) => units.some((unit) => unit.command === id));
  const draws =
    source === "typed"
      ? []
      : standing.map(({ id, name, kept }) => ({ command: id, name, ...(kept?.shift() ?? draw(source, random)) }));
  const pips = new Map(commands.map(({ id }) => [id, draws.find((each) => each.command === id)?.pips ?? 0]));
  startBound(state, pips);
  if (source === "typed") for (const each of standing) each.awaited = true;

  steps.push({ do: "bound", pips: Object.fromEntries(pips) });
  events.push({ type: "bound", round: state.round, side: side.id, overruled: side !== due, draws });
  return draws.length ? "seen" : "open";
}

/** What is typed for a bound is a die's throw. The GM's overruling can add a second die's worth. */
export function mostPips({ awaited }: Command): number {
  return awaited ? 6 : 12;
}

/** A general types the pips that the command is waiting for. Any other change is the GM's overruling. */
export function setPips(
  { state, events, steps }: Draft,
  { command: id, bound, was, pips }: CommandTo<"pips">,
  { by }: Context<OrdersWorld>,
): UndoKind | Refusal {
  const command = byId(state.commands, id);
  if (!command || isHiddenFrom(state, id, by)) return refuse("DOMINOES.orders.refusal.unknownCommand", { command: id });
  if (!mayActFor(byId(state.sides, command.side), by)) return refuse("DOMINOES.orders.refusal.notYours");
  const overruled = !command.awaited;
  if (overruled && !by.gm) return refuse("DOMINOES.orders.refusal.gmOnly");
  const most = mostPips(command);
  if (!Number.isInteger(pips) || pips < 0 || pips > most) return refuse("DOMINOES.orders.refusal.badPips", { most });
  if (bound !== state.bound || was !== command.pips || (overruled && pips === was)) {
    return refuse("DOMINOES.orders.refusal.stale");
  }
  command.pips = pips;
  delete command.awaited;
  steps.push({ do: "pips", command: id, pips });
  events.push({ type: "pips", command: id, name: command.name, pips, overruled });
  return "open";
}
