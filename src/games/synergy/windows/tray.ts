import { report, warn } from "../../../foundry/text.ts";
import { refuse } from "../../../rules/game.ts";
import { runningEvening, seatOf } from "../documents/evening.ts";
import type { ActionName } from "./actions.ts";
import { openRules } from "./open-rules.ts";
import type { TrayWindow } from "./tray-window.ts";

let tray: TrayWindow | undefined;
/** The id of the evening that this tab has last met. */
let greeted: string | undefined;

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

/** The tray opens for everyone when an evening starts, and after a reload for anyone who owes a drawn tile. */
export function greet(): void {
  const evening = runningEvening();
  if (!evening || evening.id === greeted) return;
  greeted = evening.id;
  const closed = game.settings.get("dominoes", "synergyClosed") === evening.id;
  if (!closed || seatOf(evening, game.user.id).draws.length) openTray();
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
