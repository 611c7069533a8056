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
import { pale } from "./tints.ts";
import { turnOver } from "./turn-over.ts";

/** In pixels of the screen, with their dark edges. */
const LINE = { plain: 4, mutual: 5.5, bold: 7.5, thread: 1.5 };
/** The share of white in a side's color. */
const WHITE = { line: 0.3, back: 0.2, thin: 0.25, dashed: 0.8, thick: 1 };
/** Round a narrower figure it would be less than a pixel wide. */
const ROOM_FOR_THIN_RING = 19;
/** On a narrower tile, seven pips and more run together. */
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

/** An arrowhead, or the star of two aims that meet. In a melee it lies on the seam, small enough to spare both faces. */
function headOf({ melee, mutual, setback }: Shot, span: Span, figureWidth: number, bold: boolean): Base {
  const { start, direction, length } = span;
  const ranged = HEAD * (mutual || bold ? 1.5 : 1.2);
  const size = melee ? Math.min(2 * HEAD, figureWidth * (mutual ? 0.5 : 0.42)) : ranged;
  const ahead = melee || mutual ? length / 2 : Math.max(length / 2, length - setback - HEAD * 0.7);
  return square(toward(start, direction, ahead), size, direction);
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
    this.#ring(id, marking, base);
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

  #ring(id: string, { ring, side, color }: Marking, base: Base): void {
    if (!ring || (ring === "thin" && base.width < ROOM_FOR_THIN_RING)) return;
    const box = { ...base, width: base.width * textures.RING_SPAN, height: base.height * textures.RING_SPAN };
    this.#sprites.put("rings", id, textures.ringTexture(ring, side), box, { tint: pale(color, WHITE[ring]) });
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
    const tint = pale(color, WHITE.line);
    // Two that fire at each other have half of one line each.
    const own = shot.mutual ? { ...span, length: span.length / 2 } : span;
    const usual = shot.mutual ? LINE.mutual : LINE.plain;
    this.#sprites.put("lines", key, textures.lineTexture(), strip(own, bold ? LINE.bold : usual), { tint, alpha });

    const head = headOf(shot, span, Math.min(from.width, to.width), bold);
    if (!shot.mutual) {
      this.#sprites.put("heads", key, textures.arrowTexture(), head, { tint: shot.melee ? "#fff" : tint, alpha });
    } else if (shot.from < shot.to) {
      const reply = weightOf(attention, shot.to, shot.from).line;
      this.#sprites.put("heads", key, textures.sparkTexture(), head, { alpha: Math.max(alpha, reply) });
    }
  }

  #tile(
    key: string,
    tile: Tile | null,
    box: Base,
    look: Look,
    { color, alpha }: { color: string; alpha: number },
  ): void {
    const pips = tile ? ends(tile) : [];
    const crowded = box.width < ROOM_FOR_MANY_PIPS && pips.some((count) => count > 6);
    const numbered = look === "contrast" || crowded;
    const texture = tile && numbered ? textures.blankTexture(look) : textures.tileTexture(tile, look);
    const tint = !tile && look === "ivory" ? pale(color, WHITE.back) : undefined;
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
