import { shownMark } from "../../foundry/names.ts";

/** Makes a row that Foundry calls "Grenadier" read "Grenadier 4". A name that another package has masked gets none. */
export function numberRow(row: HTMLElement, combat: Combat.Implementation | null): void {
  row.querySelector(".dominoes-namesake")?.remove();
  const combatant = combat?.combatants.get(row.dataset.combatantId ?? "");
  const mark = shownMark(combatant);
  const name = row.querySelector(".token-name .name");
  if (!mark || name?.textContent.trim() !== combatant?.name) return;
  const number = row.ownerDocument.createElement("span");
  number.className = "dominoes-namesake";
  number.textContent = ` ${mark}`;
  name?.append(number);
}
