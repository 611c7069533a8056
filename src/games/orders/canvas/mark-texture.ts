import type { Size } from "./badge-layout.ts";
import type { BadgeText, Sign } from "./badge-text.ts";

/** Across a mark, in screen pixels. */
const MARK_SIZE = 18;
/** A mark with the lead and the odds of an attack is this wide and high. */
const CHIP = { width: 38, height: 33 };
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
  Object.assign(pen, { fillStyle: fill, strokeStyle: ink, lineWidth: 1.2, lineCap: "round", lineJoin: "round" });
  pen.fill(shape);
  pen.stroke(shape);
  pen.lineWidth = sign === "waiting" ? 5 : 2;
  if (sign) pen.stroke(new Path2D(SIGNS[sign]));
}

function drawChip(pen: CanvasRenderingContext2D, { lead, drives }: NonNullable<BadgeText["attack"]>): void {
  const { width, height } = CHIP;
  Object.assign(pen, { fillStyle: "#14171c", strokeStyle: "#ffffffb0", textAlign: "center", textBaseline: "middle" });
  pen.roundRect(0.5, 0.5, width - 1, height - 1, 5);
  pen.fill();
  pen.stroke();
  Object.assign(pen, { fillStyle: "#ffffff", font: "bold 12px Signika, sans-serif" });
  pen.fillText(lead, (width + MARK_SIZE) / 2 - 1, MARK_SIZE / 2 + 1, width - MARK_SIZE - 3);
  Object.assign(pen, { fillStyle: "#ffd75e", font: "bold 13px Signika, sans-serif" });
  pen.fillText(drives, width / 2, (height + MARK_SIZE) / 2, width - 4);
}

/** In screen pixels. */
export function markSize(text: BadgeText | undefined): Size {
  return text?.attack ? CHIP : { width: MARK_SIZE, height: MARK_SIZE };
}

/** A disc for a free unit and a diamond for an engaged one, with the sign of how it stands in its bound. */
export function markTexture(text: BadgeText): PIXI.Texture {
  const { engaged, sign, attack } = text;
  const key = `${engaged} ${sign} ${attack?.lead} ${attack?.drives}`;
  const known = textures.get(key);
  if (known?.valid) return known;
  const { width, height } = markSize(text);
  const sheet = Object.assign(document.createElement("canvas"), {
    width: width * RESOLUTION,
    height: height * RESOLUTION,
  });
  const pen = sheet.getContext("2d");
  pen?.scale(RESOLUTION, RESOLUTION);
  if (pen && attack) drawChip(pen, attack);
  if (pen) drawMark(pen, engaged, sign);
  const made = PIXI.Texture.from(sheet, { resolution: RESOLUTION });
  textures.set(key, made);
  return made;
}
