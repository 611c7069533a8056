import { statusIcons } from "../../../foundry/compat.ts";
import type { FigureView } from "../../../rules/skirmish/view.ts";

const CORPSE_ALPHA = 0.35;
const SKULL_ALPHA = 0.6;

export type Pose = "upright" | "lying" | "fallen";

export function poseOf({ living, status }: FigureView): Pose {
  if (!living) return "fallen";
  return status === "pinned" ? "lying" : "upright";
}

/**
 * Changes only the picture on this screen, and must be done again after each refresh of the token. Foundry turns tokens
 * as they move, which would make a figure that walked east look pinned. An oblong's rotation is its footprint, and stays.
 */
export function strikePose(token: Token.Implementation, pose: Pose): void {
  const { mesh, document } = token;
  if (!mesh) return;
  mesh.angle = facingOf(document) + (pose === "lying" ? 90 : 0);
  if (pose !== "fallen") return;
  mesh.alpha = Math.min(mesh.alpha, CORPSE_ALPHA);
  const icons = statusIcons(token);
  if (icons) icons.alpha = Math.min(icons.alpha, SKULL_ALPHA);
}

export function facingOf({ width, height, lockRotation, rotation }: TokenDocument.Implementation): number {
  return width === height || lockRotation ? 0 : rotation;
}

/** Has Foundry draw the token as its document says. */
export function dropPose(token: Token.Implementation | null | undefined): void {
  const icons = token && statusIcons(token);
  // Icons that a reveal has veiled stay so.
  if (icons?.alpha === SKULL_ALPHA) icons.alpha = 1;
  token?.renderFlags.set({ refreshRotation: true, refreshState: true });
}
