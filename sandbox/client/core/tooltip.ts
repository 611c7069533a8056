import { cleanHTML, within } from "./clean-html.ts";
import { i18n } from "./i18n.ts";
import { strict } from "./strict.ts";

const DELAY_MS = 500;
let timer: number | undefined;

/** Puts `box` under `target`, or over it where there is no room, and on the screen. */
export function placeBeside(box: HTMLElement, target: Element): void {
  const near = target.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = box;
  const top = near.bottom + height + 12 < innerHeight ? near.bottom + 8 : near.top - height - 8;
  box.style.left = `${Math.max(4, Math.min(near.left + (near.width - width) / 2, innerWidth - width - 4))}px`;
  box.style.top = `${Math.max(4, top)}px`;
}

/** `data-tooltip` is a language key or HTML; only `data-tooltip-text` is plain text. */
function activate(element: HTMLElement, options: { text?: string; html?: string | HTMLElement } = {}): void {
  const box = within(document, "#tooltip");
  const { tooltip = "", tooltipText, tooltipHtml } = element.dataset;
  const html = options.html ?? tooltipHtml ?? i18n.localize(tooltip);
  const text = options.text ?? (options.html ? undefined : tooltipText) ?? (html ? undefined : element.ariaLabel);
  if (typeof text === "string") box.textContent = text;
  else if (typeof html === "string") box.innerHTML = cleanHTML(html);
  else box.replaceChildren(html);
  box.classList.toggle("active", box.innerHTML !== "");
  placeBeside(box, element);
}

function deactivate(): void {
  clearTimeout(timer);
  within(document, "#tooltip").classList.remove("active");
}

export function startTooltips(): void {
  document.addEventListener("pointerdown", deactivate);
  document.addEventListener("pointerover", ({ target }) => {
    deactivate();
    const element = (target as Element).closest<HTMLElement>(
      "[data-tooltip], [data-tooltip-text], [data-tooltip-html]",
    );
    if (element) timer = window.setTimeout(() => element.isConnected && activate(element), DELAY_MS);
  });
}

export const tooltip = strict("game.tooltip", { activate, deactivate });
