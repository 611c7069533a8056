import { markup } from "../../common/html.ts";
import { elementOf } from "../core/clean-html.ts";
import { i18n } from "../core/i18n.ts";
import { session } from "../core/session.ts";
import { deprecated } from "../core/strict.ts";

type Condition = boolean | ((target: HTMLElement) => unknown);

/** v13 reads `name`, `condition` and `callback`. v14 reads the other three, and warns when it must fall back. */
export interface MenuEntry {
  name?: string;
  condition?: Condition;
  callback?: (target: HTMLElement) => unknown;
  label?: string;
  visible?: Condition;
  onClick?: (event: Event, target: HTMLElement) => unknown;
  icon?: string;
}

export function menuEntry(
  label: string,
  icon: string,
  run: (target: HTMLElement) => unknown,
  shown: Condition = true,
): MenuEntry {
  return session.generation === 13
    ? { name: label, icon, condition: shown, callback: run }
    : { label, icon, visible: shown, onClick: (_event, target) => run(target) };
}

function read(entry: MenuEntry): Pick<MenuEntry, "label" | "visible" | "onClick"> {
  const old = {
    label: entry.name,
    visible: entry.condition,
    onClick: (_event: Event, target: HTMLElement) => entry.callback?.(target),
  };
  if (session.generation === 13) return old;
  if (
    (entry.name && !entry.label) ||
    ("condition" in entry && !("visible" in entry)) ||
    (entry.callback && !entry.onClick)
  ) {
    deprecated("a context menu entry's name, condition or callback", "label, visible and onClick");
  }
  return { ...old, ...entry };
}

export function closeMenu(): boolean {
  const menu = document.getElementById("context-menu");
  menu?.remove();
  return menu !== null;
}

/** The entries are fixed here, once. */
export function attachMenu(
  root: HTMLElement,
  selector: string,
  entries: MenuEntry[],
  eventName: "click" | "contextmenu" = "contextmenu",
): void {
  root.addEventListener(eventName, (event) => {
    const target = (event.target as Element).closest<HTMLElement>(selector);
    if (!target) return;
    event.preventDefault();
    closeMenu();
    const menu = elementOf(markup`<nav id="context-menu" aria-label="Context menu"></nav>`);
    for (const entry of entries) {
      const { label, visible = true, onClick } = read(entry);
      if (!(typeof visible === "function" ? visible(target) : visible)) continue;
      const icon = /class="([^"]*)"/.exec(entry.icon ?? "")?.[1] ?? entry.icon;
      const item = menu.appendChild(
        elementOf(
          markup`<button type="button" class="context-item"><i class="fa-fw ${icon}" inert></i><span>${i18n.localize(String(label))}</span></button>`,
        ),
      );
      item.addEventListener("click", (click) => {
        closeMenu();
        void onClick?.(click, target);
      });
    }
    if (menu.childElementCount === 0) return;
    document.body.append(menu);
    menu.style.left = `${Math.min(event.clientX, innerWidth - menu.offsetWidth - 4)}px`;
    menu.style.top = `${Math.min(event.clientY, innerHeight - menu.offsetHeight - 4)}px`;
  });
}

document.addEventListener("pointerdown", ({ target }) => (target as Element).closest("#context-menu") ?? closeMenu());
