// The steps of a mission that depend on the map.
import { require } from "../decision.ts";
import { isInside } from "../geometry/areas.ts";
import { isSamePlace, type Place } from "../geometry/map.ts";
import { setOrDelete } from "../optional.ts";
import type { CommandOf } from "./commands.ts";
import type { IndexedState } from "./indexed-state.ts";
import type { MapFacts } from "./map-facts.ts";
import type { Inside } from "./objective.ts";
import { requirePlaceable } from "./placing.ts";
import { comingTurn, reservesDue } from "./reserves.ts";
import type { Figure } from "./state.ts";
import type { Stepper } from "./stepper.ts";
import { isInZone, zonesOf } from "./zones.ts";
import { Entrance } from "./entrance.ts";

function whereIs(figure: Figure, facts: MapFacts): Place | undefined {
  return facts.placeOf?.(figure.id) ?? figure.place;
}

/** Who stands in each objective now, or nothing if nobody does. */
export function insideNow(game: IndexedState, facts: MapFacts): Inside | undefined {
  const { objectives = [] } = game.state.options;
  const areas = objectives.length ? facts.areas?.() : undefined;
  if (!areas) return undefined;
  const placed = game.figures.flatMap((figure) => {
    const place = !figure.out && whereIs(figure, facts);
    return place ? { id: figure.id, place } : [];
  });
  const inside: Inside = {};
  for (const objective of objectives) {
    const area = areas.find(({ id }) => id === objective.id);
    const ids = placed.filter(({ place }) => area && isInside(place, area)).map(({ id }) => id);
    setOrDelete(inside, objective.id, ids);
  }
  return Object.keys(inside).length ? inside : undefined;
}

function enter({ game, take }: Stepper, reserves: Figure[], facts: MapFacts): void {
  const areas = facts.areas?.() ?? [];
  const entering = new Set(reserves.map(({ id }) => id));
  const others = game.figures.filter(({ id, out }) => !out && !entering.has(id));
  const taken = others.flatMap((figure) => whereIs(figure, facts) ?? []);
  const entrance = new Entrance(taken, game.state.map?.grid);
  for (const figure of reserves) {
    const base = whereIs(figure, facts);
    if (!base) continue;
    const place = entrance.admit(base, zonesOf(figure, areas), facts.wallsFor?.(figure.id) ?? []);
    if (!isSamePlace(place, base)) take({ do: "deploy", figure: figure.id, place });
  }
}

/**
 * Begins the coming turn with a stage for placing, if anybody has a figure to place, and says whether it did. A side
 * that the module runs keeps the deployment that it was given.
 */
export function musterIfNeeded(stepper: Stepper, facts: MapFacts): boolean {
  const { game, take } = stepper;
  const reserves = reservesDue(game, comingTurn(game));
  const deploying = game.state.turn ? [] : game.figures.filter(({ out, side }) => !out && !game.side(side).auto);
  const areas = reserves.length || deploying.length ? facts.areas?.() : undefined;
  if (!areas) return false;
  const placeable = [...deploying, ...reserves].filter((each) => zonesOf(each, areas).length && whereIs(each, facts));
  if (!placeable.length) return false;
  take({ do: "muster", figures: placeable.map(({ id }) => id) });
  const entering = placeable.filter(({ arrives }) => arrives);
  enter(stepper, entering, facts);
  return true;
}

export function deployIn(stepper: Stepper, command: CommandOf<"deploy">, facts: MapFacts): void {
  const { game, take } = stepper;
  const { figure: id, place, force } = command;
  requirePlaceable(game, id);
  const figure = game.figure(id);
  const key = figure.arrives ? "DOMINOES.skirmish.refusal.outsideEntry" : "DOMINOES.skirmish.refusal.outsideDeploy";
  require(force || isInZone(place, zonesOf(figure, facts.areas?.() ?? [])), key, { figure: id });
  take({ do: "deploy", figure: id, place });
}
