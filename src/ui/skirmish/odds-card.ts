import type { SkirmishTable } from "../../foundry/skirmish/figures.ts";
import { renderTemplate, report } from "../../foundry/text.ts";
import { shooter } from "./intent.ts";
import { prospect } from "./prospect.ts";

const MARGIN = 8;
let card: HTMLElement | null = null;

export function hideOdds(): void {
  card?.remove();
  card = null;
}

/** Shows the odds of aiming at `target` beside a box on the screen, if this user could aim at it now. */
export function showOdds(
  table: SkirmishTable,
  target: string,
  beside: DOMRectReadOnly,
  page: Document = document,
): void {
  hideOdds();
  const figure = table.view.targets.includes(target) && shooter(table.view);
  const context = figure && prospect(table, figure, target);
  if (!context) return;
  const shown = (card = Object.assign(page.createElement("aside"), {
    id: "dominoes-odds",
    className: "dominoes dominoes-odds",
  }));
  shown.setAttribute("role", "tooltip");
  renderTemplate("skirmish/odds", context).then((html) => {
    if (card !== shown) return;
    shown.innerHTML = html;
    page.body.append(shown);
    const { clientWidth, clientHeight } = page.documentElement;
    const fits = beside.right + shown.offsetWidth + MARGIN < clientWidth;
    shown.style.left = `${Math.max(0, fits ? beside.right + MARGIN : beside.left - shown.offsetWidth - MARGIN)}px`;
    shown.style.top = `${Math.max(0, Math.min(beside.top, clientHeight - shown.offsetHeight - MARGIN))}px`;
  }, report);
}
