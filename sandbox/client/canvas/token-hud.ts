import { type Markup, markup } from "../../common/html.ts";
import { Panel } from "../applications/parts.ts";
import { within } from "../core/clean-html.ts";
import { CONFIG } from "../core/config.ts";
import { i18n } from "../core/i18n.ts";
import type { Actor } from "../documents/actor.ts";
import { TokenDocument } from "../documents/token.ts";
import { currentUser } from "../documents/world.ts";
import type { Token } from "./token.ts";

export class TokenHUD extends Panel {
  static override DEFAULT_OPTIONS = {
    id: "token-hud",
    tag: "form",
    classes: ["placeable-hud"],
    window: { frame: false, positioned: false },
  };
  object: Token | undefined;

  get document(): TokenDocument | undefined {
    return this.object?.document;
  }

  get actor(): Actor | null | undefined {
    return this.object?.actor;
  }

  async bind(token: Token): Promise<void> {
    await this.close();
    this.object = token;
    await this.render({ force: true });
  }

  protected override _insertElement(element: HTMLElement): void {
    within(document, "#hud").append(element);
  }

  protected override _onClose(): void {
    this.object = undefined;
  }

  protected draw(): Record<string, Markup> {
    const button = (action: string, icon: string, label: string, active = false): Markup =>
      markup`<button type="button" class="control-icon ${active && "active"}" data-action="${action}" data-tooltip aria-label="${label}"><i class="fa-solid fa-${icon}" inert></i></button>`;
    const statuses = Object.values(CONFIG.statusEffects)
      .filter(({ hud }) => hud !== false)
      .map(
        ({ id, name, img }) =>
          markup`<button type="button" class="effect-control ${this.document?.hasStatusEffect(id) && "active"}" data-action="effect" data-status-id="${id}" data-tooltip aria-label="${i18n.localize(name)}"><img src="${img}" alt=""></button>`,
      );
    return {
      left: markup`<div class="col left">${button("target", "bullseye", "Toggle Target", this.object?.isTargeted)}</div>`,
      right: markup`<div class="col right">${currentUser().isGM && button("visibility", "eye-slash", "Toggle Visibility", this.document?.hidden)}
        ${button("combat", "hand-fist", "Toggle Combat State", this.document?.inCombat)}</div>`,
      statuses: markup`<div class="status-effects">${this.actor && statuses}</div>`,
    };
  }

  protected override async _onRender(): Promise<void> {
    this.follow();
  }

  /** Keeps the buttons around the token as the view moves. */
  follow(): void {
    const { object: token } = this;
    if (!token || token.destroyed || !this.rendered) return;
    const [from, to] = [
      token.layer.toGlobal(token.document),
      token.layer.toGlobal({ x: token.bounds.right, y: token.bounds.bottom }),
    ];
    Object.assign(this.element.style, {
      left: `${from.x}px`,
      top: `${from.y}px`,
      width: `${to.x - from.x}px`,
      height: `${to.y - from.y}px`,
    });
  }

  protected override async act(action: string, target: HTMLElement): Promise<void> {
    const { object: token } = this;
    if (!token) return;
    const chosen = token.layer.controlled.map(({ document }) => document);
    if (action === "target") token.setTarget(!token.isTargeted, { releaseOthers: false });
    if (action === "effect") await token.actor?.toggleStatusEffect(target.dataset.statusId ?? "");
    if (action === "combat") {
      await (token.inCombat ? TokenDocument.deleteCombatants(chosen) : TokenDocument.createCombatants(chosen));
    }
    if (action === "visibility") {
      await token.scene.updateEmbeddedDocuments(
        "Token",
        chosen.map(({ id }) => ({ _id: id, hidden: !token.document.hidden })),
      );
    }
    await this.render();
  }
}
