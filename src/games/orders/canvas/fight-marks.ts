import { fromBase, gap, type Base, type Point } from "../../../rules/geometry/base.ts";
import type { Deployed } from "../../../rules/orders/engagement.ts";
import { isLed } from "../../../rules/orders/fight/modifiers.ts";
import type { Pair } from "../../../rules/orders/fight/pairs.ts";
import { byId } from "../../../rules/orders/state.ts";
import { arrowTexture, lineTexture, paint, sparkTexture, texture } from "../../../ui/canvas/textures.ts";
import { edgeOf, bearing, spanBetween, strip, toward } from "../../../ui/fight/bearings.ts";
import { Sprites } from "../../../ui/fight/sprites.ts";
import { pale } from "../../../ui/fight/tints.ts";
import type { Battlefield } from "./badge-text.ts";

/** In pixels of the screen. */
const SIZE = { head: 19, line: 4, pennant: 15 };
const INK = "#14171c";
const GOLD = "#ffd75e";

function zigzagTexture(): PIXI.Texture {
  return texture("zigzag", 192, 64, (pen) => {
    const zigzag = (): void => {
      for (let turn = 0; turn <= 6; turn++) pen.lineTo(12 + turn * 28, turn % 2 ? 16 : 48);
    };
    Object.assign(pen, { lineJoin: "round", lineCap: "round" });
    paint(pen, zigzag, null, INK, 22);
    paint(pen, zigzag, null, "#ffb02e", 11);
  });
}

function starTexture(): PIXI.Texture {
  return texture("star", 64, 64, (pen) => {
    const star = (): void => {
      for (let tip = 0; tip < 10; tip++) {
        const { x, y } = toward({ x: 32, y: 34 }, tip * 36 - 90, tip % 2 ? 13 : 29);
        pen.lineTo(x, y);
      }
      pen.closePath();
    };
    pen.lineJoin = "round";
    paint(pen, star, GOLD, INK, 5);
  });
}

function square({ x, y }: Point, size: number, rotation = 0): Base {
  return { x, y, width: size, height: size, rotation, round: false };
}

/** The two bases, one of each unit, between which an attack is drawn. Of those that touch, the closest centers win. */
function nearest(own: Base[], theirs: Base[]): [Base, Base] | undefined {
  const remoteness = ([one, other]: [Base, Base]): number =>
    gap(one, other) + Math.hypot(one.x - other.x, one.y - other.y);
  const couples = own.flatMap((one) => theirs.map((other): [Base, Base] => [one, other]));
  return couples.sort((one, other) => remoteness(one) - remoteness(other))[0];
}

/** Draws who attacks whom in the coming fight, and marks generals and disordered units. */
export class FightMarks {
  readonly container = new PIXI.Container();
  readonly #sprites = new Sprites(this.container);

  draw(field: Battlefield, zoom: number): void {
    this.#sprites.redraw(() => {
      if (!field.view.options.fights) return;
      for (const each of field.units) this.#drawState(each, zoom);
      for (const pair of field.pairs ?? []) this.#drawPair(field, pair, zoom);
    });
  }

  #drawState({ unit, bases }: Deployed, zoom: number): void {
    for (const base of unit.disordered ? bases : []) {
      const width = base.width * 0.9;
      const height = Math.min(base.height * 0.7, width / 3);
      this.#sprites.put("rings", `disorder ${base.id}`, zigzagTexture(), { ...base, width, height });
    }
    const led = isLed(unit) && byId(bases, unit.bases[0]);
    if (!led) return;
    const size = Math.min(SIZE.pennant / zoom, led.width / 2);
    const corner = fromBase(led, { x: (size - led.width) / 2, y: (size - led.height) / 2 });
    this.#sprites.put("labels", `general ${unit.id}`, starTexture(), square(corner, size));
  }

  #drawPair({ view, units, pairs = [] }: Battlefield, { unit, target, melee }: Pair, zoom: number): void {
    const [own, theirs] = [unit, target].map((id) => units.find((each) => each.unit.id === id));
    const couple = own && theirs && nearest(own.bases, theirs.bases);
    if (!couple) return;
    const [from, to] = couple;
    const direction = bearing(from, to);
    const size = Math.min(SIZE.head / zoom, from.width * 0.6);
    if (melee) {
      const seam = toward(from, direction, edgeOf(from, direction));
      const mutual = pairs.some((other) => other.unit === target && other.target === unit);
      if (!mutual) this.#sprites.put("heads", unit, arrowTexture(), square(seam, size, direction));
      else if (unit < target) this.#sprites.put("heads", unit, sparkTexture(), square(seam, size));
      return;
    }
    const span = spanBetween(from, to);
    const tint = pale(byId(view.sides, own.unit.side)?.color ?? "#ffffff", 0.3);
    const tip = toward(span.start, direction, span.length - size / 2);
    this.#sprites.put("lines", unit, lineTexture(), strip(span, SIZE.line / zoom), { tint });
    this.#sprites.put("heads", unit, arrowTexture(), square(tip, size, direction));
  }
}
