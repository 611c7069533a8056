import { t } from "../../foundry/text.ts";
import { drawPicture, inTheFight } from "../../rules/records/drawing/draw.ts";
import type { Theme } from "../../rules/records/drawing/palette.ts";
import type { DrawnPiece, Picture, Shot, Turn } from "../../rules/records/picture.ts";
import type { Playback } from "./playback.ts";

/** Milliseconds at normal speed. */
const WALK = 500;
const FLIP = 300;

function themeOf(element: Element): Theme {
  return element.closest(".theme-light, .theme-dark")?.matches(".theme-light") ? "light" : "dark";
}

function animate(map: HTMLElement, speed: number): void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const piece of map.querySelectorAll<SVGElement>("[data-trail]")) {
    const offsets = [...(piece.dataset.trail?.split(",") ?? []), "0 0"];
    const stops = offsets.map((offset) => ({ translate: offset.replace(/\S+/g, "$&px") }));
    piece.animate(stops, { duration: WALK / speed, easing: "ease-in-out" });
  }
  for (const tile of map.querySelectorAll("[data-tile]")) tile.animate({ scale: ["1 0", "1 1"] }, FLIP / speed);
}

/** Draws a film's shots at the size of the element that holds them. */
export class MapView {
  /** Crops to the pieces that a shot is about. */
  closeUp = false;
  #shown?: Shot;
  #framed?: { turn: Turn; pieces: DrawnPiece[] };

  /** The camera stands still for a whole turn, so that what moves is the pieces. */
  #frameOf(turn: Turn, picture: Picture): DrawnPiece[] {
    const lit = picture.pieces.filter((piece) => piece.lit);
    if (this.closeUp && lit.length) return lit;
    if (this.#framed?.turn !== turn) this.#framed = { turn, pieces: inTheFight(turn.picture()) };
    const { pieces } = this.#framed;
    return pieces.length ? [...pieces, ...lit] : picture.pieces;
  }

  draw(map: HTMLElement, { film, shot, turn, at, speed }: Playback): void {
    const { clientWidth: width, clientHeight: height } = map;
    if (!width || !height) return;
    const picture = shot.picture();
    const title = t("DOMINOES.replay.map", { turn: turn.title });
    const frame = this.#frameOf(turn, picture);
    const overview = turn.number === 0 && !this.closeUp;
    map.innerHTML = drawPicture(picture, { width, height, theme: themeOf(map), title, frame, overview });
    if (this.#shown && this.#shown === film.shots[at - 1]) animate(map, speed);
    this.#shown = shot;
  }
}
