import { require } from "../decision.ts";
import type { Context, Person } from "../game.ts";
import { mayActFor } from "../side.ts";
import type { CommandOf } from "./commands.ts";
import type { IndexedState } from "./indexed-state.ts";
import type { MapFacts } from "./map-facts.ts";
import { isFighting, mayPlay, seatedOwners } from "./party.ts";
import type { Figure } from "./state.ts";
import type { Deciding } from "./stepper.ts";
import { unplaced } from "./unplaced.ts";

export function requireSide(game: IndexedState, side: string, by: Person): void {
  require(mayActFor(game.side(side), by), "DOMINOES.skirmish.refusal.notYourSide", { side });
}

export function ownFigure(game: IndexedState, id: string, by: Person): Figure {
  const figure = game.figure(id);
  requireSide(game, figure.side, by);
  require(mayPlay(figure, game.side(figure.side), by), "DOMINOES.skirmish.refusal.notYourFigure", { figure: id });
  return figure;
}

function idsOf(figures: Figure[]): string[] {
  return figures.map(({ id }) => id);
}

/** It is a character, and a player of it is at the table. */
function isAttended(game: IndexedState, figure: Figure, world: MapFacts): boolean {
  return seatedOwners(figure, game.side(figure.side)).some((user) => world.isHere?.(user) ?? true);
}

/** Ruling: a party is ready when every player who is at the table, and has a character to place, has said so. */
export function ready(
  { game, take }: Deciding,
  { side: id }: CommandOf<"ready">,
  { by, world }: Context<MapFacts>,
): void {
  if (!id) {
    require(by.gm, "DOMINOES.skirmish.refusal.gmOnly");
    return take({ do: "ready" });
  }
  requireSide(game, id, by);
  const side = game.side(id);
  const waiting = unplaced(game)
    .map((each) => game.figure(each))
    .filter((figure) => figure.side === id);
  const isLast = waiting.every((figure) => mayPlay(figure, side, by) || !isAttended(game, figure, world));
  if (isLast) return take({ do: "ready", side: id });
  const own = waiting.filter((figure) => seatedOwners(figure, side).includes(by.id));
  require(own.length, "DOMINOES.skirmish.refusal.notReady", { side: id });
  take({ do: "ready", side: id, figures: idsOf(own) });
}

/** A player who shares a side with other players' characters holds for their own figures alone. */
export function hold({ game, take }: Deciding, { side: id, hold }: CommandOf<"hold">, by: Person): void {
  requireSide(game, id, by);
  game.requirePhase("action");
  const side = game.side(id);
  const unacted = game.figures.filter((figure) => figure.side === id && !figure.out && !figure.acted);
  const own = unacted.filter((figure) => mayPlay(figure, side, by));
  const changing = own.filter((figure) => hold !== !!figure.holding);
  const forWholeSide = hold ? own.length === unacted.length : side.holding;
  require(forWholeSide ? hold !== !!side.holding : changing.length, "DOMINOES.skirmish.refusal.noChange");
  take({ do: "hold", side: id, hold, ...(!forWholeSide && { figures: idsOf(changing) }) });
}

/** Ruling: a party concedes when every player who is at the table, and has a character in the fight, has offered to. */
export function concede({ game, take }: Deciding, id: string, { by, world }: Context<MapFacts>): void {
  requireSide(game, id, by);
  const side = game.side(id);
  const fighting = game.figures.filter((figure) => figure.side === id && isFighting(figure));
  const others = fighting.filter((figure) => !mayPlay(figure, side, by));
  if (!others.length) return take({ do: "concede", side: id });
  const own = fighting.filter((figure) => seatedOwners(figure, side).includes(by.id));
  require(own.length, "DOMINOES.skirmish.refusal.noCharacter");
  const agreed = others.every((figure) => figure.yielding || !isAttended(game, figure, world));
  take(agreed ? { do: "concede", side: id } : { do: "yield", side: id, figures: idsOf(own), yielding: true });
}

/** Takes back a player's offer to concede. The GM takes back all of a side's. */
export function fightOn({ game, take }: Deciding, id: string, by: Person): void {
  requireSide(game, id, by);
  const side = game.side(id);
  const own = game.figures.filter((figure) => figure.side === id && figure.yielding && mayPlay(figure, side, by));
  take({ do: "yield", side: id, figures: idsOf(own), yielding: false });
}
