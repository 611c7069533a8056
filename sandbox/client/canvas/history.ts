import type { Operation } from "../../common/operation.ts";
import type { Source } from "../../common/schema.ts";
import { notifications } from "../core/notifications.ts";
import { POSITION, positionOf } from "../documents/movement.ts";
import type { Scene } from "../documents/scene.ts";

const UNDONE = [...POSITION, "rotation", "hidden"];

/** The tokens as they were before a write. */
interface Change {
  deleted: boolean;
  sources: Source[];
}

/** What this tab has done to the tokens in view, by hand or through a module. */
const history: Change[] = [];

export function forgetHistory(): void {
  history.length = 0;
}

export function remember(scene: Scene, { action, items, options }: Operation): void {
  if (action === "create" || options.isUndo || !scene.isView) return;
  const sources = items.flatMap((item) => {
    const old = scene.tokens.get(item._id)?.toObject();
    if (!old || action === "delete") return old ?? [];
    const keys = UNDONE.filter((key) => key in item);
    return keys.length > 0 ? { ...Object.fromEntries(keys.map((key) => [key, old[key]])), _id: item._id } : [];
  });
  if (sources.length > 0) history.push({ deleted: action === "delete", sources });
}

/** Ctrl+Z. Tokens go straight back, in a movement whose method is "undo". */
export async function undoHistory(scene: Scene): Promise<unknown> {
  const last = history.pop();
  if (!last) return notifications.warn("There is nothing to undo.");
  if (last.deleted) return scene.createEmbeddedDocuments("Token", last.sources, { isUndo: true, keepId: true });
  const updates = last.sources.filter(({ _id }) => scene.tokens.has(_id));
  const plans = updates
    .filter((update) => POSITION.some((key) => key in update))
    .map((update) => [update._id, { method: "undo", waypoints: [{ ...positionOf(update), action: "displace" }] }]);
  return scene.updateEmbeddedDocuments("Token", updates, { isUndo: true, movement: Object.fromEntries(plans) });
}
