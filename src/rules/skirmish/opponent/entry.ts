import type { Work } from "../../geometry/flood.ts";
import { placeOf } from "../../geometry/map.ts";
import { blocked } from "../../geometry/walls.ts";
import type { Battlefield } from "../battlefield.ts";
import type { Command } from "../commands.ts";
import { Tactics } from "../tactics.ts";
import type { SideView, View } from "../view.ts";
import { zonesOf } from "../zones.ts";
import { ownJob, shareOut } from "./jobs.ts";
import { Situation, type Piece } from "./situation.ts";
import { isTaken, rate, type Option } from "./spots.ts";

/** The map without the figures to be placed, and without the enemies that only they can see. */
function settledField(view: View, field: Battlefield, side: SideView, placing: Set<string>): Battlefield {
  const standing = view.figures.flatMap(({ id, side, living }) => {
    const base = field.bases[id];
    return base && living && !placing.has(id) ? [{ id, side, base }] : [];
  });
  const eyes = standing.filter((each) => each.side === side.id);
  const known = standing.filter(
    ({ base }) => !view.map?.veiled || eyes.some((eye) => !blocked(eye.base, base, field.terrain.screens)),
  );
  return { ...field, bases: Object.fromEntries(known.map(({ id, base }) => [id, base])) };
}

function optionsOf(situation: Situation, piece: Piece): Option[] {
  const { lattice } = situation.routesOf(piece);
  const spots = zonesOf(piece.figure, situation.field.terrain.areas).flatMap((zone) => [...lattice.inside(zone)]);
  return spots.filter((spot) => lattice.hasRoom(spot)).map((spot) => ({ spot, cost: 0 }));
}

/** Puts a figure among the side's friends, on the best free spot of its zones. Null if there is none. */
function* bringOn(situation: Situation, waiting: Piece): Work<Piece | null> {
  const { lattice } = situation.routesOf(waiting);
  const at = (spot: number): Piece => ({ ...waiting, base: { ...waiting.base, ...lattice.point(spot) } });
  const options = optionsOf(situation, waiting).filter(({ spot }) => !isTaken(situation, waiting, at(spot).base));
  const [first] = options;
  if (!first) return null;
  const piece = at(first.spot);
  const job = (yield* shareOut(situation, [...situation.friends, piece])).get(piece) ?? ownJob(situation, piece);
  const [best = first] = yield* rate(situation, new Tactics(situation.view), piece, job, options);
  const placed = at(best.spot);
  situation.friends.push(placed);
  return placed;
}

/**
 * The next figure to put in its zone, or else the word that the side is ready. The plan does not depend on where those
 * figures stand now, so it is the same at every step, and comes to an end.
 */
export function* place(view: View, field: Battlefield, side: SideView): Work<Command> {
  const { turn } = view;
  const figures = view.figures.filter((figure) => figure.side === side.id && view.placing?.figures.includes(figure.id));
  const situation = new Situation(view, settledField(view, field, side, new Set(figures.map(({ id }) => id))), side);
  for (const figure of figures) {
    const base = field.bases[figure.id];
    const placed = base && (yield* bringOn(situation, situation.pieceOf(figure, base)));
    const to = placed && placeOf(placed.base);
    const isThere = to?.x === figure.place?.x && to?.y === figure.place?.y;
    if (to && !isThere) return { do: "deploy", turn, figure: figure.id, place: to };
  }
  return { do: "ready", turn, side: side.id };
}
