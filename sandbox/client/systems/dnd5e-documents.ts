import type { Data } from "../../common/data.ts";
import { CONFIG } from "../core/config.ts";
import { session } from "../core/session.ts";
import { ActiveEffect } from "../documents/actor.ts";
import { Combatant } from "../documents/combatant.ts";
import type { Veto } from "../documents/document.ts";
import type { Constraints, Position } from "../documents/movement.ts";
import { TokenDocument } from "../documents/token.ts";

export class ActiveEffect5e extends ActiveEffect {
  /** A new effect's missing id matches that of a status which has none. */
  override _preCreate(data: Data): Veto {
    const status = Object.values(CONFIG.statusEffects).find(({ _id }) => _id === data._id);
    if (status && !status._id) throw new TypeError(`No effect can be made while the status "${status.id}" has no _id`);
    return undefined;
  }
}

export class Combatant5e extends Combatant {
  /** One member's initiative becomes the whole group's. */
  override _onWrite(action: string, { initiative }: Data, _options: Data, userId: string): void {
    if (action === "update" && initiative !== undefined && userId === session.userId) {
      void this.group?.update({ initiative });
    }
  }
}

export class TokenDocument5e extends TokenDocument {
  /** On a grid, nobody walks into or through the space of a living token of another disposition. */
  override _firstBarredStep(from: Position, steps: Position[], constraints: Constraints): number {
    const wall = super._firstBarredStep(from, steps, constraints);
    if (constraints.ignoreTokens || this.parent.grid.isGridless) return wall;
    const foes = this.parent.tokens.filter(
      (other) => other.disposition !== this.disposition && !other.hidden && !other.hasStatusEffect("dead"),
    );
    const open = wall < 0 ? steps : steps.slice(0, wall);
    const foe = open.findIndex((step) => foes.some((other) => this.#enters(step, other)));
    return foe < 0 ? wall : foe;
  }

  #enters(step: Position, other: TokenDocument): boolean {
    const place = other._source as unknown as Position;
    const [mine, theirs] = [this.getCenterPoint(step), other.getCenterPoint(place)];
    const { size, distance } = this.parent.grid;
    // Half a space short of touching, so that neighbors on a hexagonal grid do not count.
    const reach = (a: number, b: number): number => ((a + b - 1) / 2) * size;
    return (
      step.level === place.level &&
      Math.abs(step.elevation - place.elevation) < distance &&
      Math.abs(mine.x - theirs.x) < reach(step.width, place.width) &&
      Math.abs(mine.y - theirs.y) < reach(step.height, place.height)
    );
  }
}
