import type { Page } from "@playwright/test";
import { idOf, SPACE } from "./field.ts";

/** A Region's kind, its left, top, width and height in grid spaces, and the sides that it is open to. */
type Marked = [kind: string, box: number[], sides?: string[]];

interface Mission {
  areas: Record<string, Marked>;
  /** By the names of their areas. */
  objectives: Record<string, { points: number; when?: string }>;
  /** Values and turns of arrival, by the names of figures. */
  parts: Record<string, object>;
  briefings: Record<string, string>;
}

function regionOf([name, [kind, box, sides = []]]: [string, Marked]) {
  const [x, y, width, height] = box.map((length) => length * SPACE);
  const shapes = [{ type: "rectangle", x, y, width, height }];
  return { _id: idOf("r", name), name, shapes, flags: { dominoes: { area: { kind, sides } } } };
}

/** Gives a mission to a world that `battlefield` has made. */
export function withMission(world, { areas, objectives, parts, briefings }: Mission) {
  const [scene] = world.Scene;
  const flags = world.Combat[0].flags.dominoes;
  const draft = JSON.parse(flags.draft);
  scene.regions = Object.entries(areas).map(regionOf);
  for (const token of scene.tokens) {
    token.flags.dominoes.part = parts[token.name] ?? {};
  }
  for (const side of draft.sides) {
    side.briefing = briefings[side.id];
  }
  draft.options.objectives = Object.entries(objectives).map(([name, worth]) => {
    const [kind, , sides] = areas[name];
    return { id: idOf("r", name), name, kind, sides, ...worth };
  });
  flags.draft = JSON.stringify(draft);
  return world;
}

/** For the table of twelve a side. */
export const CROSSROADS: Mission = {
  areas: {
    Farm: ["hold", [8, 8, 4, 5]],
    Crossroads: ["hold", [11, 15, 8, 4]],
    Mill: ["hold", [16, 4, 4, 3]],
    "North road": ["exit", [7, 1, 2, 2], ["red"]],
    "Red's lines": ["deploy", [0, 0, 13, 20], ["red"]],
    "East road": ["entry", [27, 8, 3, 6], ["blue"]],
  },
  objectives: {
    Farm: { points: 1 },
    Crossroads: { points: 2 },
    Mill: { points: 3, when: "end" },
    "North road": { points: 2 },
  },
  parts: { Sergeant: { value: 2 }, Feldwebel: { value: 2 }, Scout: { arrives: 2 }, Sniper: { arrives: 2 } },
  briefings: {
    red: "Hold the farm and take the crossroads before their relief comes up the east road. Anyone who can be spared should carry word north.",
    blue: "Keep the mill until nightfall. Two more men are on their way.",
  },
};

/** The words that a mission has put on a page's map. */
export function missionLabels(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    canvas.dominoes.getChildByName("mission", true)?.children[1].children.map(({ name }) => name),
  );
}

/** The names of the tokens that a page draws. */
export function drawnTokens(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    canvas.tokens.placeables.filter((token) => token.renderable && token.mesh.renderable).map(({ name }) => name),
  );
}
