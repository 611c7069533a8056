import { report } from "../../../foundry/text.ts";
import type { DominoesWindow } from "../../../ui/shared/window.ts";

export async function loadRulesWindow(): Promise<DominoesWindow> {
  const { rulesWindow } = await import("./rules-window.ts");
  return rulesWindow();
}

export function openRules(): void {
  loadRulesWindow()
    .then((rules) => rules.show())
    .catch(report);
}
