import { notify, type Notice } from "../../foundry/text.ts";

const LINES_KEPT = 5;
let region: HTMLElement | undefined;

/** The region must be on the page before anything is said in it. */
export function prepareAnnouncements(): void {
  region = document.createElement("div");
  region.className = "dominoes-announcer dominoes-unseen";
  region.setAttribute("role", "log");
  document.body.append(region);
}

/** Says something to screen readers alone. */
export function announce(text: string): void {
  if (!region) return;
  const line = document.createElement("p");
  line.textContent = text;
  region.append(line);
  if (region.childElementCount > LINES_KEPT) region.firstElementChild?.remove();
}

let alert: Notice | undefined;

/** Takes the last alert down, once the go that it told of has passed. */
export function endAlert(): void {
  if (alert) ui.notifications.remove(alert);
  alert = undefined;
}

/** Tells this user that it is their go, unless they have turned that off. */
export function alertGo(text: string): void {
  if (!game.settings.get("dominoes", "alert")) return;
  endAlert();
  alert = notify(text);
  void foundry.audio.AudioHelper.play({ src: CONFIG.sounds.notification, volume: 0.5 }, false);
}
