import { t } from "../text.ts";
import type { Placed } from "./boxes.ts";
import { worldStanding } from "./vault.ts";

/** What to tell a GM who cannot open some of these boxes, unless the key may yet come. */
export function adviceOn(boxes: Placed[], subject: "events" | "setup"): string | undefined {
  const { missing, damaged, seeking, holders } = worldStanding(boxes);
  if (seeking) return undefined;
  if (!missing) return damaged ? t(`DOMINOES.gmSecrets.${subject}.damaged`) : undefined;
  if (!holders.length) return t(`DOMINOES.gmSecrets.${subject}.missing`);
  const names = t.list(holders.map((id) => game.users.get(id)?.name ?? id));
  return t(`DOMINOES.gmSecrets.${subject}.missingAsk`, { names });
}
