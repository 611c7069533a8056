import { t } from "../../foundry/text.ts";
import { deployed, headcount } from "../../rules/scenario/figures.ts";
import { isOwnPicture } from "../../rules/scenario/pictures.ts";
import type { Scenario, ScenarioFigure } from "../../rules/scenario/schema.ts";
import { lengthsOf } from "../../rules/scenario/terrain.ts";

/** A mark is at least this share of the map's width, so that it shows on a card. */
const LEAST_MARK = 0.011;

interface Mark {
  x: number;
  y: number;
  radius: number;
  color: string;
}

/** What is shown of a scenario before it is opened. */
export interface Cover {
  name: string;
  summary: string;
  facts: string[];
  /** A picture that the scenario brings for this, in place of the map. */
  picture?: string;
  map: { width: number; height: number; picture?: string; color?: string; walls: string; marks: Mark[] };
}

export function forceOf({ figures }: Scenario, side: string): number {
  return headcount(figures.filter((figure) => figure.side === side));
}

function factsOf(scenario: Scenario): string[] {
  const forces = scenario.sides.map(({ id }) => t.number(forceOf(scenario, id)));
  const size = t(`DOMINOES.scenario.gallery.size.${scenario.game}`, {
    forces: forces.join(t("DOMINOES.scenario.gallery.against")),
  });
  const turns = scenario.game === "skirmish" && scenario.options.turnLimit;
  return [scenario.period || [], size, turns ? t.plural("DOMINOES.scenario.gallery.turns", turns) : []].flat();
}

/** The GM may be about to play against those who are hidden. */
function marksOf(scenario: Scenario): Mark[] {
  const { map, sides } = scenario;
  const isOnShow = (entry: ScenarioFigure): boolean => !entry.hidden && !("arrives" in entry && entry.arrives);
  return deployed<ScenarioFigure>(scenario)
    .filter(({ entry }) => isOnShow(entry))
    .map(({ x, y, width, height, entry }) => ({
      x,
      y,
      radius: Math.max((Math.min(width, height) * map.grid.size) / 2.4, map.width * LEAST_MARK),
      color: sides.find(({ id }) => id === entry.side)?.color ?? "",
    }));
}

export function coverOf(scenario: Scenario, missing = new Set<string>()): Cover {
  const { name, summary, map } = scenario;
  const usable = (path = ""): string | undefined => (isOwnPicture(path) && !missing.has(path) ? path : undefined);
  const picture = usable(map.picture);
  const walls = picture ? [] : lengthsOf(map).map(({ ends }) => `M${ends.join(" ")}`);
  const { width, height, color } = map;
  return {
    name,
    summary,
    facts: factsOf(scenario),
    picture: usable(scenario.picture),
    map: { width, height, picture, color, walls: walls.join(""), marks: marksOf(scenario) },
  };
}
