import { storedCardOf, type DrawnKind } from "../../foundry/card-kind.ts";
import { undoneCard } from "../../foundry/undone-cards.ts";
import { writtenByPlayer } from "../../foundry/former-gms.ts";
import { numberedName, tokenByUuid } from "../../foundry/names.ts";
import { viewer } from "../../foundry/settings.ts";
import { report, t } from "../../foundry/text.ts";
import { pointFrom } from "../canvas/spotlight.ts";
import { cardLoading, drawCard, loadCards } from "./drawing.ts";
import { keepFolds } from "./folds.ts";
import { forReader } from "../../wording/stock.ts";
import { locale } from "../../wording/text.ts";

/** HTML that looks like a result. A message with no flag has nothing else to be known by. */
const LOOKS_REFEREED = '.dominoes-card:not(.dominoes-sample), [class*="dominoes-reveal"], [class*="dominoes-bound"]';

/** At `init`: the kinds of card that a game posts. */
export function registerCards(kinds: DrawnKind[]): void {
  loadCards([undoneCard, ...kinds]).catch(report);
}

function disown(part: Element): void {
  const note = part.ownerDocument.createElement("p");
  note.className = "dominoes-note";
  note.textContent = t("DOMINOES.chat.notFromReferee");
  part.replaceChildren(note, part.textContent);
}

function disownCopy(part: Element): void {
  if (part.querySelector(LOOKS_REFEREED)) disown(part);
}

/** What other packages have added to a GM's message stays. Of a player's HTML nothing does. */
function replaceCard(content: HTMLElement, html: string, byPlayer: boolean): void {
  const stored = byPlayer ? null : content.querySelector(".dominoes-void, .dominoes-card");
  if (stored) stored.outerHTML = html;
  else content.innerHTML = html;
}

function nameTheUnseen(content: HTMLElement): void {
  if (!viewer().gm) return;
  for (const name of content.querySelectorAll<HTMLElement>("[data-unseen]")) {
    const token = tokenByUuid(name.dataset.token);
    if (token) name.textContent = numberedName(token);
  }
}

/** The stand-in for a hidden speaker's name is stored in the referee's language. */
function wordSender({ alias }: ChatMessage.Implementation, element: HTMLElement): void {
  const sender = element.querySelector(".message-sender");
  if (!sender || forReader(alias) === alias) return;
  const name = [sender, ...sender.querySelectorAll("*")].findLast((part) => part.textContent.trim() === alias);
  name?.replaceChildren(forReader(alias));
}

function showCard(message: ChatMessage.Implementation, content: HTMLElement): void {
  const byPlayer = writtenByPlayer(message);
  const drawing = drawCard(message, byPlayer);
  if (drawing.is === "drawn") replaceCard(content, drawing.html, byPlayer);
  else if (drawing.is === "forged") disown(content);
  else if (byPlayer) disownCopy(content);
  nameTheUnseen(content);
  if (!game.user.isGM) content.querySelector("[data-gm-only]")?.remove();
  keepFolds(message, content);
}

/** Draws a card of ours in this reader's language, and disowns one that a player has made up. */
export function dressCard(message: ChatMessage.Implementation, element: HTMLElement): void {
  if (!storedCardOf(message) && !element.querySelector('[class*="dominoes-"]')) return;
  const content = element.querySelector<HTMLElement>(".message-content") ?? element;
  // A message's flavor is HTML too, and lies outside its content.
  if (writtenByPlayer(message)) element.querySelectorAll(".flavor-text").forEach(disownCopy);
  content.lang = locale();
  wordSender(message, element);
  showCard(message, content);
  pointFrom(content);
  // The log can be drawn before the templates have arrived.
  cardLoading(message)
    ?.then(() => showCard(message, content))
    .catch(report);
}
