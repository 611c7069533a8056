import type { Base } from "../../rules/geometry/base.ts";

/** From the bottom up. */
const SHEETS = ["rings", "lines", "heads", "tiles", "labels"] as const;
type Sheet = (typeof SHEETS)[number];

interface Finish {
  tint?: string;
  alpha?: number;
}

/** Sprites by name, which last from one drawing to the next. */
export class Sprites {
  readonly #sheets = new Map<Sheet, PIXI.Container>();
  readonly #sprites = new Map<string, PIXI.Sprite>();
  #unused = new Set<string>();

  constructor(container: PIXI.Container) {
    for (const sheet of SHEETS) {
      this.#sheets.set(sheet, container.addChild(Object.assign(new PIXI.Container(), { name: sheet })));
    }
  }

  /** Destroys every sprite that `draw` does not put. */
  redraw(draw: () => void): void {
    this.#unused = new Set(this.#sprites.keys());
    draw();
    for (const name of this.#unused) {
      this.#sprites.get(name)?.destroy({ children: true });
      this.#sprites.delete(name);
    }
  }

  put(
    sheet: Sheet,
    key: string,
    texture: PIXI.Texture,
    box: Base,
    { tint = "#fff", alpha = 1 }: Finish = {},
  ): PIXI.Sprite {
    const name = `${sheet} ${key}`;
    const sprite = this.#sprites.get(name) ?? this.#add(sheet, name);
    this.#unused.delete(name);
    sprite.texture = texture;
    sprite.position.set(box.x, box.y);
    sprite.scale.set(box.width / texture.width, box.height / texture.height);
    sprite.angle = box.rotation;
    sprite.alpha = alpha;
    // Pixi parses a color each time that it is set.
    if (sprite.tint !== tint) sprite.tint = tint;
    return sprite;
  }

  #add(sheet: Sheet, name: string): PIXI.Sprite {
    const sprite = new PIXI.Sprite();
    sprite.anchor.set(0.5);
    this.#sheets.get(sheet)?.addChild(sprite);
    this.#sprites.set(name, sprite);
    return sprite;
  }
}
