import { refuse, type Refusal } from "../../rules/game.ts";
import type { Field } from "../shared/window.ts";

/** What a change to a field does, by the field's `data-field`. */
export type Fields = Record<string, (field: Field) => unknown>;

export function isChecked(field: Field): boolean {
  return "checked" in field && field.checked;
}

/** What is wrong with a field by its own `required`, `min`, `max` and `step`, under its own label. */
export function fieldFault(input: Field): Refusal | null {
  const field = input.getAttribute("aria-label") ?? input.labels?.[0]?.textContent.trim() ?? "";
  if (!("min" in input) || input.type !== "number") {
    return input.required && !input.value.trim() ? refuse("DOMINOES.setup.field.blank", { field }) : null;
  }
  if (input.validity.valid) return null;
  const written = (limit: string): string => Number(limit).toLocaleString(game.i18n.lang);
  const limits = { field, least: written(input.min), most: written(input.max) };
  return refuse(input.step === "any" ? "DOMINOES.setup.field.number" : "DOMINOES.setup.field.whole", limits);
}
