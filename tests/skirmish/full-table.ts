import type { Page } from "@playwright/test";
import { figureImage, tintOf } from "../../src/rules/forces/art.ts";
import { expect, openTab, settled } from "../table.ts";
import { battlefield, SPACE, withFirstMove } from "./field.ts";

/** In grid spaces. */
const MAP = { width: 30, height: 20 };
/** The part of a 1366×768 screen that is clear of the sidebar, the scene controls and the turn bar. */
const CLEAR = { x: 100, y: 64, width: 915, height: 612 };
const COLORS = { Red: "#e0662b", Blue: "#2f7fd1" };
const FRAMES = { Red: "round", Blue: "square" } as const;

/** A figure's name, where it stands, whom it aims at, and its profile. */
type Listed = [name: string, at: [number, number], aims: string[], profile?: object];
type Sides = Record<"Red" | "Blue", Listed[]>;

const VETERAN = { attack: 1, defense: 1 };
const GUN = { weapons: 3, meleeAttack: -2 };
const ART = new Map([
  [VETERAN, "veteran"],
  [GUN, "machine-gun"],
]);

/** Duels, chains, crossfire, a machine gun, and two figures that hold their fire: 24 aims in all. */
const FIREFIGHT: Sides = {
  Red: [
    ["Sergeant", [9, 9], ["Feldwebel"], VETERAN],
    ["Bren", [6, 11], ["Grenadier 4", "Grenadier 5", "Grenadier 6"], GUN],
    ["Rifleman 1", [8, 2], ["Grenadier 1"]],
    ["Rifleman 2", [10, 3], ["Grenadier 1"]],
    ["Rifleman 3", [7, 5], ["Grenadier 3"]],
    ["Rifleman 4", [11, 6], ["Grenadier 2"]],
    ["Rifleman 5", [10, 12], ["Grenadier 5"]],
    ["Rifleman 6", [8, 14], ["Grenadier 7"]],
    ["Rifleman 7", [12, 16], ["Grenadier 8"]],
    ["Rifleman 8", [9, 17], ["Grenadier 8"]],
    ["Marksman", [3, 7], ["Gunner"], VETERAN],
    ["Medic", [4, 16], []],
  ],
  Blue: [
    ["Feldwebel", [20, 8], ["Sergeant"], VETERAN],
    ["Gunner", [24, 6], ["Rifleman 4"]],
    ["Grenadier 1", [19, 2], ["Rifleman 1"]],
    ["Grenadier 2", [17, 5], ["Rifleman 4"]],
    ["Grenadier 3", [22, 4], ["Rifleman 2"]],
    ["Grenadier 4", [22, 10], ["Bren"]],
    ["Grenadier 5", [18, 12], ["Rifleman 5"]],
    ["Grenadier 6", [21, 13], []],
    ["Grenadier 7", [23, 15], ["Rifleman 6"]],
    ["Grenadier 8", [17, 17], ["Rifleman 7"]],
    ["Scout", [20, 18], ["Medic"]],
    ["Sniper", [26, 12], ["Sergeant"], VETERAN],
  ],
};

/** These eight stand base to base in the middle of the map, and the rest as before. */
const SCRUM: Listed[] = [
  ["Rifleman 1", [13, 9], ["Grenadier 1"]],
  ["Rifleman 2", [15, 9], ["Grenadier 1"]],
  ["Rifleman 7", [14, 10], ["Grenadier 8"]],
  ["Rifleman 8", [16, 10], ["Grenadier 3"]],
  ["Grenadier 1", [14, 9], ["Rifleman 1"]],
  ["Grenadier 3", [16, 9], ["Rifleman 8"]],
  ["Grenadier 7", [13, 10], ["Rifleman 7"]],
  ["Grenadier 8", [15, 10], ["Rifleman 2"]],
];

function worldOf(change: (listed: Listed) => Listed, options: object) {
  const side = (name: keyof Sides, seat: string) => {
    const figures = FIREFIGHT[name].map(change).map(([figure, at, , profile]) => {
      const texture = { src: figureImage(ART.get(profile) ?? "plain", FRAMES[name]), tint: tintOf(COLORS[name]) };
      return [figure, { at, move: 6, range: 24, ...profile, token: { texture, displayName: 30 } }];
    });
    return { seat, figures: Object.fromEntries(figures) };
  };
  const scene = { width: MAP.width * SPACE, height: MAP.height * SPACE };
  return battlefield({ Red: side("Red", "player1"), Blue: side("Blue", "player2") }, { scene, options });
}

/** A world with twelve a side: Red is the first player's, and Blue the second's. */
export const fullTable = (options = {}) => worldOf((listed) => listed, options);

/** The same, with four of each side in a melee. */
export const meleeTable = (options = {}) =>
  worldOf((listed) => SCRUM.find(([name]) => name === listed[0]) ?? listed, options);

const aimsOf = (listed: Listed[]) => Object.fromEntries(listed.map(([name, , aims]) => [name, aims]));
export const FULL_AIMS = aimsOf([...FIREFIGHT.Red, ...FIREFIGHT.Blue]);
export const MELEE_AIMS = aimsOf(SCRUM);

/** Starts the game from the set-up window, with Red to move. */
export async function startFull(gm: Page) {
  const tracker = await openTab(gm, "combat");
  await tracker.getByRole("button", { name: "Skirmish", exact: true }).click();
  await withFirstMove(gm, async () => {
    await gm.getByRole("button", { name: "Start the skirmish" }).click();
    const agree = gm.locator("dialog:has(.dominoes-questions) [data-action=agree]");
    const started = async () => {
      if (await agree.isVisible()) await agree.click();
      return gm.evaluate(() => game.modules.get("dominoes").api.skirmish.table()?.phase);
    };
    await expect.poll(started, { timeout: 60_000 }).toBe("action");
  });
}

/** Brings the whole map into view. */
export async function showWholeMap(page: Page) {
  await page.evaluate((clear) => {
    const { width, height } = canvas.scene;
    const scale = Math.min(clear.width / width, clear.height / height);
    canvas.pan({ scale, x: (innerWidth / 2 - clear.x) / scale, y: (innerHeight / 2 - clear.y) / scale });
  }, CLEAR);
  await settled(page);
}

/**
 * Plays the turn up to its reveal, or until `figures` more have acted. `aims` has the targets of each figure by name,
 * and any other holds its fire.
 */
export function aimAll(gm: Page, aims: Record<string, string[]> = FULL_AIMS, figures = Infinity) {
  return gm.evaluate(
    async ({ aims, figures }) => {
      const { skirmish } = game.modules.get("dominoes").api;
      for (let acted = 0; acted < figures && skirmish.table().phase === "action"; acted++) {
        const [figure] = skirmish.table().ready;
        for (const name of aims[game.combat.combatants.get(figure).name] ?? []) {
          const target = game.combat.combatants.getName(name).id;
          if (!(await skirmish.aim({ figure, target }))) throw new Error(`An aim at ${name} was refused.`);
        }
        const { phase, ready } = skirmish.table();
        if (phase === "action" && ready.includes(figure)) await skirmish.hold({ figure });
      }
    },
    { aims, figures },
  );
}

/** Reveals the tiles, or draws for the next turn. */
export const moveOn = (gm: Page) => gm.evaluate(() => game.modules.get("dominoes").api.skirmish.next());
