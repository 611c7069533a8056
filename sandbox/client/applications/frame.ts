import { markup } from "../../common/html.ts";
import { elementsOf, within } from "../core/clean-html.ts";
import { i18n } from "../core/i18n.ts";

export interface HeaderControl {
  icon: string;
  label: string;
  action: string;
  visible?: boolean | (() => boolean);
}

export interface WindowOptions {
  frame: boolean;
  positioned: boolean;
  title: string;
  icon: string;
  controls: HeaderControl[];
  minimizable: boolean;
  resizable: boolean;
  contentTag: string;
  contentClasses: string[];
}

export interface Position {
  top?: number;
  left?: number;
  width: number | "auto";
  height: number | "auto";
}

export function fillFrame(
  element: HTMLElement,
  { icon, contentTag, contentClasses, resizable }: WindowOptions,
  controls: HeaderControl[],
): void {
  const items = controls.map(
    ({ action, icon, label }) =>
      markup`<li class="header-control" data-action="${action}"><button type="button" class="control"><i class="control-icon ${icon}" inert></i><span class="control-label">${i18n.localize(label)}</span></button></li>`,
  );
  const frame = markup`<header class="window-header"><i class="window-icon fa-fw ${icon || "hidden"}" inert></i><h1 class="window-title"></h1>
      <button type="button" class="header-control icon fa-solid fa-ellipsis-vertical ${controls.length === 0 && "hidden"}" data-action="toggleControls" aria-label="Toggle Controls"></button>
      <button type="button" class="header-control icon fa-solid fa-xmark" data-action="close" aria-label="Close Window"></button></header>
    <menu class="controls-dropdown">${items}</menu>
    <${contentTag} class="window-content ${contentClasses.join(" ")}"></${contentTag}>
    ${resizable && markup`<div class="window-resize-handle"></div>`}`;
  element.append(...elementsOf(frame.text));
}

/** Reports how far the pointer has come since it went down on `handle`. */
function onDrag(handle: HTMLElement | null, start: () => (dx: number, dy: number) => void): void {
  handle?.addEventListener("pointerdown", (down) => {
    if (down.button !== 0 || (down.target as Element).closest("button")) return;
    const move = start();
    const done = new AbortController();
    window.addEventListener(
      "pointermove",
      (event) => move(event.clientX - down.clientX, event.clientY - down.clientY),
      done,
    );
    window.addEventListener("pointerup", () => done.abort(), done);
  });
}

export function makeMovable(element: HTMLElement, setPosition: (position: Partial<Position>) => void): void {
  onDrag(within(element, ".window-header"), () => {
    const { left, top } = element.getBoundingClientRect();
    return (dx, dy) => setPosition({ left: left + dx, top: top + dy });
  });
  onDrag(element.querySelector<HTMLElement>(".window-resize-handle"), () => {
    const { width, height } = element.getBoundingClientRect();
    return (dx, dy) => setPosition({ width: width + dx, height: height + dy });
  });
}

/** Sizes the element and keeps it on the screen. A window with no place yet goes in the middle. */
export function place(element: HTMLElement, position: Position): void {
  for (const side of ["width", "height"] as const) {
    element.style[side] = position[side] === "auto" ? "" : `${position[side]}px`;
  }
  const [spareX, spareY] = [innerWidth - element.offsetWidth, innerHeight - element.offsetHeight];
  position.left = Math.max(0, Math.min(position.left ?? spareX / 2, spareX));
  position.top = Math.max(0, Math.min(position.top ?? spareY / 2, spareY));
  Object.assign(element.style, { left: `${position.left}px`, top: `${position.top}px` });
}
