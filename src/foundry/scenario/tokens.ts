import { figureImage, figureIn, frameIn, framesFor, isStand, tintOf, type Frame } from "../../rules/forces/art.ts";
import { headcount, pixelsOf, type Deployed } from "../../rules/scenario/figures.ts";
import type { Scenario, ScenarioFigure } from "../../rules/scenario/schema.ts";
import { figureProfileOf, unitProfileOf } from "../../rules/scenario/setup.ts";
import type { DocumentData } from "../compat.ts";
import { FULL_SIGHT } from "../encounter/ownership.ts";
import { BASE_PICTURE } from "./pictures.ts";

/** With more figures than this, their names would cover the map. */
const MOST_NAMED = 8;

/** How one side's tokens look. */
export interface Livery {
  name: string;
  color: string;
  frame: Frame;
  /** The pictures that cannot be used. */
  missing: Set<string>;
}

interface Texture {
  src: string;
  tint?: string;
  fit?: "fill";
  scaleX?: number;
  scaleY?: number;
}

/** Each side's, in the order of the sides. */
export function liveriesOf({ sides, figures }: Scenario, missing: Set<string>): Livery[] {
  const held = sides.map(({ id }) => {
    const images = figures.flatMap(({ side, image }) => (side === id && image) || []);
    return images.map(frameIn).find(Boolean);
  });
  const frames = framesFor(held);
  return sides.map(({ name, color }, seat) => ({ name, color, frame: frames[seat] ?? "round", missing }));
}

function usualPicture(entry: ScenarioFigure, frame: Frame): string {
  if (!("unit" in entry)) return figureImage("plain", frame);
  return entry.type ? figureImage(entry.type, frame) : BASE_PICTURE;
}

/** The module's own pictures take the side's color, and stand in for any that is missing. */
export function textureOf(entry: ScenarioFigure, { color, frame, missing }: Livery): Texture {
  const { image, tint, scale } = entry;
  const usual = usualPicture(entry, frame);
  const isFound = !!image && !missing.has(image);
  const src = isFound ? image : usual;
  const chosen = { src, ...(isFound && tint && { tint }), ...(isFound && scale && { scaleX: scale, scaleY: scale }) };
  if (src === BASE_PICTURE) return { tint: color, fit: "fill", ...chosen };
  if (isStand(src)) return { tint: tintOf(color), fit: "fill", ...chosen };
  return figureIn(src) ? { tint: tintOf(color), ...chosen } : chosen;
}

function flagsOf(entry: ScenarioFigure): DocumentData {
  if ("unit" in entry) return { unit: unitProfileOf(entry) };
  const { value, arrives, stance, pinned, cover } = entry;
  const part = Object.entries({ value, arrives, stance, pinned, cover }).filter(([, given]) => given !== undefined);
  return { profile: figureProfileOf(entry), ...(part.length > 0 && { part: Object.fromEntries(part) }) };
}

/** Namesakes have their numbers beside them already. */
function showsNames({ figures }: Scenario): boolean {
  const count = headcount(figures);
  return count <= MOST_NAMED && new Set(figures.map(({ name }) => name)).size === count;
}

/** Built field by field, so that nothing else in a file reaches the token. */
export function tokenData(figure: Deployed, scenario: Scenario, livery: Livery): DocumentData {
  const { name, entry, width, height } = figure;
  const { ALWAYS, HOVER } = CONST.TOKEN_DISPLAY_MODES;
  const isSkirmish = scenario.game === "skirmish";
  const pixels = pixelsOf(figure, scenario.map.grid);
  return {
    name,
    x: Math.round(figure.x - pixels.width / 2),
    y: Math.round(figure.y - pixels.height / 2),
    width,
    height,
    rotation: ((entry.rotation ?? 0) + 360) % 360,
    elevation: entry.elevation ?? 0,
    hidden: !!entry.hidden,
    // Foundry turns a token as it moves, which would stand a figure on its head.
    lockRotation: entry.upright ?? (isSkirmish && width === height),
    displayName: isSkirmish && showsNames(scenario) ? ALWAYS : HOVER,
    texture: textureOf(entry, livery),
    // The scene may need no sight, but its GM may turn on token vision to try walls.
    ...FULL_SIGHT,
    flags: { dominoes: { side: livery.name, ...flagsOf(entry) } },
  };
}
