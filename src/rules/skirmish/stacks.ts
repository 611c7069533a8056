import { copies, withoutTiles } from "../fight/sets.ts";
import type { StackPlace, StackPlan } from "../game.ts";
import type { Tile } from "../tiles/tile.ts";
import { deckOf } from "./options.ts";
import { faceDownTiles, handOf } from "./secrets.ts";
import type { Army, State } from "./state.ts";
import type { View } from "./view.ts";

export function handKey(side: string): string {
  return `hand-${side}`;
}

function laidKey(side: string): string {
  return `laid-${side}`;
}

/** Only the number of a side's secret tiles is read, so stand-ins give the same places. */
function placesOf(state: State, { id, name, users }: Army): StackPlace[] {
  const held = { name, holders: users, open: false, tiles: [] };
  const laid = state.figures.flatMap((figure) => (figure.side === id ? faceDownTiles(state, figure) : []));
  const places: StackPlace[] = [
    { key: laidKey(id), type: "pile", label: "DOMINOES.skirmish.stack.laid", ...held, blanks: laid.length },
  ];
  if (state.options.preview !== "hand") return places;
  const blanks = handOf(state, id).length;
  return [...places, { key: handKey(id), type: "hand", label: "DOMINOES.skirmish.stack.hand", ...held, blanks }];
}

export function stacksOf(state: State): StackPlan {
  const { sides, figures, options, sets } = state;
  const tiles = figures.flatMap((figure) => figure.tiles ?? []);
  const label = "DOMINOES.skirmish.stack.table";
  const table: StackPlace = { key: "table", type: "pile", label, holders: [], open: true, tiles };
  const unseen = withoutTiles(copies(deckOf(options), sets), tiles);
  if (options.preview === "none") return { boneyard: unseen, places: [table] };
  // The boneyard's faces would tell which tiles are held. It stays blank between peeks, to spare rewriting it.
  const places = sides.flatMap((side) => placesOf(state, side));
  const held = places.reduce((sum, { blanks = 0 }) => sum + blanks, 0);
  return { boneyard: [], blanks: unseen.length - held, places: [table, ...places] };
}

export function blankFaces({ sides, figures }: View, place: string): Tile[] {
  const holder = sides.find(({ id }) => handKey(id) === place);
  if (holder) return holder.hand;
  return figures
    .filter(({ side }) => laidKey(side) === place)
    .flatMap(({ aims, sideways, kept }) => [...aims, ...sideways, ...kept])
    .flatMap(({ tile, faceUp }) => (tile && !faceUp ? [tile] : []));
}
