import * as v from "valibot";
import { renderTemplate } from "../../../foundry/text.ts";
import { edgeSchema, tilesSchema } from "../../../rules/synergy/state.ts";
import { tileSchema } from "../../../rules/tiles/tile.ts";

const dieSchema = v.picklist(["bag", "initiative", "private", "monster", "paused", "noGm", "byHand"]);
export type DieReason = v.InferOutput<typeof dieSchema>;

const noteSchema = v.union([
  v.object({ die: dieSchema }),
  v.object({
    tile: tileSchema,
    natural: v.number(),
    synergy: v.number(),
    host: v.optional(tileSchema),
    passed: v.optional(tilesSchema),
    /** The edge of the sheet's roll, if the tile had been drawn with another. */
    missed: v.optional(edgeSchema),
  }),
]);

/** What a sheet's own card says of its d20: the tile that stood in for it, or why none did. */
export type SheetNote = v.InferOutput<typeof noteSchema>;

export async function showNote(
  stored: unknown,
  message: ChatMessage.Implementation,
  element: HTMLElement,
): Promise<void> {
  const note = v.safeParse(noteSchema, stored);
  if (!note.success || !("die" in note.output || message.isContentVisible)) return;
  const html = await renderTemplate("synergy/sheet-note", note.output);
  element.querySelector(".message-content")?.insertAdjacentHTML("beforeend", html);
}
