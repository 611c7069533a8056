import { Container } from "pixi.js";
import type { Data } from "../../common/data.ts";
import { Hooks } from "../core/hooks.ts";

export class CanvasLayer extends Container {
  options = (this.constructor as typeof CanvasLayer).layerOptions;
  override interactiveChildren = false;

  static get layerOptions(): Data {
    return { name: "" };
  }

  get hookName(): string {
    return this.constructor.name;
  }

  async draw(options: Data = {}): Promise<this> {
    await this._draw(options);
    Hooks.callAll(`draw${this.hookName}`, this);
    return this;
  }

  async tearDown(options: Data = {}): Promise<this> {
    await this._tearDown(options);
    Hooks.callAll(`tearDown${this.hookName}`, this);
    return this;
  }

  protected async _draw(_options: Data): Promise<void> {
    throw new Error(`The ${this.constructor.name} subclass of CanvasLayer must define the _draw method`);
  }

  protected async _tearDown(_options: Data): Promise<void> {
    for (const child of this.removeChildren()) child.destroy({ children: true });
  }
}
