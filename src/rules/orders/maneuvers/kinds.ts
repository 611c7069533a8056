import { REACTION, type Action } from "../chart.ts";

export type Shape =
  | "stay"
  | "ahead"
  | "oblique"
  | "back"
  | "aside"
  | "wheel"
  | "turn"
  | "about"
  | "charge"
  | "reform"
  | "line"
  | "column"
  | "through";

/** How an action moves a unit, and whether the unit shoots before or after it has moved. */
export interface ManeuverKind {
  shape: Shape;
  shoots?: "before" | "after";
}

const KINDS = new Map<string, ManeuverKind>([
  ["move", { shape: "ahead" }],
  ["charge", { shape: "charge" }],
  ["shoot", { shape: "stay", shoots: "before" }],
  ["turn-and-move", { shape: "turn" }],
  ["turn-about", { shape: "about" }],
  ["fall-back-and-reform", { shape: "back" }],
  ["wheel", { shape: "wheel" }],
  ["oblique", { shape: "oblique" }],
  ["move-and-shoot", { shape: "ahead", shoots: "after" }],
  ["shoot-and-retreat", { shape: "back", shoots: "before" }],
  ["reform-in-place", { shape: "reform" }],
  ["reform-forward", { shape: "reform" }],
  ["column-to-line", { shape: "line" }],
  ["line-to-column", { shape: "column" }],
  ["interpenetrate", { shape: "through" }],
  [REACTION, { shape: "aside" }],
  ["testudo", { shape: "ahead" }],
]);

/** Ruling: an action of the GM's own moves as an oblique does, if the chart lets it move at all. */
export function maneuverOf({ id, move }: Action): ManeuverKind {
  return KINDS.get(id) ?? { shape: move === "none" ? "stay" : "oblique" };
}
