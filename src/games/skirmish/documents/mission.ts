import * as v from "valibot";
import { areasOf } from "../../../foundry/encounter/areas.ts";
import { levelOfDraft, partOf, sceneOf, tokensOf, type SetupDraft } from "../../../foundry/encounter/setup-draft.ts";
import { t } from "../../../foundry/text.ts";
import { refuse, type Refusal } from "../../../rules/game.ts";
import type { Area } from "../../../rules/geometry/areas.ts";
import { objectiveSchema, type Objective } from "../../../rules/skirmish/objective.ts";

type Scene = Scene.Implementation | null;

const draftedSchema = v.fallback(v.array(objectiveSchema), []);
const NAMES_SHOWN = 3;

/** The area has the last word on what and whose an objective is, where it has anything to say. */
function objectiveOf({ id, name, kind, sides }: Area, drafted?: Objective): Objective[] {
  if (kind !== "hold" && kind !== "exit") return [];
  const unnamed = name === t(`DOMINOES.terrain.kind.${kind}`);
  const objective: Objective = {
    id,
    name: unnamed ? (drafted?.name ?? name) : name,
    kind,
    points: drafted?.points ?? 1,
  };
  const open = sides ?? drafted?.sides;
  if (open?.length) objective.sides = open;
  if (kind === "hold" && drafted?.when) objective.when = drafted.when;
  return [objective];
}

/** A draft's objectives, and then any new ones on its scene. One whose Region is gone stays until the GM drops it. */
export function objectivesOf(draft: SetupDraft, scene: Scene = sceneOf(draft)): Objective[] {
  const drafted = v.parse(draftedSchema, draft.options.objectives);
  if (!scene) return drafted;
  const areas = areasOf(scene, levelOfDraft(draft));
  const known = drafted.flatMap((objective) => {
    const area = areas.find(({ id }) => id === objective.id);
    if (area) return objectiveOf(area, objective);
    return scene.regions.has(objective.id) ? [] : [objective];
  });
  const fresh = areas.filter((area) => !drafted.some(({ id }) => id === area.id));
  return [...known, ...fresh.flatMap((area) => objectiveOf(area))];
}

export function isFielded(draft: SetupDraft, id: string): boolean {
  return draft.sides.some((side) => side.id === id && side.tokens.length > 0);
}

export function goneObjectives(draft: SetupDraft): Objective[] {
  const scene = sceneOf(draft);
  return scene ? objectivesOf(draft).filter(({ id }) => !scene.regions.has(id)) : [];
}

function namesOf(named: { name?: string }[]): string {
  const names = [...new Set(named.map(({ name }) => name ?? t("DOMINOES.missionSetup.objective")))];
  const more = names.length - NAMES_SHOWN;
  const rest = more > 0 ? [t("DOMINOES.setup.others", { count: t.number(more) })] : [];
  return t.list([...names.slice(0, NAMES_SHOWN), ...rest], "and");
}

/** Why the mission could not be played as it is set up. */
export function missionObstacle(draft: SetupDraft): Refusal | null {
  const gone = goneObjectives(draft);
  if (gone.length) return refuse("DOMINOES.missionSetup.obstacle.gone", { names: namesOf(gone) });
  const closed = objectivesOf(draft).filter(({ sides }) => sides && !sides.some((id) => isFielded(draft, id)));
  if (closed.length) return refuse("DOMINOES.missionSetup.obstacle.closed", { names: namesOf(closed) });
  const turn = Number(draft.options.turnLimit) || Infinity;
  const late = draft.sides.flatMap(tokensOf).filter((token) => (partOf(draft, token).arrives ?? 0) > turn);
  return late.length ? refuse("DOMINOES.missionSetup.obstacle.late", { names: namesOf(late), turn }) : null;
}
