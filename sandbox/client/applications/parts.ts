import type { Data } from "../../common/data.ts";
import type { Markup } from "../../common/html.ts";
import { elementOf, elementsOf } from "../core/clean-html.ts";
import { ApplicationV2 } from "./application.ts";
import type { FormOptions, RenderOptions } from "./options.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

interface Part {
  template: string;
  id?: string;
  root?: boolean;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
  forms?: Record<string, FormOptions>;
}

/** Keeps the scroll of the named elements, and the focus of an element that has an id or a name. */
function swap(
  content: HTMLElement,
  id: string,
  next: HTMLElement,
  { scrollable = [], root = false }: Partial<Part>,
): HTMLElement {
  const old = root ? content : content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
  const find = (part: HTMLElement | null, selector: string): Element | null | undefined =>
    selector ? part?.querySelector(selector) : part;
  const scrolls = scrollable.map((selector) => ({
    selector,
    top: find(old, selector)?.scrollTop,
    left: find(old, selector)?.scrollLeft,
  }));
  const focused = old?.querySelector(":focus");
  const name = focused?.getAttribute("name");
  const again = focused?.id
    ? `#${CSS.escape(focused.id)}`
    : name && `${focused?.localName}[name="${CSS.escape(name)}"]`;
  next.dataset.applicationPart = id;
  if (root) content.replaceChildren(...next.children);
  else if (old) old.replaceWith(next);
  else content.append(next);
  const part = root ? content : next;
  for (const { selector, top, left } of scrolls) if (top || left) find(part, selector)?.scrollTo({ top, left });
  if (again) part.querySelector<HTMLElement>(again)?.focus();
  return part;
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};
    #config: Record<string, Part> = {};
    readonly #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    protected _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return { ...(this.constructor as typeof HandlebarsApplication).PARTS };
    }

    protected override _configureRenderOptions(options: RenderOptions): void {
      this.#config = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#config);
    }

    protected async _preparePartContext(id: string, context: Data, _options: RenderOptions): Promise<Data> {
      return Object.assign(context, { partId: `${this.id}-${id}` });
    }

    protected override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const part = this.#config[id];
        if (!part) throw new Error(`Part "${id}" is not a supported template part for ${this.constructor.name}`);
        await loadTemplates([part.template, ...(part.templates ?? [])]);
        const elements = elementsOf(
          await renderTemplate(part.template, await this._preparePartContext(id, context, options)),
        );
        if (!part.root && elements.length !== 1) {
          throw new Error(`Template part "${id}" must render a single HTML element.`);
        }
        const element = part.root ? document.createElement("div") : (elements[0] as HTMLElement);
        if (part.root) element.append(...elements);
        if (part.id) element.id = `${this.id}-${part.id}`;
        element.classList.add(...(part.classes ?? []));
        rendered[id] = element;
      }
      return rendered;
    }

    protected override _replaceHTML(
      result: Record<string, HTMLElement>,
      content: HTMLElement,
      options: RenderOptions,
    ): void {
      for (const [id, element] of Object.entries(result)) {
        const part = swap(content, id, element, this.#config[id] ?? {});
        this.#parts[id] = part;
        this._attachPartListeners(id, part, options);
      }
    }

    protected _attachPartListeners(id: string, element: HTMLElement, _options: RenderOptions): void {
      for (const [selector, config] of Object.entries(this.#config[id]?.forms ?? {})) {
        const form = element.matches(selector) ? element : element.querySelector(selector);
        form?.addEventListener("submit", (event) => void this._onSubmitForm(config, event));
        form?.addEventListener("change", (event) => this._onChangeForm(config, event));
      }
    }
  };
}

/** One of the table's own screens. A click on `[data-action]` goes to `act`. */
export abstract class Panel extends ApplicationV2 {
  #due = false;

  protected abstract draw(): Record<string, Markup>;

  protected act(_action: string, _target: HTMLElement, _event: PointerEvent): unknown {
    return undefined;
  }

  /** Renders once for any number of calls in one task. */
  refresh(): void {
    if (this.#due) return;
    this.#due = true;
    setTimeout(() => {
      this.#due = false;
      void this.render();
    });
  }

  protected override async _renderHTML(_context: Data, options: RenderOptions): Promise<[string, Markup][]> {
    const parts = Object.entries(this.draw());
    options.parts ??= parts.map(([id]) => id);
    return parts.filter(([id]) => options.parts?.includes(id));
  }

  protected override _replaceHTML(parts: [string, Markup][], content: HTMLElement): void {
    for (const [id, html] of parts) swap(content, id, elementOf(html), { scrollable: [""] });
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    void this.act(target.dataset.action ?? "", target, event);
  }
}

/** A `data-` value of the element or of the nearest one around it. */
export function datum(element: Element, name: string): string {
  return element.closest(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? "";
}
