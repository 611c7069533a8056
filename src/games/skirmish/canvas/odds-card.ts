import type { RunningSkirmish } from "../documents/figures.ts";
import { renderTemplate, report } from "../../../foundry/text.ts";
import { shooter } from "../controls.ts";
import { aimPreview } from "./aim-preview.ts";

const MARGIN = 8;
/** A pointer that only crosses a target, or clicks it at once, gets no card. */
const LINGER_MILLISECONDS = 100;
let card: HTMLElement | null = null;
let timer: number | undefined;

export function hideOdds(): void {
  clearTimeout(timer);
  card?.remove();
  card = null;
}

function drawOdds(running: RunningSkirmish, target: string, beside: DOMRectReadOnly, page: Document): void {
  const figure = running.view.targets.includes(target) && shooter(running);
  const context = figure && aimPreview(running, figure, target);
  if (!context) return;
  const shown = Object.assign(page.createElement("aside"), {
    id: "dominoes-odds",
    className: "dominoes dominoes-odds",
  });
  card = shown;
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

/** Shows the odds of aiming at `target` beside a box on the screen, if this user could aim at it now. */
export function showOdds(running: RunningSkirmish, target: string, beside: DOMRectReadOnly, page = document): void {
  hideOdds();
  timer = window.setTimeout(() => drawOdds(running, target, beside, page), LINGER_MILLISECONDS);
}
