import { Markup, markup } from "../../common/html.ts";
import { currentUser } from "../documents/world.ts";
import { cleanHTML, elementOf } from "./clean-html.ts";
import { Collection } from "./collection.ts";
import { fetchJsonWithTimeout } from "./helpers.ts";
import { i18n } from "./i18n.ts";
import { settings } from "./settings.ts";
import { placeBeside } from "./tooltip.ts";

interface Step {
  id: string;
  title: string;
  content: string;
  selector?: string;
  restricted?: boolean;
}

interface TourConfig {
  title: string;
  description?: string;
  display?: boolean;
  restricted?: boolean;
  canBeResumed?: boolean;
  steps: Step[];
}

export class Tour {
  static readonly STATUS = { UNSTARTED: "unstarted", IN_PROGRESS: "in-progress", COMPLETED: "completed" };
  static activeTour: Tour | null = null;
  key = "";
  targetElement: Element | null = null;
  #box: HTMLElement | undefined;

  constructor(readonly config: TourConfig) {}

  static async fromJSON(path: string): Promise<Tour> {
    return new this((await fetchJsonWithTimeout(path)) as unknown as TourConfig);
  }

  get title(): string {
    return i18n.localize(this.config.title);
  }

  get steps(): Step[] {
    return this.config.steps.filter((step) => !step.restricted || currentUser().isGM);
  }

  get stepIndex(): number {
    return (settings.get("core", "tourProgress") as Record<string, number>)[this.key] ?? -1;
  }

  get currentStep(): Step | null {
    return this.steps[this.stepIndex] ?? null;
  }

  get status(): string {
    if (this.stepIndex < 0) return Tour.STATUS.UNSTARTED;
    return this.currentStep ? Tour.STATUS.IN_PROGRESS : Tour.STATUS.COMPLETED;
  }

  start(): Promise<void> {
    return this.progress(this.config.canBeResumed && this.currentStep ? this.stepIndex : 0);
  }

  next(): Promise<void> {
    return this.progress(this.stepIndex + 1);
  }

  previous(): Promise<void> {
    return this.progress(this.stepIndex - 1);
  }

  complete(): Promise<void> {
    return this.progress(this.steps.length);
  }

  reset(): Promise<void> {
    return this.progress(-1);
  }

  exit(): void {
    if (this.#box) void this._postStep();
    Tour.activeTour = null;
  }

  async progress(index: number): Promise<void> {
    Tour.activeTour?.exit();
    await settings.set("core", "tourProgress", {
      ...(settings.get("core", "tourProgress") as object),
      [this.key]: index,
    });
    const step = this.currentStep;
    if (!step) return;
    Tour.activeTour = this;
    await this._preStep();
    this.targetElement = step.selector ? this._getTargetElement(step.selector) : null;
    if (step.selector && !this.targetElement?.checkVisibility()) {
      console.warn(`Tour step "${step.id}": ${step.selector} is not on screen`);
    }
    this.#show(step, index);
  }

  protected _getTargetElement(selector: string): Element | null {
    return document.querySelector(selector);
  }

  protected async _preStep(): Promise<void> {}

  protected async _postStep(): Promise<void> {
    this.#box?.remove();
    this.#box = undefined;
    this.targetElement?.classList.remove("tour-target");
  }

  #show(step: Step, index: number): void {
    const box = elementOf(markup`<aside class="tour themed theme-dark" role="dialog" aria-label="${this.title}">
      <h3>${i18n.localize(step.title)}</h3><p>${new Markup(cleanHTML(i18n.localize(step.content)))}</p>
      <footer><span>Step ${index + 1} of ${this.steps.length}</span>
        <button type="button" data-action="exit">Exit</button>
        <button type="button" data-action="previous" ${index === 0 && "disabled"}>Back</button>
        <button type="button" data-action="next">${index + 1 < this.steps.length ? "Next" : "Done"}</button></footer></aside>`);
    for (const action of ["exit", "previous", "next"] as const) {
      box.querySelector(`[data-action=${action}]`)?.addEventListener("click", () => void this[action]());
    }
    document.body.append((this.#box = box));
    this.targetElement?.classList.add("tour-target");
    if (this.targetElement) placeBeside(box, this.targetElement);
    box.querySelector<HTMLElement>("[data-action=next]")?.focus();
  }
}

class Tours extends Collection<Tour> {
  register(namespace: string, id: string, tour: Tour): void {
    tour.key = `${namespace}.${id}`;
    if (this.has(tour.key)) throw new Error(`Key "${tour.key}" has already been registered`);
    this.set(tour.key, tour);
  }
}

export const tours = new Tours();
