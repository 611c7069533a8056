import * as v from "valibot";
import { t } from "./text.ts";

/** A combatant as a chat card stores it. The name of a hidden one is left out, and the GM's screen fills it in. */
export const storedNameSchema = v.object({
  /** Absent if it is hidden, or gone and forgotten. */
  name: v.optional(v.string()),
  /** The token's uuid, by which hovering points it out. */
  token: v.optional(v.string()),
  hidden: v.optional(v.boolean()),
});

export type StoredName = v.InferOutput<typeof storedNameSchema>;

export function nameText({ name, hidden }: StoredName): string {
  return name ?? t(hidden ? "DOMINOES.unseen" : "DOMINOES.gone");
}
