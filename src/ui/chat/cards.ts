import { writtenByPlayer } from "../../foundry/former-gms.ts";
import { tokenByUuid } from "../../foundry/names.ts";
import { viewer } from "../../foundry/settings.ts";
import { t } from "../../foundry/text.ts";
import { pointFrom } from "../canvas/spotlight.ts";

/** Only a GM's tab posts results. What a player draws alone is a sample, and is marked `dominoes-sample`. */
const REFEREES_OWN = '.dominoes-card:not(.dominoes-sample), [class*="dominoes-reveal"], [class*="dominoes-bound"]';

function disown(content: Element): void {
  const note = Object.assign(content.ownerDocument.createElement("p"), {
    className: "dominoes-note",
    textContent: t("DOMINOES.chat.notFromReferee"),
  });
  content.replaceChildren(note, content.textContent);
}

export function dressCard(message: ChatMessage.Implementation, element: HTMLElement): void {
  const content = element.querySelector<HTMLElement>(".message-content") ?? element;
  if (!element.querySelector('[class*="dominoes-"]')) return;
  // A message's flavor is HTML too, and lies outside its content.
  const written = writtenByPlayer(message) ? [content, ...element.querySelectorAll(".flavor-text")] : [];
  for (const part of written) if (part.querySelector(REFEREES_OWN)) disown(part);
  pointFrom(content);
  for (const name of viewer().gm ? content.querySelectorAll<HTMLElement>("[data-unseen]") : []) {
    name.textContent = tokenByUuid(name.dataset.token)?.name ?? name.textContent;
  }
}
