import type { ChatPort } from "../referee/ports.ts";
import { storedCardOf, type CardContent, type StoredCard } from "./card-kind.ts";
import { deletion, dotted } from "./compat.ts";
import { renderTemplate, t } from "./text.ts";
import { VOID_TEMPLATE, type VoidContext } from "./undone-cards.ts";
import { isVoid } from "./undone-cards.ts";

/** The part of an update that turns one stored card into another. */
function cardChanges(before: StoredCard | null, after: StoredCard): Record<string, unknown> {
  const path = "flags.dominoes.card";
  if (!before) return { [path]: after };
  const changes: Record<string, unknown> = {};
  if (before.kind !== after.kind) changes[`${path}.kind`] = after.kind;
  if (before.data !== after.data) changes[`${path}.data`] = after.data;
  for (const key of Object.keys({ ...before.rows, ...after.rows })) {
    const row = after.rows?.[key];
    if (row === undefined) Object.assign(changes, deletion(`${path}.rows.${key}`));
    else if (row !== before.rows?.[key]) changes[`${path}.rows.${key}`] = row;
  }
  return changes;
}

function rowCount(card: StoredCard): number {
  return Object.keys(card.rows ?? {}).length;
}

/** A growing card's HTML is rewritten at 2, 4, 8… rows, so that on average a row costs the same however many there are. */
function hasDoubled(before: StoredCard, after: StoredCard): boolean {
  return Math.floor(Math.log2(rowCount(after))) > Math.floor(Math.log2(rowCount(before)));
}

function same(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** Only what differs. Who spoke and who may read stay as they were posted. */
function amendment(
  message: ChatMessage.Implementation,
  { content, flags, rolls, growing }: CardContent,
): Record<string, unknown> {
  const before = storedCardOf(message);
  const after = flags?.dominoes.card;
  const changes = after ? cardChanges(before, after) : {};
  const voided = isVoid(message);
  const htmlCanWait = growing && !voided && before && after && !hasDoubled(before, after);
  if (voided) changes["flags.dominoes.void"] = false;
  if (!htmlCanWait && content !== message.content) changes.content = content;
  if (rolls && !growing && !same(rolls, message.toObject().rolls)) changes.rolls = rolls;
  for (const [scope, values] of Object.entries(flags ?? {})) {
    const path = `flags.${scope}`;
    if (scope !== "dominoes" && !same(values, foundry.utils.getProperty(message, path))) changes[path] = values;
  }
  return changes;
}

export const chat: ChatPort<CardContent> = {
  has: (id) => game.messages.has(id),
  async post(id, card) {
    const data = { speaker: { alias: t("DOMINOES.title") }, whisper: [], ...card, _id: id };
    delete data.growing;
    await ChatMessage.implementation.create(data, { keepId: true });
  },
  async amend(id, card) {
    const message = game.messages.get(id);
    if (!message) return;
    const changes = amendment(message, card);
    if (Object.keys(changes).length) await message.update(dotted(changes));
  },
  async markVoid(id) {
    const message = game.messages.get(id);
    if (!message || isVoid(message)) return;
    const content = await renderTemplate(VOID_TEMPLATE, { card: message.content } satisfies VoidContext);
    await message.update(dotted({ content, "flags.dominoes.void": true }));
  },
};
