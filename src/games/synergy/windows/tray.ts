import { frontGame, hasRoomForTray } from "../../../foundry/front-game.ts";
import type { RunningGame } from "../../../foundry/running-game.ts";
import { report, warn } from "../../../foundry/text.ts";
import type { Entry } from "../../../referee/stored.ts";
import { refuse } from "../../../rules/game.ts";
import { runningEvening, seatOf } from "../documents/evening.ts";
import type { ActionName } from "./actions.ts";
import { openRules } from "./open-rules.ts";
import type { TrayWindow } from "./tray-window.ts";

let tray: TrayWindow | undefined;
/** The id of the evening that this tab has last met. */
let greeted: string | undefined;
/** The id of the evening whose tray has had to wait for room. */
let waiting: string | undefined;

async function loadTray(): Promise<TrayWindow> {
  const { TrayWindow } = await import("./tray-window.ts");
  tray ??= new TrayWindow();
  return tray;
}

async function showTray(): Promise<TrayWindow> {
  void game.settings.set("dominoes", "synergyClosed", "");
  const shown = tray ?? (await loadTray());
  shown.show();
  return shown;
}

/** Says whether there is an evening to show. */
export function openTray(): boolean {
  if (!runningEvening()) {
    if (game.user.isGM) openRules();
    else warn(refuse("DOMINOES.synergy.refusal.notRunning"));
    return false;
  }
  showTray().catch(report);
  return true;
}

/** Opens the tray of the running evening, and starts an action in it. */
export function enterTray(...action: Parameters<TrayWindow["enter"]>): void {
  showTray()
    .then((shown) => shown.enter(...action))
    .catch(report);
}

export function rememberClosed(): void {
  const evening = runningEvening();
  if (evening) void game.settings.set("dominoes", "synergyClosed", evening.id);
}

/**
 * The tray opens when an evening starts, and after a reload for anyone who owes a drawn tile. For one who is busy with
 * a wargame it waits until that game's bar has gone, unless they have just started the evening themselves.
 */
export function greet(running: RunningGame | null, fresh: Entry[]): void {
  const evening = runningEvening();
  if (!evening || evening.id === greeted) return;
  const owes = seatOf(evening, game.user.id).draws.length > 0;
  const asked = running === evening && fresh.some(({ by }) => by === game.user.id);
  const hasRoom = waiting === evening.id ? !frontGame() : hasRoomForTray();
  // The GM may have ended the last evening in mid-Cascade, or while playing for someone else.
  if (waiting !== evening.id) tray?.choices.rollFor(game.user.id);
  waiting = evening.id;
  if (!hasRoom && !owes && !asked) return;
  greeted = evening.id;
  const closed = game.settings.get("dominoes", "synergyClosed") === evening.id;
  if (!closed || owes) openTray();
}

export function redrawTray(): void {
  if (tray?.isOpen) tray.redraw();
}

/** Like the other keys, it returns whether it had anything to do. */
export function toggleTray(): boolean {
  if (!tray?.isOpen) return openTray();
  tray.close().catch(report);
  return true;
}

export function actInTray(name: ActionName): boolean {
  if (!runningEvening()) return false;
  if (tray?.isOpen) tray.enter(name).catch(report);
  else enterTray(name);
  return true;
}

export function drawOrNextEnd(): boolean {
  if (tray?.isOpen && tray.focusNextEnd()) return true;
  return actInTray("draw");
}
