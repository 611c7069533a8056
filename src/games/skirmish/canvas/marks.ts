import { inSight } from "../intent.ts";
import type { Point } from "../../../rules/geometry/base.ts";
import type { Look } from "../../../rules/tiles/pips.ts";
import { ends, type Tile } from "../../../rules/tiles/tile.ts";
import {
  arrowTexture,
  labelTexture,
  lineTexture,
  numeral,
  ringTexture,
  tileTexture,
  type Ring,
} from "../../../ui/canvas/textures.ts";

/** All that is drawn for one figure. It is drawn again only when this changes. */
export interface Marking {
  look: Look;
  color: string;
  ring: Ring | null;
  label: { text: string; plate?: string } | null;
  aims: { target: string; tile: Tile | null; melee: boolean; note: string }[];
  sideways: (Tile | null)[];
  /** Sideways tiles lie toward the first of these that can be seen. */
  attackers: string[];
}

/** Lines lie under all tiles, and tiles under all labels. */
export interface Sheets {
  lines: PIXI.Container;
  tiles: PIXI.Container;
  labels: PIXI.Container;
}

export type FindToken = (figure: string) => Token.Implementation | null | undefined;

/** In grid spaces. */
const TILE_WIDTH = 0.38;
const LABEL_HEIGHT = 0.25;
const MELEE_COLOR = "#ff5a47";

/** How far the edge of a token is from its center in a direction. */
function reach(token: Token.Implementation, angle: number): number {
  return 0.5 / Math.hypot(Math.cos(angle) / token.w, Math.sin(angle) / token.h);
}

function heading(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

/** Puts a sprite `ahead` of a point along a heading, and `aside` to its right. */
function put(sprite: PIXI.Sprite, from: Point, angle: number, ahead: number, aside = 0): void {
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

  /** Lays everything where the tokens now are. Nothing points to, or lies by, a token that cannot be seen. */
  place(find: FindToken): void {
    const token = find(this.id);
    const seen = inSight(token);
    for (const sprite of this.sprites) sprite.visible = seen;
    if (!seen) return;
    const { center, w, h } = token;
    const width = TILE_WIDTH * this.size;
    if (this.#ring) Object.assign(this.#ring, { position: center, width: w * 1.16, height: h * 1.16 });
    this.#label?.position.set(center.x, center.y - h / 2 - this.size * 0.12);

    const angles = this.#aims.map((_, index) => this.#placeAim(index, token, find));
    const attacker = this.marking.attackers.map(find).find(inSight);
    // Armor lies behind a figure that fires, clear of its aims.
    const facing = angles[0] !== undefined ? angles[0] + Math.PI : attacker ? heading(center, attacker.center) : 0;
    for (const [index, tile] of this.#sideways.entries()) {
      put(tile, center, facing, reach(token, facing) + width * (0.85 + index * 1.05));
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

  #placeAim(index: number, token: Token.Implementation, find: FindToken): number {
    const aim = this.#aims[index];
    if (!aim) return 0;
    const { line, head, tile, note } = aim;
    const target = find(aim.target);
    const { center } = token;
    const width = TILE_WIDTH * this.size;
    const seen = inSight(target);
    const angle = seen ? heading(center, target.center) : Math.PI / 2;
    const start = reach(token, angle);
    const apart = seen ? Math.hypot(target.center.x - center.x, target.center.y - center.y) : Infinity;
    const end = apart - (seen ? reach(target, angle) : 0);
    // Aims keep to the right, so that two figures firing at each other have a line each.
    const close = end - start < width * 4.6;
    const lane = this.#aims.slice(0, index).filter((other) => other.target === aim.target).length;
    const aside = width * ((close ? 0.55 : 0.3) + lane * 1.05);
    const ahead = Math.min(start + width * 1.3, (start + end) / 2);
    put(tile, center, angle, ahead, aside);
    tile.rotation = angle - Math.PI / 2;
    if (note) put(note, center, angle, ahead, aside + width * 1.05);
    line.visible = head.visible = seen;
    if (!seen) return angle;
    const tip = Math.max(end, ahead + width * 1.3);
    put(line, center, angle, (ahead + tip) / 2, aside);
    // Where there is room, the head stops short of the tiles that lie before the target.
    put(head, center, angle, Math.max(tip - width * 3.2, ahead + width * 1.4), aside);
    line.width = tip - ahead;
    line.rotation = head.rotation = angle;
    return angle;
  }
}
