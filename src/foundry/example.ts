import type { GameName } from "../rules/game.ts";
import { fillEncounter, newEncounter, saveDraft, type SetupDraft } from "./encounter/setup-draft.ts";
import { FULL_SIGHT, placeholderActor, withPlaceholder } from "./encounter/ownership.ts";
import { notMade, t } from "./text.ts";

export interface Example {
  game: GameName;
  /** Its name, size and grid, with any walls and drawings. */
  scene: Scene.CreateData;
  sides: { id: string; name: string; color: string; tokens: TokenDocument.CreateData[] }[];
}

interface Ground {
  x?: number;
  y?: number;
  width: number;
  height: number;
  /** Without a picture, the ground is of this color. */
  color?: string;
  picture?: string;
}

/** The ground is a drawing, since v13 and v14 keep a scene's background in different places. */
export function ground({
  x = 0,
  y = 0,
  width,
  height,
  color = "#ffffff",
  picture,
}: Ground): DrawingDocument.CreateData {
  const { PATTERN, SOLID } = CONST.DRAWING_FILL_TYPES;
  return {
    author: game.user.id,
    x,
    y,
    shape: { type: "r", width, height },
    fillType: picture ? PATTERN : SOLID,
    fillColor: color,
    fillAlpha: 1,
    texture: picture,
    strokeWidth: 0,
    locked: true,
  };
}

/** The ids of so many players, in the order of their names. Those who are connected are taken first. */
export function firstPlayers(count: number): string[] {
  return game.users
    .filter((user) => !user.isGM)
    .sort((one, other) => Number(other.active) - Number(one.active))
    .slice(0, count)
    .sort((one, other) => one.name.localeCompare(other.name))
    .map(({ id }) => id);
}

export async function exampleScene(data: Scene.CreateData): Promise<Scene.Implementation> {
  // A world's first scene may otherwise be shown at once, while its tokens are still being made.
  const scene = await Scene.implementation.create({ active: false, padding: 0, tokenVision: false, ...data });
  if (!scene) throw notMade("Scene");
  return scene;
}

/** Makes a new scene with an encounter that is ready to start. The world's first players each get a side. */
export async function stageExample(example: Example): Promise<{ combat: Combat.Implementation; draft: SetupDraft }> {
  const seated = firstPlayers(example.sides.length);
  const scene = await exampleScene(example.scene);
  const draft: SetupDraft = { game: example.game, sides: [], options: {} };
  for (const [index, { tokens, ...named }] of example.sides.entries()) {
    const side = { ...named, users: seated.slice(index, index + 1) };
    const actorId = await placeholderActor(side, tokens[0]?.texture?.src ?? undefined);
    // The scene needs no sight, but its GM may turn on token vision to try walls.
    const made = await scene.createEmbeddedDocuments(
      "Token",
      tokens.map((token) => withPlaceholder(actorId, { ...FULL_SIGHT, ...token })),
    );
    draft.sides.push({ ...side, tokens: made.map((token) => token.uuid) });
  }
  await scene.activate();
  const combat = await newEncounter(scene);
  await saveDraft(combat, draft);
  const refusal = await fillEncounter(combat, draft);
  if (refusal) throw new Error(t(refusal.refused, refusal.data));
  return { combat, draft };
}
