import { adviceOn } from "../../../foundry/gm-secrets/advice.ts";
import { boxesInSettings, sealedIn } from "../../../foundry/gm-secrets/boxes.ts";
import { onVault, openVault } from "../../../foundry/gm-secrets/vault.ts";
import { onGames } from "../../../foundry/registry.ts";
import { notify, report, type Notice } from "../../../foundry/text.ts";
import { tellAtStake } from "./at-stake.ts";
import { runningEvening } from "./evening.ts";
import { stakeLevels } from "./stake-levels.ts";
import { tileEvents } from "./tile-events.ts";

let tending = Promise.resolve();
let watching = false;
let warning: { advice: string; notice: Notice } | undefined;

/** The GM is told once, and only while an evening has to do without. */
function warnIfLocked(): void {
  const advice = runningEvening() && adviceOn(boxesInSettings(), "events");
  if (advice === warning?.advice) return;
  if (warning) ui.notifications.remove(warning.notice);
  warning = advice ? { advice, notice: notify(advice, "warn", true) } : undefined;
}

async function showLevel(): Promise<void> {
  const stakes = runningEvening()?.view.stakes ?? 0;
  const { items, boxes } = stakeLevels.read();
  const level = items[stakes - 1];
  const text = level?.kind === "text" ? level.value : undefined;
  const knowsAll = boxes.length === sealedIn("synergyStakes").boxes.length;
  if (text || knowsAll) await tellAtStake(stakes, text);
}

async function tend(): Promise<void> {
  if (!game.user.isGM) return;
  const boxes = boxesInSettings();
  if (boxes.length) await openVault(boxes);
  warnIfLocked();
  if (!game.user.isActiveGM) return;
  await tileEvents.sealIfClear();
  await stakeLevels.sealIfClear();
  await showLevel();
}

/** Gets this tab the keys to the tile events and the stakes' levels, keeps those sealed, and shows what is at stake. */
export function tendLists(): void {
  tending = tending.then(tend).catch(report);
  if (watching) return;
  watching = true;
  onVault(tendLists);
  onGames((running) => {
    if (!running || running.rules.name === "synergy") tendLists();
  });
}
