import { markup } from "../../common/html.ts";
import { datum } from "../applications/parts.ts";
import { elementOf, within } from "../core/clean-html.ts";
import { Hooks } from "../core/hooks.ts";
import type { AbstractSidebarTab } from "./tab.ts";

export class Sidebar {
  readonly element = within(document, "#sidebar");
  readonly tabGroups = { primary: "chat" };
  expanded = true;

  constructor(private readonly tabs: AbstractSidebarTab[]) {}

  async render(): Promise<void> {
    const strip = within(this.element, "#sidebar-tabs");
    for (const tab of this.tabs) {
      strip.append(
        elementOf(
          markup`<button type="button" class="ui-control icon ${tab.options.window.icon}" data-tab="${tab.id}" data-tooltip aria-label="${tab.title}"></button>`,
        ),
      );
      within(this.element, "#sidebar-content").append(elementOf(markup`<section id="${tab.id}"></section>`));
      await tab.render({ force: true });
    }
    strip.append(
      elementOf(
        markup`<button type="button" class="ui-control icon fa-solid fa-caret-right" data-collapse aria-label="Collapse or expand the sidebar"></button>`,
      ),
    );
    strip.addEventListener("click", ({ target }) => {
      const tab = datum(target as Element, "tab");
      if (tab) this.changeTab(tab);
      if (target !== strip) this.toggleExpanded(tab !== "" || !this.expanded);
    });
    strip.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      const id = datum(event.target as Element, "tab");
      if (id !== "chat") void this.tabs.find((tab) => tab.id === id)?.renderPopout();
    });
    this.#show();
  }

  changeTab(id: string): void {
    const tab = this.tabs.find((candidate) => candidate.id === id);
    if (!tab) throw new Error(`The practice table has no sidebar tab "${id}"`);
    this.tabGroups.primary = id;
    this.#show();
    Hooks.callAll("changeSidebarTab", tab);
  }

  toggleExpanded(expanded = !this.expanded): void {
    if (expanded === this.expanded) return;
    this.expanded = expanded;
    this.#show();
    Hooks.callAll("collapseSidebar", this, !expanded);
  }

  expand(): void {
    this.toggleExpanded(true);
  }

  collapse(): void {
    this.toggleExpanded(false);
  }

  #show(): void {
    document.body.classList.toggle("sidebar-collapsed", !this.expanded);
    for (const { id, element } of this.tabs) {
      const active = this.expanded && id === this.tabGroups.primary;
      element.classList.toggle("active", active);
      within(this.element, `#sidebar-tabs [data-tab="${id}"]`).ariaPressed = String(active);
    }
  }
}
