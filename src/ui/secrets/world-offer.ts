import { boxesInSettings } from "../../foundry/gm-secrets/boxes.ts";
import { worldScope, worldStanding } from "../../foundry/gm-secrets/vault.ts";
import { tab } from "../../foundry/tab.ts";
import { offerRecoveryFile } from "./offer.ts";

/** How long another GM's browser is given to fetch a new key, in milliseconds. */
const GRACE = 4_000;

/** Offers a recovery file if the key to the tile events and the stakes' levels is in this browser alone. */
export async function offerIfAlone(): Promise<void> {
  if (tab.gms().length > 1) await new Promise<void>((resolve) => void tab.after(GRACE, resolve));
  if (worldStanding(boxesInSettings()).alone) await offerRecoveryFile(worldScope());
}
