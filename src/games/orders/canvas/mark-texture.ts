import type { BadgeText, Sign } from "./badge-text.ts";

/** Across a mark, in screen pixels. */
export const MARK_SIZE = 18;
const RESOLUTION = 2;

/** Engaged is light on dark and free is dark on light, so they differ without color. */
export function badgePaint(engaged: boolean): { ink: string; fill: string } {
  return engaged ? { ink: "#ffffff", fill: "#861b16" } : { ink: "#16301c", fill: "#f3f0dc" };
}

const DISC = "M9 1.5a7.5 7.5 0 1 0 0 15a7.5 7.5 0 1 0 0-15z";
const DIAMOND = "M9 .6 17.4 9 9 17.4 .6 9z";
const SIGNS: Record<Sign, string> = {
  waiting: "M9 9h.01",
  acted: "M6 9.3 8.2 11.5 12 6.8",
  failed: "M6.6 6.6l4.8 4.8M11.4 6.6l-4.8 4.8",
  alarm: "M9 5v4.2M9 12.6h.01",
};

const textures = new Map<string, PIXI.Texture>();

function drawMark(pen: CanvasRenderingContext2D, engaged: boolean, sign?: Sign): void {
  const { ink, fill } = badgePaint(engaged);
  const shape = new Path2D(engaged ? DIAMOND : DISC);
  pen.scale(RESOLUTION, RESOLUTION);
  Object.assign(pen, { fillStyle: fill, strokeStyle: ink, lineWidth: 1.2, lineCap: "round", lineJoin: "round" });
  pen.fill(shape);
  pen.stroke(shape);
  pen.lineWidth = sign === "waiting" ? 5 : 2;
  if (sign) pen.stroke(new Path2D(SIGNS[sign]));
}

/** A disc for a free unit and a diamond for an engaged one, with the sign of how it stands in its bound. */
export function markTexture({ engaged, sign }: BadgeText): PIXI.Texture {
  const key = `${engaged} ${sign}`;
  const known = textures.get(key);
  if (known?.valid) return known;
  const side = MARK_SIZE * RESOLUTION;
  const sheet = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const pen = sheet.getContext("2d");
  if (pen) drawMark(pen, engaged, sign);
  const made = PIXI.Texture.from(sheet, { resolution: RESOLUTION });
  textures.set(key, made);
  return made;
}
