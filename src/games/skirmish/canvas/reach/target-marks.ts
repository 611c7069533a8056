import type { Edge } from "../../../../rules/geometry/reach.ts";
import { inSight } from "../sight.ts";
import { DARK, screenPixel, strokeEdges } from "./pen.ts";

const LEGAL_COLOR = 0xffd45c;
const ILLEGAL_COLOR = 0xd5d9e0;
/** In pixels of the screen. */
const BRACKET = 7;
const SIGN_RADIUS = 5;

type Token = Token.Implementation;

/** A corner of a frame at each corner of the token. */
function drawLegal(graphics: PIXI.Graphics, { w, h }: Token): void {
  const arm = Math.min(BRACKET * screenPixel(), w / 3, h / 3);
  const brackets = [-1, 1].flatMap((across) =>
    [-1, 1].flatMap((down): Edge[] => {
      const corner = { x: (across * w) / 2, y: (down * h) / 2 };
      return [
        [corner, { ...corner, x: corner.x - across * arm }],
        [corner, { ...corner, y: corner.y - down * arm }],
      ];
    }),
  );
  strokeEdges(graphics, brackets, LEGAL_COLOR, 3);
}

/** A struck circle at its top left corner. */
function drawIllegal(graphics: PIXI.Graphics, { w, h }: Token): void {
  const pixel = screenPixel();
  const radius = SIGN_RADIUS * pixel;
  const [x, y] = [-w / 2, -h / 2];
  const slant = radius * Math.SQRT1_2;
  graphics.beginFill(DARK).drawCircle(x, y, radius + 2 * pixel);
  graphics.endFill().lineStyle(1.5 * pixel, ILLEGAL_COLOR);
  graphics.drawCircle(x, y, radius);
  graphics.moveTo(x - slant, y - slant).lineTo(x + slant, y + slant);
}

interface Mark {
  token: Token;
  legal: boolean;
  graphics: PIXI.Graphics;
}

function paint({ token, legal, graphics }: Mark): void {
  graphics.clear().name = legal ? "legal" : "illegal";
  if (legal) drawLegal(graphics, token);
  else drawIllegal(graphics, token);
}

function place({ token, graphics }: Mark): void {
  graphics.visible = !token.destroyed && inSight(token);
  if (graphics.visible) graphics.position.copyFrom(token.center);
}

/** Frames the legal targets, and puts a sign on the others. A mark shows only while its token does. */
export class TargetMarks {
  readonly #marks = new Map<Token, Mark>();

  constructor(private readonly sheet: PIXI.Container) {}

  /** `targets` says of each whether it is legal. Only the marks that change are painted. */
  show(targets: Map<Token, boolean>): void {
    for (const [token, { graphics }] of this.#marks) {
      if (targets.has(token)) continue;
      this.#marks.delete(token);
      graphics.destroy();
    }
    for (const [token, legal] of targets) {
      const known = this.#marks.get(token);
      if (known?.legal === legal) continue;
      const mark = { token, legal, graphics: known?.graphics ?? this.sheet.addChild(new PIXI.Graphics()) };
      this.#marks.set(token, mark);
      paint(mark);
      place(mark);
    }
  }

  follow(token: Token, resized: boolean): void {
    const mark = this.#marks.get(token);
    if (!mark) return;
    if (resized) paint(mark);
    place(mark);
  }

  placeAll(): void {
    this.#marks.forEach(place);
  }

  rescale(): void {
    this.#marks.forEach(paint);
  }
}
