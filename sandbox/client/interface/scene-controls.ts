import { type Markup, markup } from "../../common/html.ts";
import type { RenderOptions } from "../applications/options.ts";
import { Panel } from "../applications/parts.ts";
import { canvas } from "../canvas/canvas.ts";
import { dropToken } from "../canvas/gestures.ts";
import { regions } from "../canvas/regions.ts";
import { Hooks } from "../core/hooks.ts";
import { i18n } from "../core/i18n.ts";
import { session } from "../core/session.ts";
import { currentUser } from "../documents/world.ts";

interface Tool {
  name: string;
  title: string;
  icon: string;
  order?: number;
  visible?: boolean;
  button?: boolean;
  toggle?: boolean;
  active?: boolean;
  onChange?: (event: Event, active: boolean) => unknown;
}

interface Control extends Tool {
  tools?: Record<string, Tool>;
  activeTool?: string;
}

const inOrder = <T extends Tool>(tools: Record<string, T> = {}): T[] =>
  Object.values(tools)
    .filter(({ visible }) => visible !== false)
    .sort((a, b) => (a.order ?? 0) - (b.order ?? 0));

function regionControls(): Control {
  return {
    name: "regions",
    order: 2,
    title: "Region Controls",
    icon: "fa-solid fa-draw-polygon",
    visible: currentUser().isGM,
    activeTool: "select",
    tools: {
      select: { name: "select", order: 1, title: "Select Regions", icon: "fa-solid fa-expand" },
      rectangle: { name: "rectangle", order: 2, title: "Draw Rectangle", icon: "fa-solid fa-square" },
      ellipse: { name: "ellipse", order: 3, title: "Draw Ellipse", icon: "fa-solid fa-circle" },
    },
    onChange(_event, active) {
      canvas.tokens?.releaseAll();
      regions.activate(active);
    },
  };
}

class SceneControls extends Panel {
  static override DEFAULT_OPTIONS = { id: "scene-controls", tag: "aside", window: { frame: false, positioned: false } };
  controls: Record<string, Control> = {};
  #current = "tokens";

  get control(): Control | undefined {
    return this.controls[this.#current];
  }

  get tool(): Tool | undefined {
    return this.control?.tools?.[this.control.activeTool ?? ""];
  }

  /** The hook runs at the first render, and again only with `reset`. */
  protected override _configureRenderOptions({ isFirstRender, reset }: RenderOptions): void {
    if (!isFirstRender && !reset) return;
    const tools = {
      select: { name: "select", order: 1, title: "Select Tokens", icon: "fa-solid fa-expand" },
      target: { name: "target", order: 2, title: "Select Targets", icon: "fa-solid fa-bullseye" },
      place: {
        name: "place",
        order: 3,
        title: "Place a Blank Token",
        icon: "fa-solid fa-user-plus",
        button: true,
        visible: currentUser().isGM,
        onChange: () => dropToken(null),
      },
    };
    this.controls = {
      tokens: {
        name: "tokens",
        order: 1,
        title: "Token Controls",
        icon: "fa-solid fa-user-large",
        activeTool: "select",
        tools,
      },
      regions: regionControls(),
    };
    Hooks.callAll("getSceneControlButtons", this.controls);
    for (const { name, tools, activeTool = "" } of Object.values(this.controls)) {
      if (session.generation === 13 && !tools?.[activeTool]) {
        throw new Error(`The scene control "${name}" needs tools and a valid activeTool`);
      }
    }
  }

  protected draw(): Record<string, Markup> {
    const button = (kind: string, { name, title, icon }: Tool, pressed: boolean): Markup =>
      markup`<li><button type="button" class="control ui-control ${kind} icon ${icon}" data-action="${kind}" data-${kind}="${name}" aria-pressed="${String(pressed)}" data-tooltip aria-label="${i18n.localize(title)}"></button></li>`;
    return {
      layers: markup`<menu id="scene-controls-layers">${inOrder(this.controls).map((control) => button("control", control, control === this.control))}</menu>`,
      tools: markup`<menu id="scene-controls-tools">${inOrder(this.control?.tools).map((tool) => button("tool", tool, tool.toggle ? Boolean(tool.active) : tool === this.tool))}</menu>`,
    };
  }

  /** The controls do nothing without a drawn canvas. */
  protected override act(action: string, target: HTMLElement, event: PointerEvent): unknown {
    const { control } = this;
    const tool = control?.tools?.[target.dataset.tool ?? ""];
    if (!canvas.ready || !control) return undefined;
    if (tool?.button) return tool.onChange?.(event, true);
    if (action === "control") {
      control.onChange?.(event, false);
      this.#current = target.dataset.control ?? "tokens";
      this.control?.onChange?.(event, true);
    } else if (tool?.toggle) tool.onChange?.(event, (tool.active = !tool.active));
    else if (tool) {
      this.tool?.onChange?.(event, false);
      control.activeTool = tool.name;
      tool.onChange?.(event, true);
    }
    return this.render();
  }
}

export const controls = new SceneControls();
