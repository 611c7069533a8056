import { paint, texture } from "../../../../ui/canvas/textures.ts";
import { screenPixel } from "../../../../ui/canvas/zoom.ts";
import { inSight } from "../../../../ui/fight/sight.ts";

const DARK = "#14171c";
/** A mark is so many pixels wide on the screen, and is drawn twice as fine. */
const SIZE = 16;
const DENSITY = 2;
/** Pixels of the screen between a token and the corners of its frame. */
const MARGIN = 3;
const CORNERS = [
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
];

type Token = Token.Implementation;

interface Mark {
  token: Token;
  legal: boolean;
  sprites: PIXI.Container;
}

/** The top left corner of a frame, with its bend in the middle. */
function drawBracket(pen: CanvasRenderingContext2D): void {
  const bracket = (): void => {
    pen.moveTo(8, 14);
    pen.lineTo(8, 8);
    pen.lineTo(14, 8);
  };
  pen.scale(DENSITY, DENSITY);
  pen.lineCap = "square";
  paint(pen, bracket, null, DARK, 5);
  paint(pen, bracket, null, "#ffd45c", 3);
}

function drawStruckCircle(pen: CanvasRenderingContext2D): void {
  const sign = (): void => {
    pen.arc(8, 8, 5, 0, 2 * Math.PI);
    pen.moveTo(4.5, 4.5);
    pen.lineTo(11.5, 11.5);
  };
  pen.scale(DENSITY, DENSITY);
  paint(pen, () => pen.arc(8, 8, 7.5, 0, 2 * Math.PI), DARK);
  paint(pen, sign, null, "#d5d9e0", 1.6);
}

/** A frame has a bracket at each corner, and the sign of an illegal target lies at the first. */
function spritesFor(legal: boolean): PIXI.Container {
  const name = legal ? "legal" : "illegal";
  const picture = texture(name, SIZE * DENSITY, SIZE * DENSITY, legal ? drawBracket : drawStruckCircle, false);
  const sprites = Object.assign(new PIXI.Container(), { name });
  for (let corner = 0; corner < (legal ? CORNERS.length : 1); corner++) {
    const sprite = sprites.addChild(new PIXI.Sprite(picture));
    sprite.anchor.set(0.5);
    sprite.angle = 90 * corner;
  }
  return sprites;
}

function place({ token, legal, sprites }: Mark): void {
  sprites.visible = !token.destroyed && inSight(token);
  if (!sprites.visible) return;
  const pixel = screenPixel();
  const margin = legal ? MARGIN * pixel : 0;
  sprites.position.copyFrom(token.center);
  for (const [corner, { x, y }] of CORNERS.entries()) {
    const sprite = sprites.children[corner];
    sprite?.position.set(x * (token.w / 2 + margin), y * (token.h / 2 + margin));
    sprite?.scale.set(pixel / DENSITY);
  }
}

/** Frames the legal targets, and puts a sign on the others. A mark shows only while its token does. */
export class TargetMarks {
  readonly #marks = new Map<Token, Mark>();

  constructor(private readonly sheet: PIXI.Container) {}

  /** `targets` says of each whether it is legal. Only the marks that change are made anew. */
  show(targets: Map<Token, boolean>): void {
    for (const [token, { legal, sprites }] of this.#marks) {
      if (targets.get(token) === legal) continue;
      this.#marks.delete(token);
      sprites.destroy({ children: true });
    }
    for (const [token, legal] of targets) {
      if (this.#marks.has(token)) continue;
      const mark = { token, legal, sprites: this.sheet.addChild(spritesFor(legal)) };
      this.#marks.set(token, mark);
      place(mark);
    }
  }

  follow(token: Token): void {
    const mark = this.#marks.get(token);
    if (mark) place(mark);
  }

  placeAll(): void {
    this.#marks.forEach(place);
  }
}
