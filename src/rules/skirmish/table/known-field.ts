import type { Base } from "../../geometry/base.ts";
import { blocked } from "../../geometry/walls.ts";
import type { Battlefield } from "../battlefield.ts";
import type { View } from "../view.ts";

/** A map with nobody on it: a scene's, or a scenario's. */
export interface Layout extends Omit<Battlefield, "bases"> {
  /** A side sees only what one of its figures can. */
  veiled: boolean;
}

/** The map as a side knows it, given its view and where the figures stand. The real table and the forecast share it. */
export function knownField(view: View, side: string, layout: Layout, placed: ReadonlyMap<string, Base>): Battlefield {
  const { bounds, ruler, terrain, veiled } = layout;
  const eyes = view.figures.flatMap((figure) => (figure.side === side && figure.living && placed.get(figure.id)) || []);
  const isSeen = (base: Base): boolean => !veiled || eyes.some((eye) => !blocked(eye, base, terrain.screens));
  const bases: Record<string, Base> = {};
  for (const figure of view.figures) {
    const base = placed.get(figure.id);
    if (!base) continue;
    const isOwn = figure.side === side;
    const isKnown = figure.living ? isOwn || isSeen(base) : isOwn && figure.status === "reserve";
    if (isKnown) bases[figure.id] = base;
  }
  return { terrain, bounds, ruler, bases };
}
