import { GRIDS } from "../../rules/geometry/map.ts";
import type { Scenario, ScenarioWall } from "../../rules/scenario/schema.ts";
import { lengthsOf, type Length } from "../../rules/scenario/terrain.ts";
import { backgroundData, dotted, type DocumentData } from "../compat.ts";
import { regionData } from "../encounter/regions.ts";
import { notMade } from "../text.ts";
import { SMALL_SCREEN, wholeMapView } from "./view.ts";

const GRASS = "#66794a";
/** Foundry shows a scene's color all round its picture. */
const SURROUND = "#1b1d20";

/** Foundry's numbers. v13 and v14 have different names for some. */
const SENSES: Record<ScenarioWall["kind"], number> = { low: 0, hedge: 10, wall: 20, window: 30, "reverse-window": 40 };
const DOOR_STATES = { closed: 0, open: 1, locked: 2 };
const DIRECTIONS = { left: 1, right: 2 };

function wallData({ ends, kind, passable, threshold, stopsFrom, door, secret }: Length): DocumentData {
  const sense = SENSES[kind];
  return {
    c: ends,
    move: passable ? 0 : SENSES.wall,
    sight: sense,
    light: sense,
    sound: sense,
    dir: stopsFrom ? DIRECTIONS[stopsFrom] : 0,
    ...(door && { door: secret ? 2 : 1, ds: DOOR_STATES[door] }),
    ...(threshold && { threshold: { sight: threshold, light: threshold, sound: threshold } }),
  };
}

/** A scene that nobody is taken to yet. */
export async function newScene(data: object): Promise<Scene.Implementation> {
  // A world's first scene may otherwise be shown at once, while its tokens are still being made.
  const unseen = { active: false, padding: 0, tokenVision: false };
  const scene = await Scene.implementation.create(dotted({ ...unseen, ...data }), { keepId: true });
  if (!scene || Array.isArray(scene)) throw notMade("Scene");
  return scene;
}

/** A scenario's scene, with its walls. `regions` holds the id that each area is to have there. */
export function sceneData({ name, map }: Scenario, regions: Map<string, string>, missing: Set<string>): DocumentData {
  const { width, height, grid, picture, color = GRASS, vision = false } = map;
  const background = picture && !missing.has(picture) ? { src: picture, color: map.color ?? SURROUND } : { color };
  const scale = grid.size / grid.distance;
  return {
    name,
    width,
    height,
    grid: { ...grid, type: GRIDS.indexOf(grid.type) },
    ...backgroundData(background, name),
    initial: wholeMapView(map, SMALL_SCREEN),
    tokenVision: vision,
    environment: { globalLight: { enabled: true } },
    walls: lengthsOf(map).map(wallData),
    regions: map.areas.map((area) => ({ ...regionData(area, scale), _id: regions.get(area.id) })),
    flags: { dominoes: { fitted: true } },
  };
}
