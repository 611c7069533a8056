import { derivedId } from "../referee/ids.ts";
import { t } from "./text.ts";

/** The id of a folder of ours, made if need be. With no `id` it is the module's one folder for that type. */
export async function folderFor(
  type: "Cards" | "JournalEntry" | "Actor",
  id = derivedId("folder", type),
  name = t("DOMINOES.title"),
): Promise<string> {
  if (!game.folders.has(id)) await Folder.implementation.create({ _id: id, type, name }, { keepId: true });
  return id;
}
