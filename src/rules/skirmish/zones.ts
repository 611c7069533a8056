// Where figures are deployed and where reserves enter.
import { isInside, isOpenTo, type Area } from "../geometry/areas.ts";
import type { Place } from "../geometry/map.ts";

/** The areas in which a figure may be placed: a reserve's are entry areas, and any other's are deploy areas. */
export function zonesOf(figure: { side: string; arrives?: number | null }, areas: readonly Area[]): Area[] {
  const kind = figure.arrives ? "entry" : "deploy";
  return areas.filter((area) => area.kind === kind && isOpenTo(area, figure.side));
}

export function isInZone(place: Place, zones: readonly Area[]): boolean {
  return zones.some((zone) => isInside(place, zone));
}
