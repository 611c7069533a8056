import { tokenOf, type RunningSkirmish } from "../documents/figures.ts";
import { renderTemplate, report } from "../../../foundry/text.ts";
import type { Point } from "../../../rules/geometry/base.ts";
import { clearArea, type ScreenArea } from "../../../ui/turn-bar/dock.ts";
import { shooter } from "../controls.ts";
import { aimPreview } from "./aim-preview.ts";
import { placeBeside } from "./beside.ts";
import { showArea } from "./reach/painter.ts";

/** A pointer that only crosses a target, or clicks it at once, gets no card. */
const LINGER_MILLISECONDS = 100;
let card: HTMLElement | null = null;
let timer: number | undefined;

export function hideOdds(): void {
  clearTimeout(timer);
  card?.remove();
  card = null;
  showArea(undefined);
}

function wholeOf({ documentElement }: Document): ScreenArea {
  return { left: 0, top: 0, right: documentElement.clientWidth, bottom: documentElement.clientHeight };
}

function shooterOnScreen(running: RunningSkirmish, id: string): Point | undefined {
  const token = tokenOf(running, id)?.object;
  return token?.toGlobal({ x: token.w / 2, y: token.h / 2 });
}

function drawOdds(running: RunningSkirmish, target: string, beside: DOMRectReadOnly, page: Document): void {
  const figure = running.view.targets.includes(target) && shooter(running);
  const context = figure && aimPreview(running, figure, target);
  if (!figure || !context) return;
  const shown = Object.assign(page.createElement("aside"), {
    id: "dominoes-odds",
    className: "dominoes dominoes-odds",
  });
  card = shown;
  if (!context.refused) showArea(tokenOf(running, target));
  shown.setAttribute("role", "tooltip");
  renderTemplate("skirmish/odds", context).then((html) => {
    if (card !== shown) return;
    shown.innerHTML = html;
    page.body.append(shown);
    const screen = page === document ? clearArea() : wholeOf(page);
    const { x, y } = placeBeside(beside, shown.getBoundingClientRect(), screen, shooterOnScreen(running, figure.id));
    Object.assign(shown.style, { left: `${x}px`, top: `${y}px` });
  }, report);
}

/** Shows the odds of aiming at `target` beside a box on the screen, if this user could aim at it now. */
export function showOdds(running: RunningSkirmish, target: string, beside: DOMRectReadOnly, page = document): void {
  hideOdds();
  timer = window.setTimeout(() => drawOdds(running, target, beside, page), LINGER_MILLISECONDS);
}
