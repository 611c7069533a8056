import type { ChatPort } from "../referee/ports.ts";
import { renderTemplate, t } from "./text.ts";

export type CardContent = ChatMessage.CreateData & { content: string };

export const chat: ChatPort<CardContent> = {
  has: (id) => game.messages.has(id),
  async post(id, content) {
    const speaker = { alias: t("DOMINOES.title") };
    await ChatMessage.implementation.create({ speaker, whisper: [], ...content, _id: id }, { keepId: true });
  },
  async amend(id, content) {
    await game.messages.get(id)?.update(content);
  },
  async markVoid(id) {
    const message = game.messages.get(id);
    if (!message || message.content.includes('class="dominoes-void"')) return;
    await message.update({ content: await renderTemplate("chat/void", { card: message.content }) });
  },
};
