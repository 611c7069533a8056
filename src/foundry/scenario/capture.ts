import { isRefusal, refuse, type Refusal } from "../../rules/game.ts";
import type { Area } from "../../rules/geometry/areas.ts";
import type { Point } from "../../rules/geometry/base.ts";
import { LIMITS } from "../../rules/limits.ts";
import { isOwnPicture } from "../../rules/scenario/pictures.ts";
import { readScenario } from "../../rules/scenario/read.ts";
import { SCENARIO_FORMAT, type ScenarioMap } from "../../rules/scenario/schema.ts";
import { backgroundOf } from "../compat.ts";
import { areasOf } from "../encounter/areas.ts";
import { mapOf } from "../encounter/game-map.ts";
import type { DraftSide, SetupDraft } from "../encounter/setup-draft.ts";
import type { Opening, Standing } from "../encounter/setup/opening.ts";
import type { RunningGame } from "../running-game.ts";
import { t } from "../text.ts";
import { lossesOf } from "./capture-losses.ts";
import { areasIn, cornerOf, wallsIn } from "./capture-map.ts";

type Scene = Scene.Implementation;

/** What a game's own fields are read from. */
export interface Source {
  opening: Opening;
  scene: Scene;
  /** As the file has them, by their Regions' ids. */
  areas: ReadonlyMap<string, Area>;
  /** The game that began from the opening, if one has. */
  running?: RunningGame;
}

/** Part of a scenario file. The whole is checked by reading it back. */
type FileFields = Record<string, unknown>;

/** One wargame's own fields of a scenario file. */
export interface GameFields {
  options: object;
  side(side: DraftSide): FileFields;
  figure(uuid: string): FileFields;
}

export type Capturer = (source: Source) => GameFields;

/** What the GM calls a scenario. */
export type Heading = NonNullable<SetupDraft["scenario"]>;

interface Capture {
  /** JSON that has been checked, so that it is sure to open. */
  text: string;
  /** What the file leaves out, a line for each kind of thing. */
  losses: string[];
}

/** Keeps the paths that a scenario may hold, and notes the others. */
class Pictures {
  readonly foreign = new Set<string>();

  carry(path: string | null | undefined): string | undefined {
    if (!path) return undefined;
    // Some tools add a query to a path, to get past the browser's cache.
    const plain = path.replace(/\?.*/s, "").replace(/^\/(?!\/)/, "");
    if (isOwnPicture(plain)) return plain;
    this.foreign.add(path);
    return undefined;
  }
}

/** A drawing that is filled with a picture and covers the whole map serves as its background. */
function groundDrawing({ drawings, dimensions }: Scene): DrawingDocument.Implementation | undefined {
  const { sceneWidth, sceneHeight } = dimensions;
  return drawings.find(({ texture, shape }) => !!texture && shape.width === sceneWidth && shape.height === sceneHeight);
}

function mapIn({ opening, scene, areas }: Source, level: string | undefined, pictures: Pictures): ScenarioMap {
  const { width, height, grid } = mapOf(scene);
  const { src, color } = backgroundOf(scene, level);
  return {
    width,
    height,
    grid,
    picture: pictures.carry(src ?? groundDrawing(scene)?.texture),
    color,
    vision: scene.tokenVision || undefined,
    walls: wallsIn(scene, level, opening.doors),
    areas: [...areas.values()],
  };
}

/** The center of a hex lies between pixels. */
function tenths(pixels: number): number {
  return Math.round(pixels * 10) / 10;
}

function figureOf(token: Standing, corner: Point, pictures: Pictures): FileFields {
  const { name, width, height, rotation, elevation, hidden, lockRotation, texture, center } = token;
  const scale = Math.abs(texture.scaleX ?? 1);
  return {
    name: name.slice(0, LIMITS.name),
    x: tenths(center.x - corner.x),
    y: tenths(center.y - corner.y),
    size: width === height ? width : [width, height],
    rotation: rotation || undefined,
    elevation: elevation || undefined,
    image: pictures.carry(texture.src),
    tint: texture.tint ?? undefined,
    scale: scale === 1 ? undefined : scale,
    upright: lockRotation,
    hidden: hidden || undefined,
  };
}

function figuresIn({ opening, scene }: Source, own: GameFields, pictures: Pictures): FileFields[] {
  return opening.draft.sides.flatMap((side) =>
    side.tokens.flatMap((uuid) => {
      const token = opening.tokens[uuid];
      if (!token) return [];
      const hidden = token.hidden || opening.hiddenRows.includes(uuid);
      return { side: side.id, ...figureOf({ ...token, hidden }, cornerOf(scene), pictures), ...own.figure(uuid) };
    }),
  );
}

function lossesIn({ opening, scene }: Source, map: ScenarioMap, pictures: Pictures): string[] {
  const carried = {
    tokens: scene.tokens.filter(({ uuid }) => uuid in opening.tokens).length,
    walls: map.walls.reduce((sum, { points }) => sum + points.length - 1, 0),
    regions: map.areas.length,
    drawings: Number(!!map.picture && map.picture === groundDrawing(scene)?.texture),
  };
  return [
    ...[...pictures.foreign].map((path) => t("DOMINOES.saveScenario.lost.picture", { path })),
    ...lossesOf(scene, carried),
    ...(opening.draft.options.deck ? [t("DOMINOES.saveScenario.lost.deckArt")] : []),
  ];
}

/** A set-up as a scenario file. It holds no user, and nothing of any actor. */
export function captureScenario(
  opening: Opening,
  heading: Heading,
  capturer: Capturer,
  running?: RunningGame,
): Capture | Refusal {
  const { draft, tokens } = opening;
  const scene = game.scenes.get(opening.scene ?? "");
  if (!scene) return refuse("DOMINOES.again.sceneGone");
  const level = Object.values(tokens)[0]?.level;
  const isHere = (uuid: string): boolean => uuid.startsWith(scene.uuid) && tokens[uuid]?.level === level;
  if (!Object.keys(tokens).every(isHere)) return refuse("DOMINOES.saveScenario.scattered");

  const fielded = draft.sides.filter((side) => side.tokens.length);
  const ids = fielded.map(({ id }) => id);
  const source = { opening, scene, areas: areasIn(areasOf(scene, level), cornerOf(scene), ids), running };
  const own = capturer(source);
  const pictures = new Pictures();
  const map = mapIn(source, level, pictures);
  const sides = fielded.map((side) => {
    const { id, name, color, briefing } = side;
    return { id, name, color, briefing: briefing || undefined, ...own.side(side) };
  });
  const figures = figuresIn(source, own, pictures);
  const file = { format: SCENARIO_FORMAT, game: draft.game, ...heading, map, options: own.options, sides, figures };
  const text = JSON.stringify(file, null, 1);
  const read = readScenario(text);
  return isRefusal(read) ? read : { text, losses: lossesIn(source, map, pictures) };
}
