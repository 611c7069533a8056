import { require } from "../decision.ts";
import type { Context, UndoKind } from "../game.ts";
import { below, pickOne, type Random } from "../random.ts";
import { mayActFor } from "../side.ts";
import { ends, turned, type Tile } from "../tiles/tile.ts";
import { twoDiceBag } from "../tiles/two-dice.ts";
import type { CommandTo } from "./commands.ts";
import { fightOut } from "./fight/fight-out.ts";
import { leadingBase, standingBases, type MapFacts } from "./map-facts.ts";
import { isHiddenFrom } from "./secrets.ts";
import { byId, nextSide, standingFormations, type Draw, type Formation, type OrdersState } from "./state.ts";
import type { OrdersDraft } from "./steps.ts";

/** Each tile goes straight back, so that every formation's near end is exactly a d6 of its own. */
function draw(source: "tile" | "die", random: Random): Draw {
  if (source === "die") return { pips: below(6, random) + 1 };
  const picked = pickOne(twoDiceBag(6), random);
  const tile = random() < 0.5 ? picked : turned(picked);
  return { pips: ends(tile)[0], tile };
}

function hasUnits({ units }: OrdersState, side: string | undefined): boolean {
  return units.some((unit) => unit.side === side && !unit.lost);
}

export function startBound(draft: OrdersDraft, named: string | undefined, context: Context<MapFacts>): UndoKind {
  const { state } = draft;
  const { random, world } = context;
  const side = named ?? nextSide(state)?.id;
  const units = state.units.filter((unit) => unit.side === side && !unit.lost);
  require(units.length, "DOMINOES.orders.refusal.noUnits");

  const source = state.options.pips;
  const isOfSide = (formation: Formation): boolean => formation.side === side;
  const pips = Object.fromEntries(state.commands.filter(isOfSide).map(({ id }) => [id, 0]));
  let tiles: Record<string, Tile> | undefined;
  if (source !== "typed") {
    for (const { id, kept } of standingFormations(state).filter(isOfSide)) {
      const drawn = kept?.[0] ?? draw(source, random);
      pips[id] = drawn.pips;
      if (drawn.tile) tiles = { ...tiles, [id]: drawn.tile };
    }
  }
  const bases = units.flatMap((unit) => standingBases(unit, world));
  draft.take({ do: "bound", pips, side, tiles, base: leadingBase(bases, world) });
  return source === "typed" ? "open" : "seen";
}

/** Ends the bound, with its fight if the battle has them, and starts the next unless that fight was the last. */
export function nextBound(draft: OrdersDraft, command: CommandTo<"bound">, context: Context<MapFacts>): UndoKind {
  const { state } = draft;
  const { by } = context;
  require(command.bound === state.bound, "DOMINOES.orders.refusal.stale");
  require(by.gm || (state.side && !command.side), "DOMINOES.orders.refusal.gmOnly");
  require(mayActFor(byId(state.sides, state.side), by), "DOMINOES.orders.refusal.notYourBound");
  if (!state.options.fights || !state.bound) return startBound(draft, command.side, context);

  const world = fightOut(draft, context.world, context.random);
  if (draft.state.over) return "seen";
  const hasFallen = hasUnits(state, command.side) && !hasUnits(draft.state, command.side);
  const undo = startBound(draft, hasFallen ? undefined : command.side, { ...context, world });
  return draft.state.fight?.fighters.length ? "seen" : undo;
}

/** What is typed for a bound is a die's throw. The GM's overruling can add a second die's worth. */
export function mostPips({ awaited }: Formation): number {
  return awaited ? 6 : 12;
}

/** A general types the pips that the formation is waiting for. Any other change is the GM's overruling. */
export function setPips(draft: OrdersDraft, command: CommandTo<"pips">, { by }: Context<MapFacts>): UndoKind {
  const { state } = draft;
  const { command: id, bound, was, pips } = command;
  const formation = byId(state.commands, id);
  require(formation && !isHiddenFrom(state, id, by), "DOMINOES.orders.refusal.unknownCommand", { command: id });
  require(mayActFor(byId(state.sides, formation.side), by), "DOMINOES.orders.refusal.notYours");
  require(formation.awaited || by.gm, "DOMINOES.orders.refusal.gmOnly");
  const most = mostPips(formation);
  require(Number.isInteger(pips) && pips >= 0 && pips <= most, "DOMINOES.orders.refusal.badPips", { most });
  require(bound === state.bound && was === formation.pips, "DOMINOES.orders.refusal.stale");
  require(formation.awaited || pips !== was, "DOMINOES.orders.refusal.stale");
  draft.take({ do: "pips", command: id, pips });
  return "open";
}
