import { viewedLevel } from "../../foundry/compat.ts";
import { areasOf, onTerrain, terrainOf } from "../../foundry/encounter/areas.ts";
import { gameOn, onGames } from "../../foundry/registry.ts";
import { report } from "../../foundry/text.ts";
import type { Painter } from "../canvas/layer.ts";
import type { TerrainMarks } from "./marks.ts";

let root: PIXI.Container | null = null;
let marks: TerrainMarks | null = null;

/** The windows of a scene that has nothing to do with us are left unmarked. */
function isBattlefield(scene: Scene.Implementation): boolean {
  const isFoughtHere = (combat: Combat.Implementation): boolean =>
    !!gameOn(combat)?.open && combat.combatants.some(({ sceneId }) => sceneId === scene.id);
  return areasOf(scene).length > 0 || (scene.walls.size > 0 && game.combats.some(isFoughtHere));
}

async function load(): Promise<void> {
  const { TerrainMarks } = await import("./marks.ts");
  if (!root || marks) return;
  marks = new TerrainMarks(root);
  redraw();
}

function redraw(): void {
  const scene = root && canvas.scene;
  if (!scene) return;
  const terrain = isBattlefield(scene) ? terrainOf(scene, viewedLevel().level) : undefined;
  if (marks) marks.show(scene, terrain);
  else if (terrain) load().catch(report);
}

/** What marks cover, rough ground and low walls is loaded when a scene first needs it. */
export function terrainPainter(): Painter {
  let due = false;
  // A hundred new walls are a hundred hooks.
  function redrawSoon(): void {
    if (due) return;
    due = true;
    queueMicrotask(() => {
      due = false;
      redraw();
    });
  }
  onGames(redrawSoon);
  onTerrain(redrawSoon);
  return {
    draw(container) {
      root = container;
      redraw();
    },
    tearDown() {
      marks?.stop();
      root = marks = null;
    },
  };
}
