import { refuse, type Refusal } from "../../rules/game.ts";
import { t } from "../../foundry/text.ts";
import type { Field } from "../shared/window.ts";

/** What is wrong with a field by its own `required`, `min`, `max` and `step`, under its own label. */
export function fieldFault(input: Field): Refusal | null {
  const field = input.getAttribute("aria-label") ?? input.labels?.[0]?.textContent.trim() ?? "";
  if (!("min" in input) || input.type !== "number") {
    return input.required && !input.value.trim() ? refuse("DOMINOES.setup.field.blank", { field }) : null;
  }
  if (input.validity.valid) return null;
  const written = (limit: string): string => t.number(Number(limit), { maximumFractionDigits: 3 });
  const limits = { field, least: written(input.min), most: written(input.max) };
  return refuse(input.step === "any" ? "DOMINOES.setup.field.number" : "DOMINOES.setup.field.whole", limits);
}
