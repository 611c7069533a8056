import type { DrawnPiece, Picture } from "../picture.ts";
import { drawAimedTile, drawHead, drawShaft, drawSidewaysTiles } from "./aims.ts";
import { drawArea, drawAreaLabel, groundOf } from "./areas.ts";
import { boxOf, Camera, overlap } from "./camera.ts";
import { drawGround, drawRuler, rulerBox } from "./ground.ts";
import { drawLabel, FONT_SIZE } from "./labels.ts";
import { tag } from "./markup.ts";
import { PALETTES, type Palette, type Theme } from "./palette.ts";
import { drawHalo, drawPiece, drawTrail } from "./pieces.ts";
import { Room } from "./room.ts";

export interface DrawingOptions {
  /** In pixels. Names and tiles have one size in any drawing, so it should be shown at this size. */
  width?: number;
  height?: number;
  theme?: Theme;
  /** What a screen reader calls it. */
  title?: string;
  /** The pieces to crop to, if not those of the picture that are still in the fight. */
  frame?: DrawnPiece[];
  /** Stands back far enough to show the objectives too. */
  overview?: boolean;
}

/** If a picture is about more pieces than this, a ring and a pointer for each would single out none. */
const FEW = 8;

/** Those who fell in earlier turns are no reason to stand further back. */
export function inTheFight({ pieces }: Picture): DrawnPiece[] {
  const fighting = pieces.filter(({ state, lit }) => state !== "out" || lit);
  return fighting.length ? fighting : pieces;
}

/** The picture in the drawing's pixels, without the pieces that are out of view. */
function projected({ map, objectives, pieces, aims }: Picture, camera: Camera): Picture {
  const moved = pieces.map((piece) => ({
    ...piece,
    place: camera.place(piece.faces ? piece.place : { ...piece.place, rotation: 0 }),
    trail: piece.trail?.map((point) => camera.point(point)),
  }));
  return {
    map,
    objectives,
    pieces: moved.filter(({ place }) => overlap(boxOf(place), camera.view)),
    aims: aims.map((aim) => ({ ...aim, from: camera.place(aim.from), to: camera.place(aim.to) })),
  };
}

/** Room goes first to what the picture is about: its names, and then its tiles. */
function drawCaptions({ pieces, aims, objectives = [] }: Picture, camera: Camera, palette: Palette): string {
  const room = new Room(
    camera.view,
    pieces.map(({ place }) => boxOf(place)),
    rulerBox(camera),
  );
  const lit = pieces.filter((piece) => piece.lit);
  const isNeeded = (piece: DrawnPiece): boolean =>
    piece.lit && (piece.faces || lit.length <= FEW || piece.state === "out");
  const label = (piece: DrawnPiece): string => drawLabel(piece, room, palette, isNeeded(piece));
  const names = [...lit.filter(({ note }) => note), ...lit.filter(({ note }) => !note)].map(label);
  const tiles = [
    ...aims.filter((aim) => aim.lit).map((aim) => drawAimedTile(aim, room, lit.length > FEW)),
    ...lit.map((piece) => drawSidewaysTiles(piece, room)),
  ];
  const places = objectives.map((objective) => drawAreaLabel(objective, camera, room));
  const others = pieces.filter((piece) => !piece.lit && piece.state !== "out").map(label);
  const outlined = { stroke: palette.ground, "stroke-width": 3, "paint-order": "stroke" };
  const lettering = { "text-anchor": "middle", fill: palette.ink, ...outlined };
  return tiles.join("") + tag("g", lettering, [...places, ...others, ...names].join(""));
}

/** A picture as an SVG that needs nothing else, cropped to where the fight is. */
export function drawPicture(picture: Picture, options: DrawingOptions = {}): string {
  const { width = 720, height = 480, theme = "light", title, frame = inTheFight(picture) } = options;
  const palette = PALETTES[theme];
  const ground = options.overview ? picture.objectives?.map(({ area }) => groundOf(area)) : [];
  const camera = new Camera(frame, { width, height }, picture.map, ground);
  const seen = projected(picture, camera);
  const { map, objectives = [], pieces, aims } = seen;
  const lit = pieces.filter((piece) => piece.lit);
  const fallenFirst = pieces.toSorted((one, other) => Number(other.state === "out") - Number(one.state === "out"));
  const litLast = aims.toSorted((one, other) => Number(one.lit) - Number(other.lit));
  const layers = [
    drawGround(map, camera, palette),
    ...objectives.map((area) => drawArea(area, camera, palette)),
    ...(lit.length <= FEW && lit.length < pieces.length ? lit.map(drawHalo) : []),
    ...pieces.map((piece) => drawTrail(piece, palette)),
    ...litLast.map((aim) => drawShaft(aim, palette)),
    ...fallenFirst.map((piece) => drawPiece(piece, palette)),
    ...litLast.map((aim) => drawHead(aim, palette)),
    drawCaptions(seen, camera, palette),
    map ? drawRuler(map, camera, palette) : "",
  ];
  const sheet = { xmlns: "http://www.w3.org/2000/svg", viewBox: `0 0 ${width} ${height}`, width, height };
  const pen = { "stroke-linecap": "round", "stroke-linejoin": "round" };
  const font = { "font-family": "Signika, Arial, sans-serif", "font-size": FONT_SIZE };
  return tag("svg", { ...sheet, role: "img", "aria-label": title, ...pen, ...font }, layers.join(""));
}
