import { Markup, markup } from "../../common/html.ts";
import { elementOf } from "../core/clean-html.ts";
import { Hooks } from "../core/hooks.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import { collections, currentUser } from "../documents/world.ts";

/** A message's rolls are drawn for it only when its content has no elements of its own. */
export async function renderMessage(message: ChatMessage): Promise<HTMLElement> {
  const open = message.isContentVisible;
  const drawRolls = message.isRoll && (!open || !message.content.includes("<"));
  const content = drawRolls
    ? (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate: !open })))).join("")
    : message.content;
  const flavor = open ? new Markup(message.flavor) : markup`${message.author?.name} privately rolled some dice`;
  const to = message.whisper.map((id) => collections.User.get(id)?.name).join(", ");
  const time = new Date(message.timestamp).toTimeString().slice(0, 5);
  const element =
    elementOf(markup`<li class="chat-message message flexcol ${to && "whisper"} ${message.blind && "blind"}" data-message-id="${message.id}">
    <header class="message-header flexrow"><h4 class="message-sender">${open ? message.alias : message.author?.name}</h4>
      <span class="message-metadata"><time class="message-timestamp">${time}</time>
        ${currentUser().isGM && markup`<button type="button" class="message-delete inline-control icon fa-solid fa-trash" data-action="deleteMessage" aria-label="Delete Message"></button>`}</span>
      ${to && open && markup`<span class="whisper-to">To: ${to}</span>`}${flavor.text && markup`<span class="flavor-text">${flavor}</span>`}</header>
    <div class="message-content"></div></li>`);
  element.lastElementChild?.insertAdjacentHTML("beforeend", content);
  Hooks.callAll("renderChatMessageHTML", message, element, { message: message.toObject() });
  return element;
}
