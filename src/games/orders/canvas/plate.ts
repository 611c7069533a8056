import type { Size } from "./badge-layout.ts";
import type { BadgeText } from "./badge-text.ts";
import { brokenLines } from "./line-breaks.ts";
import { badgePaint } from "./mark-texture.ts";

/** In screen pixels. */
const STYLE = { fontSize: 12, wordWrapWidth: 290 };
const PADDING = 5;

/** A badge in full: the unit's name, its state and the cause. */
export class Plate {
  readonly shape = new PIXI.Graphics();
  readonly #text = this.shape.addChild(
    new PIXI.Text("", {
      ...STYLE,
      fontFamily: "Signika, sans-serif",
      fontWeight: "bold",
      align: "center",
      wordWrap: true,
      breakWords: true,
    }),
  );
  size: Size = { width: 0, height: 0 };

  constructor(widest = STYLE.wordWrapWidth) {
    this.#text.style.wordWrapWidth = widest;
    this.#text.anchor.set(0.5);
    this.#text.resolution = 2;
  }

  #fits(text: string): boolean {
    const { style } = this.#text;
    return PIXI.TextMetrics.measureText(text, style, false).width <= style.wordWrapWidth;
  }

  say({ lines, engaged }: BadgeText): void {
    const text = lines.flatMap((line) => brokenLines(line, (part) => this.#fits(part))).join("\n");
    if (text === this.#text.text) return;
    const { ink, fill } = badgePaint(engaged);
    this.#text.text = text;
    this.#text.style.fill = ink;
    const [width, height] = [this.#text.width + 2 * PADDING, this.#text.height + PADDING];
    this.size = { width, height };
    this.shape
      .clear()
      .lineStyle(1, ink)
      .beginFill(fill, 0.96)
      .drawRoundedRect(-width / 2, -height / 2, width, height, PADDING);
  }
}
