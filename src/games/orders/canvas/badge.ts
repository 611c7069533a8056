import { centerOf } from "../documents/march.ts";
import { corners, fromBase, type Base } from "../../../rules/geometry/base.ts";
import type { BadgeText } from "./badge-text.ts";

const FONT = 32;
const PADDING = 9;

/** The label behind a unit that names it and says whether it is free or engaged. */
export class Badge {
  readonly plate = new PIXI.Graphics();
  readonly #text = this.plate.addChild(
    new PIXI.Text("", { fontFamily: "Signika, sans-serif", fontSize: FONT, fontWeight: "bold", align: "center" }),
  );
  #size = { width: 0, height: 0 };

  /** Engaged is light on dark and free is dark on light, so they differ without color. */
  say({ lines, engaged }: BadgeText): void {
    const text = lines.join("\n");
    if (text === this.#text.text) return;
    this.#text.text = text;
    this.#text.style.fill = engaged ? "#ffffff" : "#16301c";
    this.#text.anchor.set(0.5);
    const [width, height] = [this.#text.width + 2 * PADDING, this.#text.height + PADDING];
    this.#size = { width, height };
    this.plate
      .clear()
      .lineStyle(3, engaged ? 0xffffff : 0x16301c)
      .beginFill(engaged ? 0x861b16 : 0xf3f0dc, 0.94)
      .drawRoundedRect(-width / 2, -height / 2, width, height, PADDING);
  }

  /** Upright, and just clear of the rear of these bases, since that is where the fighting is not. */
  place(bases: Base[], gridSize: number): void {
    const [first] = bases;
    this.plate.visible = !!first;
    if (!first) return;
    // Small enough for the badges of a line of units to stay apart.
    const scale = Math.min(gridSize / 3, first.width / 6) / FONT;
    const back = fromBase({ ...first, x: 0, y: 0 }, { x: 0, y: -1 });
    const { x, y } = centerOf(bases);
    const depth = Math.max(
      ...bases
        .flatMap((base) => corners({ ...base, round: false }))
        .map((at) => (at.x - x) * back.x + (at.y - y) * back.y),
    );
    const own = (Math.abs(back.x) * this.#size.width + Math.abs(back.y) * this.#size.height + PADDING) / 2;
    this.plate.scale.set(scale);
    this.plate.position.set(x + back.x * (depth + own * scale), y + back.y * (depth + own * scale));
  }
}
