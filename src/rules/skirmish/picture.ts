import type { Point } from "../geometry/base.ts";
import type { Audience, DrawnAim, DrawnArea, DrawnPiece, Picture, Tally } from "../records/picture.ts";
import { liveryOf, mapFor } from "../records/scenery.ts";
import { IndexedState } from "./indexed-state.ts";
import { holdingOf, scoresOf } from "./scores.ts";
import { resultNow, type Figure, type State } from "./state.ts";
import { objectiveName, resultWord, type Cast } from "./telling.ts";

/** A hidden figure counts only once it has been killed. */
export function talliesOf({ state, sees }: Cast): Tally[] {
  const scores = state.mission && scoresOf(state);
  return state.sides.map(({ id, name, color }, seat) => {
    const present = state.figures.filter(({ side }) => side === id);
    const gone = state.removed?.filter(({ side, killed }) => side === id && killed) ?? [];
    const lost = present.filter(({ out }) => out === "killed").length + gone.length;
    const left = present.filter((figure) => figure.out !== "killed" && sees(figure.id)).length;
    return { name, color, seat, lost, total: lost + left, ...(scores && { score: scores[id] }) };
  });
}

/** What a picture dwells on. */
export interface Subject {
  lit(figure: string): boolean;
  trails: Map<string, Point[]>;
}

function stateOf({ out, doomed, pinned }: Figure): DrawnPiece["state"] {
  if (out === "killed" || out === "conceded" || doomed) return "out";
  return pinned ? "pinned" : "standing";
}

/** One that has just left is still drawn where it left. A reserve has no place until its side is ready. */
function isDrawn({ turn, placing }: State, { id, out, left, arrives = 0 }: Figure): boolean {
  if (arrives > turn || (arrives && placing?.includes(id))) return false;
  return out === "exited" || out === "fled" ? left === turn : true;
}

function noteOn(cast: Cast, figure: Figure): string | undefined {
  if (figure.out === "exited" || figure.out === "fled") return cast.say(`DOMINOES.skirmish.result.${figure.out}`);
  const result = resultNow(figure);
  return result && result !== "unhurt" ? resultWord(cast, result) : undefined;
}

function objectivesOf(cast: Cast): DrawnArea[] {
  const { state, say } = cast;
  const { options, map, sides } = state;
  if (!options.objectives?.length) return [];
  const game = new IndexedState(state);
  return options.objectives.flatMap((objective) => {
    const area = map?.areas?.find(({ id }) => id === objective.id);
    if (!area) return [];
    const { holders, contested } = holdingOf(game, objective);
    const holder = sides.find(({ id }) => id === holders[0]);
    const name = objectiveName(cast, objective.id);
    const side = contested ? say("DOMINOES.mission.contested") : holder?.name;
    const label = side ? say("DOMINOES.mission.labelHeld", { name, side }) : name;
    return { area, label, color: holder?.color };
  });
}

function pieceOf(cast: Cast, figure: Figure, { lit, trails }: Subject): DrawnPiece[] {
  const { id, place, tiles = [], aims = [] } = figure;
  if (!place || !isDrawn(cast.state, figure)) return [];
  const note = noteOn(cast, figure);
  const piece: DrawnPiece = {
    livery: liveryOf(cast.state.sides, figure.side),
    name: cast.name(id),
    note,
    place,
    faces: false,
    state: stateOf(figure),
    lit: lit(id) && (!figure.out || !!figure.result || !!note),
    trail: trails.get(id),
    tiles: tiles.slice(aims.length),
  };
  return [piece];
}

/** A figure's `tiles` are those that lie face up, so no secret is read here. */
export function pictureOf(cast: Cast, subject: Subject, audience: Audience): Picture {
  const { figures, sides, map } = cast.state;
  const seen = figures.filter(({ id }) => cast.sees(id));
  const places = new Map(seen.map(({ id, place }) => [id, place]));
  const aimsOf = ({ id, side, place: from, aims = [], tiles = [] }: Figure): DrawnAim[] =>
    aims.flatMap(({ target }, slot) => {
      const to = places.get(target);
      const lit = subject.lit(id) && subject.lit(target);
      return from && to ? { livery: liveryOf(sides, side), from, to, tile: tiles[slot], lit } : [];
    });
  const pieces = seen.flatMap((figure) => pieceOf(cast, figure, subject));
  return { map: mapFor(map, audience), objectives: objectivesOf(cast), pieces, aims: seen.flatMap(aimsOf) };
}
