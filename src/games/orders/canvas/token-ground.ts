import { viewedLevel } from "../../../foundry/compat.ts";
import { areasOf } from "../../../foundry/encounter/areas.ts";
import { pixelsPerUnit } from "../../../foundry/encounter/map.ts";
import { isHidden } from "../../../foundry/names.ts";
import type { Pair } from "../../../rules/orders/fight/pairs.ts";
import type { Footprint } from "../../../rules/orders/map-facts.ts";
import { combatantsIn, type Battle } from "../documents/battle.ts";
import { comingPairs } from "../fight/coming.ts";
import { shownView } from "../fight/shown-view.ts";
import type { Ground } from "./painter.ts";

/** The tokens that a battle has on the viewed scene. */
export class TokenGround implements Ground {
  readonly pixels = canvas.scene ? pixelsPerUnit(canvas.scene) : 1;
  readonly gridSize = canvas.grid?.size ?? 100;
  readonly areas = canvas.scene ? areasOf(canvas.scene, viewedLevel().level) : [];
  readonly pairs: Pair[];
  /** The id of each token's unit, by the token's. */
  readonly units = new Map<string, string>();
  /** By base. */
  readonly #tokens = new Map<string, Token.Implementation>();

  /** `previews` has the copy that follows the mouse for each token that is being dragged, by the token's id. */
  constructor(
    battle: Battle,
    private readonly previews: ReadonlyMap<string, Token.Implementation>,
  ) {
    const view = shownView(battle);
    this.pairs = comingPairs(battle);
    for (const unit of view.units) {
      const own = view.own.includes(unit.side);
      for (const combatant of combatantsIn(battle, unit)) {
        const token = combatant.token?.object;
        // With fights the view knows which bases are lost, and keeps that back during a show.
        const isOut = combatant.isDefeated && !view.options.fights;
        if (!token || !combatant.id || isOut || (!own && isHidden(combatant))) continue;
        this.#tokens.set(combatant.id, token);
        this.units.set(token.id, unit.id);
      }
    }
  }

  has(base: string): boolean {
    return this.#tokens.has(base);
  }

  draggedFrom(base: string): Footprint | undefined {
    const token = this.#tokens.get(base);
    return token && !token.destroyed && this.previews.has(token.id) ? this.#footprint(base, token) : undefined;
  }

  locate(base: string): Footprint | undefined {
    const token = this.#tokens.get(base);
    if (!token || token.destroyed || !token.isVisible) return undefined;
    return this.#footprint(base, this.previews.get(token.id) ?? token);
  }

  #footprint(base: string, { x, y, w: width, h: height, document }: Token.Implementation): Footprint {
    const { rotation } = document;
    const round = !!canvas.grid?.isHexagonal && document.width === document.height;
    const elevation = document.elevation * this.pixels;
    return { id: base, scene: "", x: x + width / 2, y: y + height / 2, width, height, rotation, round, elevation };
  }
}
