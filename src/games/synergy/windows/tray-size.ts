import { coreSetting } from "../../../foundry/compat.ts";

type Position = Partial<foundry.applications.api.ApplicationV2.Position>;

/** `alone` is full with no map to stand beside, and so no reason to shrink. */
export type TraySize = "compact" | "full" | "alone";

const FULL = { width: 860, height: 620, left: 130 };
/** Under a tenth of what the sidebar leaves of 1366 by 768. */
const COMPACT = { width: 540, height: 142 };
/** Clear of Foundry's list of players, and of its hotbar. */
const FROM_LEFT = 230;
const FROM_FOOT = 76;

export function traySize(): TraySize {
  if (coreSetting("noCanvas") || !game.scenes.current) return "alone";
  return game.settings.get("dominoes", "synergyCompact") ? "compact" : "full";
}

/** Each size has a place of its own. */
export function placeOf(size: TraySize): Position {
  if (size !== "compact") {
    const top = Math.max(0, (innerHeight - FULL.height) / 2);
    return { ...FULL, top, ...game.settings.get("dominoes", "synergyPlace") };
  }
  const top = innerHeight - FROM_FOOT - COMPACT.height;
  return { ...COMPACT, left: FROM_LEFT, top, ...game.settings.get("dominoes", "synergyCompactPlace") };
}

export async function rememberPlace(size: TraySize, { left, top, width, height }: Position): Promise<void> {
  if (size === "compact") await game.settings.set("dominoes", "synergyCompactPlace", { left, top, width });
  else await game.settings.set("dominoes", "synergyPlace", { left, top, width, height });
}
