import { PAINT, pipsOf, type Look } from "../../rules/tiles/pips.ts";
import { ends, type Tile } from "../../rules/tiles/tile.ts";

/** Pixels across a tile's end. Sprites of shared textures are drawn in one batch, and cost nothing to move. */
const UNIT = 256;
/** Pips are a little fatter than on a card, since a tile on the map is small. */
const PIP_BOOST = 1.12;
const OUTLINE = "#14171c";

type Pen = CanvasRenderingContext2D;
const textures = new Map<string, PIXI.Texture>();

export function texture(
  key: string,
  width: number,
  height: number,
  draw: (pen: Pen) => void,
  mipmap = true,
): PIXI.Texture {
  const known = textures.get(key);
  if (known?.valid) return known;
  const sheet = Object.assign(document.createElement("canvas"), { width, height });
  // It is drawn once and read once. A sheet on the graphics card would make the frame wait for it.
  const pen = sheet.getContext("2d", { willReadFrequently: true });
  if (pen) draw(pen);
  const made = PIXI.Texture.from(sheet, { mipmap: mipmap ? PIXI.MIPMAP_MODES.ON : PIXI.MIPMAP_MODES.OFF });
  textures.set(key, made);
  return made;
}

export function paint(pen: Pen, shape: () => void, fill: string | null, stroke?: string, width = 0): void {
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

function fontOf(size: number): string {
  return `600 ${size}px "${CONFIG.defaultFontFamily}", sans-serif`;
}

function write(pen: Pen, text: string, x: number, y: number, size: number, color: string): void {
  pen.font = fontOf(size);
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillStyle = color;
  pen.fillText(text, x, y + size * 0.05);
}

function slab(pen: Pen, inset: number): void {
  pen.roundRect(inset, inset, UNIT - 2 * inset, 2 * (UNIT - inset), 36 - inset / 2);
}

/** The ivory set's back is gray, to be tinted in its owner's color. */
function drawBack(pen: Pen, look: Look): void {
  const { edge, back } = PAINT.contrast;
  paint(pen, () => slab(pen, 8), edge, OUTLINE, 16);
  paint(pen, () => slab(pen, 40), look === "ivory" ? "#55565c" : back);
  paint(pen, () => pen.rect(40, UNIT - 8, UNIT - 80, 16), edge);
}

function drawBlankFace(pen: Pen, look: Look): void {
  const { face, edge, ink } = PAINT[look];
  paint(pen, () => slab(pen, 8), face, edge, 16);
  paint(pen, () => pen.rect(24, UNIT - 8, UNIT - 48, 16), ink);
}

function drawPips(pen: Pen, tile: Tile): void {
  for (const [half, count] of ends(tile).entries()) {
    const { ink, radius, spots } = pipsOf(count);
    for (const { x, y } of spots) {
      paint(pen, () => pen.arc(x * UNIT, (half + y) * UNIT, radius * UNIT * PIP_BOOST, 0, 2 * Math.PI), ink);
    }
  }
}

/** An upright tile with its first end at the top, or the back of one. */
export function tileTexture(tile: Tile | null, look: Look): PIXI.Texture {
  if (!tile) return texture(`${look} back`, UNIT, UNIT * 2, (pen) => drawBack(pen, look));
  return texture(`${look} ${tile}`, UNIT, UNIT * 2, (pen) => {
    drawBlankFace(pen, look);
    drawPips(pen, tile);
  });
}

/** A face with no pips, for numerals to be laid over. */
export function blankTexture(look: Look): PIXI.Texture {
  return texture(`${look} face`, UNIT, UNIT * 2, (pen) => drawBlankFace(pen, look));
}

/** A white child for a tile's sprite, which can stay upright as the tile turns: upside down, a 6 is a 9. */
export function numeral(count: number, half: number): PIXI.Sprite {
  const draw = (pen: Pen): void => write(pen, String(count), UNIT / 2, UNIT / 2, UNIT * 0.74, "#fff");
  const sprite = new PIXI.Sprite(texture(`numeral ${count}`, UNIT, UNIT, draw));
  sprite.anchor.set(0.5);
  sprite.y = UNIT * (half - 0.5);
  return sprite;
}

export type Ring = "thin" | "thick" | "dashed";

/** How many times wider than its figure a ring's texture is. */
export const RING_SPAN = 1.5;
/** The corners of each side's ring, so that sides are not told by color alone. None makes a circle. */
const CORNERS = [0, 4, 5, 6, 8, 7];

/** A regular outline with a flat top, round a circle of `radius`. */
function polygon(pen: Pen, corners: number, radius: number): void {
  const middle = UNIT / 2;
  if (!corners) return pen.arc(middle, middle, radius, 0, 2 * Math.PI);
  if (corners === 4) return pen.roundRect(middle - radius, middle - radius, 2 * radius, 2 * radius, radius * 0.36);
  const half = Math.PI / corners;
  for (let corner = 0; corner < corners; corner++) {
    const angle = -Math.PI / 2 + half * (2 * corner + 1);
    const out = radius / Math.cos(half);
    pen.lineTo(middle + out * Math.cos(angle), middle + out * Math.sin(angle));
  }
  pen.closePath();
}

/** White with a dark edge, to be tinted. */
export function ringTexture(ring: Ring, side: number): PIXI.Texture {
  const corners = CORNERS[side % CORNERS.length] ?? 0;
  const width = { thin: 9, thick: 22, dashed: 16 }[ring];
  return texture(`${ring} ${corners}`, UNIT, UNIT, (pen) => {
    const shape = (): void => polygon(pen, corners, UNIT / 2 / RING_SPAN + width / 2 - 8);
    pen.lineJoin = "round";
    paint(pen, shape, null, OUTLINE, width + 9);
    pen.setLineDash(ring === "dashed" ? [27, 18] : []);
    paint(pen, shape, null, "#fff", width);
  });
}

/** A stretch of line, white with a dark edge. Its clear margin smooths it where the canvas has no antialiasing. */
export function lineTexture(): PIXI.Texture {
  const draw = (pen: Pen): void => {
    paint(pen, () => pen.rect(0, 1, 2, 6), `${OUTLINE}90`);
    paint(pen, () => pen.rect(0, 2, 2, 4), "#fff");
  };
  return texture("line", 2, 8, draw, false);
}

/** The head of an arrow that points along x, white with a dark edge. */
export function arrowTexture(): PIXI.Texture {
  return texture("arrow", 64, 64, (pen) => {
    const shape = (): void => {
      pen.moveTo(6, 8);
      pen.lineTo(58, 32);
      pen.lineTo(6, 56);
      pen.lineTo(17, 32);
      pen.closePath();
    };
    pen.lineJoin = "round";
    paint(pen, shape, "#fff", OUTLINE, 6);
  });
}

/** The star where two aims meet. */
export function sparkTexture(): PIXI.Texture {
  return texture("spark", 64, 64, (pen) => {
    const shape = (): void => {
      for (let point = 0; point < 16; point++) {
        const [angle, radius] = [(point * Math.PI) / 8, [29, 13, 22, 13][point % 4] ?? 0];
        pen.lineTo(32 + radius * Math.cos(angle), 32 + radius * Math.sin(angle));
      }
      pen.closePath();
    };
    pen.lineJoin = "round";
    paint(pen, shape, "#ffe9a8", OUTLINE, 4.5);
  });
}

/** In pixels of the screen. */
const LABEL = { font: 12, height: 18, padding: 5 };
const labelWidths = new Map<string, number>();
let ruler: Pen | null = null;

/** The size on the screen of a few words on a plate. */
export function labelSize(text: string): { width: number; height: number } {
  const width = labelWidths.get(text) ?? measure(text);
  labelWidths.set(text, width);
  return { width, height: LABEL.height };
}

function measure(text: string): number {
  ruler ??= document.createElement("canvas").getContext("2d");
  if (ruler) ruler.font = fontOf(LABEL.font);
  return Math.max(LABEL.height, Math.ceil(ruler?.measureText(text).width ?? 0) + 2 * LABEL.padding);
}

/** It is drawn at nearly the size that it is shown at, since mipmaps blur small text. */
export function labelTexture(text: string, plate = OUTLINE): PIXI.Texture {
  const { width, height } = labelSize(text);
  const density = Math.ceil(devicePixelRatio) + 1;
  const draw = (pen: Pen): void => {
    pen.scale(density, density);
    paint(pen, () => pen.roundRect(0.5, 0.5, width - 1, height - 1, height / 2), plate, "#ffffffb0", 1);
    write(pen, text, width / 2, height / 2, LABEL.font, "#fff");
  };
  return texture(`label ${plate} ${text}`, width * density, height * density, draw, false);
}
