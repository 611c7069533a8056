import type { Base, Point } from "../../rules/geometry/base.ts";
import { PAINT, type Look } from "../../rules/tiles/pips.ts";
import { ends, type Tile } from "../../rules/tiles/tile.ts";
import * as textures from "../canvas/textures.ts";
import { spanBetween, strip, toward, type Span } from "./bearings.ts";
import { weightOf, type Attention } from "./emphasis.ts";
import { HEAD, keyOf, type Layout, type Shot } from "./layout.ts";
import type { Marking } from "./marking.ts";
import type { Placed } from "./placing.ts";
import { Sprites } from "./sprites.ts";
import { turnOver } from "./turn-over.ts";

const SIGHT_COLOR = "#ff5a47";
/** In pixels of the screen, with their dark edges. */
const LINE = { plain: 4, mutual: 5.5, bold: 7.5, thread: 1.5 };
const SPARK = 19;
/** On a narrower tile, ten pips and more run together. */
const ROOM_FOR_MANY_PIPS = 28;

/** All that a drawing depends on, in pixels of the screen. */
export interface Picture {
  look: Look;
  layout: Layout;
  attention: Attention;
  /** Where the figures that are shown stand now, and where they stood when the layout was made. */
  bases: Map<string, Base>;
  laidAt: Map<string, Base>;
}

function square(center: Point, size: number, rotation = 0): Base {
  return { x: center.x, y: center.y, width: size, height: size, rotation, round: false };
}

/** Turns markings and their layout into sprites. */
export class FigurePainter {
  readonly #sprites: Sprites;
  readonly #faces = new WeakMap<PIXI.Sprite, { tile: Tile | null; numbered: boolean }>();

  constructor(container: PIXI.Container) {
    this.#sprites = new Sprites(container);
  }

  paintAll(markings: Map<string, Marking>, picture: Picture): void {
    this.#sprites.redraw(() => {
      for (const [id, marking] of markings) this.paint(id, marking, picture);
    });
  }

  paint(id: string, marking: Marking, picture: Picture): void {
    const [base, laidAt] = [picture.bases.get(id), picture.laidAt.get(id)];
    if (!base || !laidAt) return;
    const { layout, attention, look } = picture;
    const { color, label, aims, sideways } = marking;
    /** A figure that walks carries its things along. */
    const carry = (key: string, { box, stray }: Placed, alpha = 1): Base => {
      const carried = { ...box, x: box.x + base.x - laidAt.x, y: box.y + base.y - laidAt.y };
      if (stray) this.#thread(key, base, carried, alpha);
      return carried;
    };
    this.#rings(id, marking, base);
    for (const [slot, tile] of [...aims.map((aim) => aim.tile), ...sideways].entries()) {
      const key = keyOf(id, slot);
      const [shot, place, note] = [layout.shots.get(key), layout.tiles.get(key), layout.labels.get(key)];
      const alpha = weightOf(attention, id, shot?.to).tile;
      if (shot) this.#shot(key, shot, color, picture);
      if (place) this.#tile(key, tile, carry(key, place, alpha), look, { color, alpha });
      if (!note) continue;
      const texture = textures.labelTexture(aims[slot]?.note ?? "");
      this.#sprites.put("labels", key, texture, carry(`${key} note`, note, alpha), { alpha });
    }
    for (const form of ["full", "brief"] as const) {
      const key = keyOf(id, form);
      const place = layout.labels.get(key);
      if (!label || !place) continue;
      this.#sprites.put("labels", key, textures.labelTexture(label[form], label.plate), carry(key, place));
    }
  }

  #rings(id: string, { ring, side, color, target }: Marking, base: Base): void {
    const grown = (share: number): Base => ({ ...base, width: base.width * share, height: base.height * share });
    if (ring)
      this.#sprites.put("rings", id, textures.ringTexture(ring, side), grown(textures.RING_SPAN), { tint: color });
    if (!target) return;
    const box = square(base, Math.min(base.width, base.height) * 1.3);
    this.#sprites.put("heads", keyOf(id, "sight"), textures.sightTexture(), box, { tint: SIGHT_COLOR }).name = "sight";
  }

  #thread(key: string, owner: Base, box: Base, alpha: number): void {
    const thread = strip(spanBetween(owner, box), LINE.thread);
    this.#sprites.put("lines", `${key} thread`, PIXI.Texture.WHITE, thread, { alpha });
  }

  #shot(key: string, shot: Shot, color: string, { bases, attention }: Picture): void {
    const [from, to] = [bases.get(shot.from), bases.get(shot.to)];
    if (!from || !to) return;
    const span = spanBetween(from, to);
    const { line: alpha, bold } = weightOf(attention, shot.from, shot.to);
    // Two that fire at each other have half of one line each.
    const own = { ...span, length: shot.mutual ? span.length / 2 : span.length };
    const usual = shot.mutual ? LINE.mutual : LINE.plain;
    const line = strip(own, bold ? LINE.bold : usual);
    this.#sprites.put("lines", key, textures.lineTexture(), line, { tint: color, alpha });
    if (!shot.mutual) return this.#arrow(key, shot, span, { color, alpha, bold });
    if (shot.from > shot.to) return;
    const spark = square(toward(own.start, own.direction, own.length), SPARK, own.direction);
    const back = weightOf(attention, shot.to, shot.from).line;
    this.#sprites.put("heads", key, textures.sparkTexture(), spark, { alpha: Math.max(alpha, back) });
  }

  /** A blow in a melee is a white arrowhead on the seam of the two bases. */
  #arrow(key: string, shot: Shot, span: Span, finish: { color: string; alpha: number; bold: boolean }): void {
    const { start, direction, length } = span;
    const ahead = shot.melee ? length / 2 : Math.max(length / 2, length - shot.setback - HEAD * 0.7);
    const box = square(toward(start, direction, ahead), HEAD * (finish.bold ? 1.5 : 1.2), direction);
    const tint = shot.melee ? "#fff" : finish.color;
    this.#sprites.put("heads", key, textures.arrowTexture(), box, { tint, alpha: finish.alpha });
  }

  #tile(
    key: string,
    tile: Tile | null,
    box: Base,
    look: Look,
    { color, alpha }: { color: string; alpha: number },
  ): void {
    const pips = tile ? ends(tile) : [];
    const crowded = box.width < ROOM_FOR_MANY_PIPS && pips.some((count) => count > 9);
    const numbered = look === "contrast" || crowded;
    const texture = tile && numbered ? textures.blankTexture(look) : textures.tileTexture(tile, look);
    const tint = !tile && look === "ivory" ? color : undefined;
    const sprite = this.#sprites.put("tiles", key, texture, box, { tint, alpha });
    const before = this.#faces.get(sprite);
    if (before?.tile !== tile || before.numbered !== numbered) {
      this.#faces.set(sprite, { tile, numbered });
      for (const child of sprite.removeChildren()) child.destroy();
      if (numbered) for (const [half, count] of pips.entries()) sprite.addChild(textures.numeral(count, half));
      if (tile && before?.tile === null) turnOver(sprite);
    }
    for (const child of sprite.children) Object.assign(child, { rotation: -sprite.rotation, tint: PAINT[look].ink });
  }
}
