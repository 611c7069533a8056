import { type Markup, markup } from "../../common/html.ts";
import { Panel } from "../applications/parts.ts";

export function iconButton(action: string, icon: string, label: string, classes = ""): Markup {
  return markup`<button type="button" class="inline-control icon fa-solid fa-${icon} ${classes}" data-action="${action}" data-tooltip aria-label="${label}"></button>`;
}

export function textButton(action: string, icon: string, label: string): Markup {
  return markup`<button type="button" data-action="${action}"><i class="fa-solid fa-${icon}" inert></i><span>${label}</span></button>`;
}

export abstract class AbstractSidebarTab extends Panel {
  static override DEFAULT_OPTIONS: Record<string, unknown> = {
    tag: "section",
    classes: ["sidebar-tab"],
    window: { frame: false, positioned: false },
  };
  popout: AbstractSidebarTab | undefined;

  get tabName(): string {
    return this.id.replace("-popout", "");
  }

  activate(): void {
    if (!this.element.classList.contains("active")) {
      document.querySelector<HTMLElement>(`#sidebar-tabs [data-tab="${this.tabName}"]`)?.click();
    }
  }

  renderPopout(): Promise<AbstractSidebarTab> {
    const options = {
      id: `${this.id}-popout`,
      classes: ["sidebar-popout"],
      window: { frame: true, positioned: true },
      position: { width: 300, left: 110, top: 70 },
    };
    this.popout ??= new (this.constructor as new (given: object) => AbstractSidebarTab)(options);
    return this.popout.render({ force: true });
  }

  override render(...options: Parameters<Panel["render"]>): Promise<this> {
    void this.popout?.render();
    return super.render(...options);
  }
}
