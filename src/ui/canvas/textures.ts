import { PAINT, pipsOf, type Look } from "../../rules/tiles/pips.ts";
import { ends, type Tile } from "../../rules/tiles/tile.ts";

/** Pixels across a tile's end. Sprites of shared textures are drawn in one batch, and cost nothing to move. */
const UNIT = 256;
const OUTLINE = "#14171c";

type Pen = CanvasRenderingContext2D;
const textures = new Map<string, PIXI.Texture>();

function texture(key: string, width: number, height: number, draw: (pen: Pen) => void): PIXI.Texture {
  const known = textures.get(key);
  if (known?.valid) return known;
  const sheet = Object.assign(document.createElement("canvas"), { width, height });
  const pen = sheet.getContext("2d");
  if (pen) draw(pen);
  const made = PIXI.Texture.from(sheet, { mipmap: PIXI.MIPMAP_MODES.ON });
  textures.set(key, made);
  return made;
}

function paint(pen: Pen, shape: () => void, fill: string | null, stroke?: string, width = 0): void {
  pen.beginPath();
  shape();
  if (fill) {
    pen.fillStyle = fill;
    pen.fill();
  }
  if (stroke) {
    pen.strokeStyle = stroke;
    pen.lineWidth = width;
    pen.stroke();
  }
}

function write(pen: Pen, text: string, x: number, y: number, size: number, color: string): void {
  pen.font = `700 ${size}px sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillStyle = color;
  pen.fillText(text, x, y + size * 0.05);
}

function slab(pen: Pen, inset: number): void {
  pen.roundRect(inset, inset, UNIT - 2 * inset, 2 * (UNIT - inset), 36 - inset / 2);
}

function drawBack(pen: Pen, look: Look): void {
  const { face, edge, back } = PAINT[look];
  const light = look === "ivory" ? face : edge;
  paint(pen, () => slab(pen, 8), back, light, 16);
  paint(pen, () => slab(pen, 44), null, `${light}8c`, 8);
}

function drawBlankFace(pen: Pen, look: Look): void {
  const { face, edge } = PAINT[look];
  paint(pen, () => slab(pen, 8), face, edge, 16);
  paint(pen, () => pen.rect(36, UNIT - 5, UNIT - 72, 10), edge);
}

function drawPips(pen: Pen, tile: Tile): void {
  for (const [half, count] of ends(tile).entries()) {
    const { ink, radius, spots } = pipsOf(count);
    for (const { x, y } of spots) {
      paint(pen, () => pen.arc(x * UNIT, (half + y) * UNIT, radius * UNIT, 0, 2 * Math.PI), ink);
    }
  }
}

/** An upright tile with its first end at the top, or the back of one. Numerals are laid over it: see `numeral`. */
export function tileTexture(tile: Tile | null, look: Look): PIXI.Texture {
  if (!tile) return texture(`${look} back`, UNIT, UNIT * 2, (pen) => drawBack(pen, look));
  if (look !== "ivory") return texture(`${look} face`, UNIT, UNIT * 2, (pen) => drawBlankFace(pen, look));
  return texture(`${look} ${tile}`, UNIT, UNIT * 2, (pen) => {
    drawBlankFace(pen, look);
    drawPips(pen, tile);
  });
}

/** A child for a tile's sprite, which can stay upright as the tile turns: upside down, a 6 is a 9. */
export function numeral(count: number, half: number): PIXI.Sprite {
  const draw = (pen: Pen): void => write(pen, String(count), UNIT / 2, UNIT / 2, UNIT * 0.68, PAINT.contrast.ink);
  const sprite = new PIXI.Sprite(texture(`numeral ${count}`, UNIT, UNIT, draw));
  sprite.anchor.set(0.5);
  sprite.y = UNIT * (half - 0.5);
  return sprite;
}

const TICKS = [
  { x: 0, y: 1 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: -1, y: 0 },
];

export type Ring = "thin" | "thick" | "dashed" | "sight";

/** White with a dark edge, to be tinted. A sight has four ticks, so that it is not told by its color alone. */
export function ringTexture(ring: Ring): PIXI.Texture {
  const middle = UNIT / 2;
  const width = { thin: 8, thick: 18, dashed: 14, sight: 10 }[ring];
  return texture(ring, UNIT, UNIT, (pen) => {
    const shape = (): void => {
      pen.arc(middle, middle, middle - (ring === "sight" ? 26 : 14), 0, 2 * Math.PI);
      if (ring !== "sight") return;
      for (const { x, y } of TICKS) {
        pen.moveTo(middle + x * 76, middle + y * 76);
        pen.lineTo(middle + x * 124, middle + y * 124);
      }
    };
    pen.setLineDash(ring === "dashed" ? [40, 19.7] : []);
    paint(pen, shape, null, OUTLINE, width + 7);
    paint(pen, shape, null, "#fff", width);
  });
}

/** A stretch of line, and the head of an arrow that points along x. Both are white with a dark edge. */
export function lineTexture(): PIXI.Texture {
  return texture("line", 8, 32, (pen) => {
    paint(pen, () => pen.rect(0, 2, 8, 28), OUTLINE);
    paint(pen, () => pen.rect(0, 8, 8, 16), "#fff");
  });
}

export function arrowTexture(): PIXI.Texture {
  return texture("arrow", 64, 64, (pen) => {
    const shape = (): void => {
      pen.moveTo(5, 8);
      pen.lineTo(58, 32);
      pen.lineTo(5, 56);
      pen.lineTo(17, 32);
      pen.closePath();
    };
    paint(pen, shape, "#fff", OUTLINE, 5);
  });
}

/** A few words on a dark plate, 64 pixels high. */
export function labelTexture(text: string, plate = OUTLINE): PIXI.Texture {
  const width = 36 + text.length * 23;
  return texture(`${plate} ${text}`, width, 64, (pen) => {
    paint(pen, () => pen.roundRect(2, 2, width - 4, 60, 18), plate, "#fff", 3);
    write(pen, text, width / 2, 32, 38, "#fff");
  });
}
