/**
 * The referee writes cards, statuses and defeated marks at once, for every screen alike. A screen that is still showing
 * the reveal keeps them out of sight.
 */
import { storedCardOf } from "../../../foundry/card-kind.ts";
import { statusIcons } from "../../../foundry/compat.ts";
import { onGames } from "../../../foundry/registry.ts";
import { currentShow, type Show } from "./show.ts";

/** A log that is scrolled to within this many pixels of its end follows new cards. */
const NEAR_END = 60;

/** The messages that have come during the show. */
const withheld = new WeakMap<ChatMessage.Implementation, Show>();
let veiledTokens = new Set<TokenDocument.Implementation>();

function release(card: HTMLElement): void {
  const log = card.closest(".chat-scroll");
  const follows = log && log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_END;
  card.classList.remove("dominoes-withheld", "dominoes-amended");
  if (follows) log.scrollTop = log.scrollHeight;
}

function noteMessage(message: ChatMessage.Implementation): void {
  const show = currentShow();
  if (show && storedCardOf(message)) withheld.set(message, show);
}

/** It takes no room meanwhile, since a second card would tell that the game is over. */
function withholdCard(message: ChatMessage.Implementation, card: HTMLElement): void {
  const show = withheld.get(message);
  if (!show || show.signal.aborted) return;
  card.classList.add("dominoes-withheld");
  show.onEnd(() => release(card));
}

/** An older card that is drawn again during the show keeps back its rows that follow from the results. */
function withholdRows(message: ChatMessage.Implementation, card: HTMLElement): void {
  const show = currentShow();
  if (!show || !storedCardOf(message)) return;
  card.classList.add("dominoes-amended");
  show.onEnd(() => release(card));
}

function veilIcons(token: Token.Implementation | null | undefined, veiled: boolean): void {
  const icons = token && statusIcons(token);
  if (icons) icons.alpha = veiled ? 0 : 1;
}

/** Every target's icons go, whatever its result, so that their going tells nothing. */
function veilTokens(): void {
  const show = currentShow();
  const before = veiledTokens;
  const ids = show?.veiledCombatants ?? [];
  veiledTokens = new Set(ids.flatMap((id) => show?.running.combat?.combatants.get(id)?.token ?? []));
  for (const token of [...before, ...veiledTokens]) veilIcons(token.object, veiledTokens.has(token));
}

/** Takes the results off a tracker that Foundry has just drawn, and says whether there was any row to veil. */
export function veilRows(tracker: HTMLElement): boolean {
  const veiled = currentShow()?.veiledCombatants;
  if (!veiled) return false;
  const rows = [...tracker.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")];
  const waiting = rows.filter(({ dataset }) => veiled.includes(dataset.combatantId ?? ""));
  for (const row of waiting) {
    row.classList.remove("defeated");
    row.classList.add("dominoes-veiled");
    row.querySelector('[data-action="toggleDefeated"]')?.classList.remove("active");
  }
  return waiting.length > 0;
}

/** At `init`, after the games, whose listeners begin the shows. */
export function veilResults(): void {
  onGames(veilTokens);
  Hooks.on("refreshToken", (token) => {
    if (veiledTokens.has(token.document)) veilIcons(token, true);
  });
  Hooks.on("createChatMessage", noteMessage);
  Hooks.on("renderChatMessageHTML", withholdCard);
  Hooks.on("renderChatMessageHTML", withholdRows);
  Hooks.on("canvasTearDown", () => currentShow()?.end());
}
