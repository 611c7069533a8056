import type { Data } from "../../common/data.ts";
import { escapeHTML, type Markup, markup } from "../../common/html.ts";
import { datum } from "../applications/parts.ts";
import { within } from "../core/clean-html.ts";
import { Hooks } from "../core/hooks.ts";
import { notifications } from "../core/notifications.ts";
import { session } from "../core/session.ts";
import { settings } from "../core/settings.ts";
import { Roll } from "../dice/roll.ts";
import { ChatMessage, chosenMode, type Mode, MODES, withMode } from "../documents/chat-message.ts";
import { collections, onWritten } from "../documents/world.ts";
import { AbstractSidebarTab } from "./tab.ts";

interface ChatCommand {
  rgx: RegExp;
  fn(command: string, match: RegExpMatchArray, data: Data, options: Data): unknown;
}

const MODE_LABELS: Record<Mode, string> = {
  public: "Public roll",
  gm: "Private roll to the GM",
  blind: "Blind roll to the GM",
  self: "Self roll",
};
const ROLLS: Record<string, Mode | "chosen"> = {
  r: "chosen",
  roll: "chosen",
  pr: "public",
  publicroll: "public",
  gmr: "gm",
  gmroll: "gm",
  br: "blind",
  blindroll: "blind",
  sr: "self",
  selfroll: "self",
};
const KEPT = 100;
const POPUP_MS = 5000;

async function withInlineRolls(text: string, data: Data): Promise<string> {
  const pieces = text.split(/\[\[(.+?)\]\]/).map(async (piece, i) => {
    if (i % 2 === 0) return piece;
    const roll = await new Roll(piece, data).evaluate();
    return markup`<a class="inline-roll inline-result" data-roll="${encodeURIComponent(JSON.stringify(roll))}" data-tooltip-text="${roll.formula}"><i class="fa-solid fa-dice-d20"></i> ${roll.total}</a>`
      .text;
  });
  return (await Promise.all(pieces)).join("");
}

export class ChatLog extends AbstractSidebarTab {
  static override DEFAULT_OPTIONS = {
    id: "chat",
    classes: ["chat-sidebar"],
    window: { title: "Chat Messages", icon: "fa-solid fa-comments" },
  };
  /** Removed on v13. */
  static CHAT_COMMANDS?: Record<string, ChatCommand> = {};
  #posting: Promise<unknown> = Promise.resolve();

  protected draw(): Record<string, Markup> {
    const modes = Object.entries(MODE_LABELS).map(
      ([mode, label]) => markup`<option value="${mode}" ${mode === chosenMode() && "selected"}>${label}</option>`,
    );
    return {
      // The log stays light in a dark interface, as Foundry's may.
      log: markup`<div class="chat-scroll" tabindex="0" role="group" aria-label="Chat log"><ol class="chat-log plain themed theme-light"></ol></div>`,
      input: markup`<form class="chat-form"><select id="roll-privacy" aria-label="Roll mode">${modes}</select>
        <textarea id="chat-message" class="chat-input" rows="2" aria-label="Chat" placeholder="Enter message"></textarea></form>`,
    };
  }

  protected override async _onRender(): Promise<void> {
    const input = within<HTMLTextAreaElement>(this.element, "#chat-message");
    const picker = within<HTMLSelectElement>(this.element, "#roll-privacy");
    picker.addEventListener(
      "change",
      () =>
        void (session.generation === 14
          ? settings.set("core", "messageMode", picker.value)
          : settings.set("core", "rollMode", MODES[picker.value as Mode])),
    );
    input.addEventListener("keydown", (event) => {
      const text = input.value.trim();
      if (event.key !== "Enter" || event.shiftKey || !text) return;
      event.preventDefault();
      input.value = "";
      const html = `<p>${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;")}</p>`;
      this.processMessage(session.generation === 14 ? html : text).catch((error: Error) => {
        input.value = text;
        notifications.error(escapeHTML(error.message));
      });
    });
    for (const message of collections.ChatMessage.contents.slice(-KEPT)) this.#show(message, "load");
    await this.#posting;
  }

  protected override async _onFirstRender(): Promise<void> {
    onWritten(({ type, action }, messages) => {
      if (type === "ChatMessage") for (const message of messages) this.#show(message as ChatMessage, action);
    });
  }

  #show(message: ChatMessage, action: string): void {
    const show = async (): Promise<void> => {
      const log = within(this.element, ".chat-log");
      const old = log.querySelector(`[data-message-id="${message.id}"]`);
      if (action === "delete" || !message.visible) return old?.remove();
      if (old) return old.replaceWith(await message.renderHTML());
      if (action === "update") return;
      log.append(await message.renderHTML());
      if (action !== "create" || this.element.classList.contains("active")) return;
      const popup = within(document, "#chat-notifications").appendChild(await message.renderHTML());
      setTimeout(() => popup.remove(), POPUP_MS);
    };
    this.#posting = this.#posting.then(show).catch(console.error);
  }

  async processMessage(input: string): Promise<unknown> {
    const speaker = ChatMessage.getSpeaker();
    const data: Data = { speaker };
    if (!Hooks.call("chatMessage", this, input, { ...data, user: session.userId })) return undefined;
    const text = input.replace(/^<p>(.*)<\/p>$/s, "$1");
    for (const [name, command] of Object.entries(ChatLog.CHAT_COMMANDS ?? {})) {
      const match = text.match(command.rgx);
      if (match) {
        return (await command.fn.call(this, name, match, data, {})) === false ? undefined : ChatMessage.create(data);
      }
    }
    const rollData = ChatMessage.getSpeakerActor(speaker)?.getRollData() ?? {};
    const [, command, rest = ""] = /^\/(\S+)\s*(.*)$/s.exec(text) ?? [];
    if (!command) return ChatMessage.create({ ...data, content: await withInlineRolls(input, rollData) });
    const mode = Object.hasOwn(ROLLS, command) && ROLLS[command];
    if (!mode) throw new Error(`/${command} is not a valid chat message command.`);
    const [formula, flavor = ""] = rest.split("#");
    const roll = await new Roll(formula, rollData).evaluate();
    return ChatMessage.create(
      withMode(
        { ...data, flavor, content: String(roll.total), rolls: [roll] },
        mode === "chosen" ? chosenMode() : mode,
      ),
    );
  }

  protected override act(action: string, target: HTMLElement): unknown {
    return action === "deleteMessage" && collections.ChatMessage.get(datum(target, "message-id"))?.delete();
  }
}
