import type { Point } from "../../../rules/geometry/base.ts";
import { ends, type Tile } from "../../../rules/tiles/tile.ts";
import {
  arrowTexture,
  labelTexture,
  lineTexture,
  numeral,
  ringTexture,
  tileTexture,
} from "../../../ui/canvas/textures.ts";
import type { Marking } from "./markings.ts";

/** Lines lie under all tiles, and tiles under all labels. */
export interface Sheets {
  lines: PIXI.Container;
  tiles: PIXI.Container;
  labels: PIXI.Container;
}

/** Where a figure stands on the canvas, and its width and height there. */
export interface Spot {
  center: Point;
  w: number;
  h: number;
}

/** Gives nothing for a figure that this screen does not show. */
export type Locate = (figure: string) => Spot | undefined;

/** In grid spaces. */
const TILE_WIDTH = 0.38;
const LABEL_HEIGHT = 0.25;
const MELEE_COLOR = "#ff5a47";

/** How far the edge of a figure is from its center in a direction. */
function reach({ w, h }: Spot, angle: number): number {
  return 0.5 / Math.hypot(Math.cos(angle) / w, Math.sin(angle) / h);
}

function heading(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

/** Puts a sprite `ahead` of a point along a heading, and `aside` to its right. */
function position(sprite: PIXI.Sprite, from: Point, angle: number, ahead: number, aside = 0): void {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  sprite.position.set(from.x + cos * ahead - sin * aside, from.y + sin * ahead + cos * aside);
}

/** One figure's ring, label, aims and tiles on the canvas. */
export class Marks {
  readonly sprites: PIXI.Sprite[] = [];
  readonly tiles: PIXI.Sprite[] = [];
  readonly #ring?: PIXI.Sprite;
  readonly #label?: PIXI.Sprite;
  readonly #aims;
  readonly #sideways;

  constructor(
    readonly id: string,
    readonly marking: Marking,
    sheets: Sheets,
    private readonly size: number,
  ) {
    const { look, color, ring, label, aims, sideways } = marking;
    const add = (sheet: PIXI.Container, texture: PIXI.Texture, height: number, tint = "#fff"): PIXI.Sprite => {
      const sprite = sheet.addChild(Object.assign(new PIXI.Sprite(texture), { tint }));
      sprite.anchor.set(0.5);
      sprite.scale.set((height * size) / texture.height);
      this.sprites.push(sprite);
      if (sheet === sheets.tiles) this.tiles.push(sprite);
      return sprite;
    };
    const lay = (tile: Tile | null): PIXI.Sprite => {
      const sprite = add(sheets.tiles, tileTexture(tile, look), TILE_WIDTH * 2);
      if (tile && look === "contrast") sprite.addChild(...ends(tile).map(numeral));
      return sprite;
    };
    if (ring) this.#ring = add(sheets.lines, ringTexture(ring), 1, color);
    if (label) this.#label = add(sheets.labels, labelTexture(label.text, label.plate), LABEL_HEIGHT);
    this.#sideways = sideways.map(lay);
    this.#aims = aims.map(({ target, tile, melee, note }) => ({
      target,
      line: add(sheets.lines, lineTexture(), melee ? 0.18 : 0.075, melee ? MELEE_COLOR : color),
      head: add(sheets.lines, arrowTexture(), 0.32, melee ? MELEE_COLOR : color),
      tile: lay(tile),
      note: note ? add(sheets.labels, labelTexture(note), LABEL_HEIGHT * 0.85) : undefined,
    }));
  }

  /** Lays everything where the figures now are. Nothing points to, or lies by, one that cannot be seen. */
  place(locate: Locate): void {
    const spot = locate(this.id);
    for (const sprite of this.sprites) sprite.visible = !!spot;
    if (!spot) return;
    const { center, w, h } = spot;
    const width = TILE_WIDTH * this.size;
    if (this.#ring) Object.assign(this.#ring, { position: center, width: w * 1.16, height: h * 1.16 });
    this.#label?.position.set(center.x, center.y - h / 2 - this.size * 0.12);

    const [firstAim] = this.#aims.map((_, index) => this.#placeAim(index, spot, locate));
    // Armor lies behind a figure that fires, clear of its aims.
    const facing = firstAim === undefined ? this.#towardAttacker(center, locate) : firstAim + Math.PI;
    for (const [index, tile] of this.#sideways.entries()) {
      position(tile, center, facing, reach(spot, facing) + width * (0.85 + index * 1.05));
      tile.rotation = facing;
    }
    for (const { children, rotation } of this.tiles) for (const child of children) child.rotation = -rotation;
  }

  /** Fades the aims that have nothing to do with the hovered figure. */
  emphasize(hovered: string | null): void {
    for (const { target, line, head, tile, note } of this.#aims) {
      const alpha = !hovered || hovered === this.id || hovered === target ? 1 : 0.18;
      for (const sprite of [line, head, tile, note]) if (sprite) sprite.alpha = alpha;
    }
  }

  destroy(): void {
    for (const sprite of this.sprites) sprite.destroy({ children: true });
  }

  #towardAttacker(center: Point, locate: Locate): number {
    const attacker = this.marking.attackers.map((id) => locate(id)).find(Boolean);
    return attacker ? heading(center, attacker.center) : 0;
  }

  #placeAim(index: number, spot: Spot, locate: Locate): number {
    const aim = this.#aims[index];
    if (!aim) return 0;
    const { line, head, tile, note } = aim;
    const target = locate(aim.target);
    const { center } = spot;
    const width = TILE_WIDTH * this.size;
    const angle = target ? heading(center, target.center) : Math.PI / 2;
    const start = reach(spot, angle);
    const end = target
      ? Math.hypot(target.center.x - center.x, target.center.y - center.y) - reach(target, angle)
      : Infinity;
    // Aims keep to the right, so that two figures firing at each other have a line each.
    const close = end - start < width * 4.6;
    const lane = this.#aims.slice(0, index).filter((other) => other.target === aim.target).length;
    const aside = width * ((close ? 0.55 : 0.3) + lane * 1.05);
    const ahead = Math.min(start + width * 1.3, (start + end) / 2);
    position(tile, center, angle, ahead, aside);
    tile.rotation = angle - Math.PI / 2;
    if (note) position(note, center, angle, ahead, aside + width * 1.05);
    line.visible = head.visible = !!target;
    if (!target) return angle;
    const tip = Math.max(end, ahead + width * 1.3);
    position(line, center, angle, (ahead + tip) / 2, aside);
    // Where there is room, the head stops short of the tiles that lie before the target.
    position(head, center, angle, Math.max(tip - width * 3.2, ahead + width * 1.4), aside);
    line.width = tip - ahead;
    line.rotation = head.rotation = angle;
    return angle;
  }
}
