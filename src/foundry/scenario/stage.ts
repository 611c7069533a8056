import { derivedId } from "../../referee/ids.ts";
import { deployed, type Deployed } from "../../rules/scenario/figures.ts";
import { picturesIn } from "../../rules/scenario/pictures.ts";
import type { Scenario, ScenarioFigure } from "../../rules/scenario/schema.ts";
import type { DocumentData } from "../compat.ts";
import { placeholderActor, withPlaceholder } from "../encounter/ownership.ts";
import type { SetupDraft } from "../encounter/setup-draft.ts";
import type { Reversals } from "../encounter/setup/preparations.ts";
import { notMade } from "../text.ts";
import { draftOf, type Cast } from "./draft.ts";
import { missingAmong } from "./pictures.ts";
import { newScene, sceneData } from "./scene.ts";
import type { Seating } from "./seating.ts";
import { liveriesOf, textureOf, tokenData } from "./tokens.ts";

/** For the self-check, whose documents must be known by their ids. */
interface Fixtures {
  scene?: object;
  /** The actor of every token, in place of a new one for each side. */
  actorId?: string;
  token?(figure: Deployed): DocumentData;
}

export interface Staged {
  scene: Scene.Implementation;
  draft: SetupDraft;
  /** The pictures that were left out. */
  missing: Set<string>;
  /** Removes all that was made. */
  discard(): Promise<void>;
}

interface Work {
  scenario: Scenario;
  seating: Seating;
  fixtures: Fixtures;
  made: Reversals;
}

async function actorFor({ fixtures, made }: Work, name: string, users: string[], picture: string): Promise<string> {
  if (fixtures.actorId) return fixtures.actorId;
  const folder = derivedId("folder", "Actor");
  if (!game.folders.has(folder)) made.push(async () => game.folders.get(folder)?.delete());
  const actorId = await placeholderActor({ name, users }, picture);
  if (!actorId) throw notMade("Actor");
  made.push(async () => game.actors.get(actorId)?.delete());
  return actorId;
}

async function makeTokens(work: Work, scene: Scene.Implementation, missing: Set<string>): Promise<Cast[]> {
  const { scenario, seating, fixtures } = work;
  const figures = deployed<ScenarioFigure>(scenario);
  const cast: Cast[] = [];
  const tokens: object[] = [];
  for (const [seat, livery] of liveriesOf(scenario, missing).entries()) {
    const own = figures.filter(({ entry }) => entry.side === scenario.sides[seat]?.id);
    if (!own[0]) continue;
    const actorId = await actorFor(work, livery.name, seating[seat]?.users ?? [], textureOf(own[0].entry, livery).src);
    for (const figure of own) {
      const data = {
        _id: foundry.utils.randomID(),
        ...tokenData(figure, scenario, livery),
        ...fixtures.token?.(figure),
      };
      tokens.push(withPlaceholder(actorId, data));
      cast.push({ ...figure, uuid: `${scene.uuid}.Token.${data._id}` });
    }
  }
  await scene.createEmbeddedDocuments("Token", tokens, { keepId: true });
  if (scene.tokens.size < tokens.length) throw notMade("Token");
  return cast;
}

async function makeAll(work: Work): Promise<Omit<Staged, "discard">> {
  const { scenario, seating, fixtures, made } = work;
  const missing = await missingAmong(picturesIn(scenario));
  const regions = new Map(scenario.map.areas.map(({ id }) => [id, foundry.utils.randomID()]));
  const scene = await newScene({ ...sceneData(scenario, regions, missing), ...fixtures.scene });
  made.push(() => scene.delete());
  const cast = await makeTokens(work, scene, missing);
  return { scene, draft: draftOf(scenario, seating, cast, regions), missing };
}

/** Makes a new scene of a scenario, and the set-up for it. Nobody is taken there yet. If it fails, nothing is left. */
export async function stageScenario(scenario: Scenario, seating: Seating, fixtures: Fixtures = {}): Promise<Staged> {
  const made: Reversals = [];
  const discard = async (): Promise<void> => {
    for (const reversal of made.splice(0).reverse()) await reversal().catch(console.error);
  };
  try {
    return { ...(await makeAll({ scenario, seating, fixtures, made })), discard };
  } catch (error) {
    await discard();
    throw error;
  }
}
