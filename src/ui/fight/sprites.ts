import type { Base } from "../../rules/geometry/base.ts";

/** From the bottom up. */
const SHEETS = ["rings", "lines", "heads", "tiles", "labels"] as const;
type Sheet = (typeof SHEETS)[number];

interface Finish {
  tint?: string;
  alpha?: number;
}

/** A sprite, and the drawing that last put it. */
interface Kept {
  sprite: PIXI.Sprite;
  drawing: number;
}

interface Layer {
  container: PIXI.Container;
  kept: Map<string, Kept>;
}

/** Sprites by name, which last from one drawing to the next. */
export class Sprites {
  readonly #layers = new Map<Sheet, Layer>();
  #drawing = 0;

  constructor(parent: PIXI.Container) {
    for (const sheet of SHEETS) {
      const container = parent.addChild(Object.assign(new PIXI.Container(), { name: sheet }));
      this.#layers.set(sheet, { container, kept: new Map() });
    }
  }

  /** Destroys every sprite that `draw` does not put. */
  redraw(draw: () => void): void {
    this.#drawing++;
    draw();
    for (const { kept } of this.#layers.values()) {
      for (const [key, { sprite, drawing }] of kept) {
        if (drawing === this.#drawing) continue;
        sprite.destroy({ children: true });
        kept.delete(key);
      }
    }
  }

  put(
    sheet: Sheet,
    key: string,
    texture: PIXI.Texture,
    box: Base,
    { tint = "#fff", alpha = 1 }: Finish = {},
  ): PIXI.Sprite {
    const sprite = this.#keep(sheet, key);
    sprite.texture = texture;
    sprite.position.set(box.x, box.y);
    sprite.scale.set(box.width / texture.width, box.height / texture.height);
    sprite.angle = box.rotation;
    sprite.alpha = alpha;
    // Pixi parses a color each time that it is set.
    if (sprite.tint !== tint) sprite.tint = tint;
    return sprite;
  }

  #keep(sheet: Sheet, key: string): PIXI.Sprite {
    const layer = this.#layers.get(sheet);
    const known = layer?.kept.get(key);
    if (known) {
      known.drawing = this.#drawing;
      return known.sprite;
    }
    const sprite = new PIXI.Sprite();
    sprite.anchor.set(0.5);
    layer?.container.addChild(sprite);
    layer?.kept.set(key, { sprite, drawing: this.#drawing });
    return sprite;
  }
}
