import type { SetupDraft } from "../../../foundry/encounter/setup-draft.ts";
import { t } from "../../../foundry/text.ts";
import { briefingCard } from "../chat/kinds.ts";

/** Whispers each side's briefing to its generals, or to this GM if it has none. The module needs none. */
export async function whisperBriefings({ sides }: SetupDraft): Promise<void> {
  for (const { name, color, users, auto, briefing } of sides) {
    if (auto || typeof briefing !== "string" || !briefing.trim()) continue;
    const card = await briefingCard.content({ name, color, lines: briefing.trim().split(/\n+/) });
    const whisper = users.length ? users : [game.user.id];
    // Foundry shows a whisper to its author, and this GM may be playing the other side.
    const [author] = whisper;
    await ChatMessage.implementation.create({ ...card, whisper, author, speaker: { alias: t("DOMINOES.title") } });
  }
}
