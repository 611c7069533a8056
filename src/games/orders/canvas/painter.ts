import { pixelsPerUnit } from "../../../foundry/encounter/map.ts";
import { isHidden } from "../../../foundry/names.ts";
import { combatantsIn, type Battle } from "../documents/battle.ts";
import { allowanceOf, centerOf, marched } from "../documents/march.ts";
import { inches, unitName } from "../words.ts";
import { gamesOf } from "../../../foundry/registry.ts";
import { t } from "../../../foundry/text.ts";
import { fromBase, within } from "../../../rules/geometry/base.ts";
import { combatRadius, engagement, type Deployed } from "../../../rules/orders/engagement.ts";
import { orders } from "../../../rules/orders/game.ts";
import { byId } from "../../../rules/orders/state.ts";
import type { Footprint } from "../../../rules/orders/world.ts";
import type { Painter } from "../../../ui/canvas/layer.ts";
import { Badge } from "./badge.ts";
import { progressOf } from "../windows/panel-context.ts";
import { selected } from "./selection.ts";
import { around, drawAround, drawArrow } from "./shapes.ts";

/** A unit on the viewed scene. Its `bases` are those that this screen can see, in pixels, where they are drawn now. */
interface Shown extends Deployed {
  battle: Battle;
  badge: Badge;
  tokens: { id: string; token: Token.Implementation }[];
}

let drawn: { container: PIXI.Container; marks: PIXI.Graphics } | null = null;
let shown = new Map<string, Shown>();
/** Both by token id. */
const owners = new Map<string, Shown>();
const previews = new Map<string, Token.Implementation>();
const dirty = new Set<Shown>();

function pixels(): number {
  return canvas.scene ? pixelsPerUnit(canvas.scene) : 1;
}

function isDragged({ tokens }: Shown): boolean {
  return tokens.some(({ token }) => previews.has(token.id));
}

function locate({ tokens }: Shown): Footprint[] {
  return tokens.flatMap(({ id, token }) => {
    if (token.destroyed || !token.isVisible) return [];
    const { center, w: width, h: height, document } = previews.get(token.id) ?? token;
    const round = !!canvas.grid?.isHexagonal && document.width === document.height;
    const elevation = document.elevation * pixels();
    return { id, scene: "", x: center.x, y: center.y, width, height, rotation: document.rotation, round, elevation };
  });
}

/** A dragged unit is told what it would be where it is held, going only by the enemies that this screen can see. */
function label(each: Shown, field: Shown[], chosen: boolean): void {
  const { unit, battle, bases, badge } = each;
  const { view } = battle;
  const size = pixels();
  const { engaged, grounds } = isDragged(each) ? engagement(each, field, view.options.scale * size) : unit;
  const lines = [
    t(`DOMINOES.orders.badge.${progressOf(view, unit) || "waiting"}`, { name: unit.name }),
    t(engaged ? "DOMINOES.orders.engaged" : "DOMINOES.orders.free"),
  ];
  if (grounds.why !== "clear") {
    const seen = field.some((other) => other.unit.id === grounds.by && other.bases.length);
    const name = seen ? unitName(view, grounds.by) : t("DOMINOES.unseen");
    lines.push(t(`DOMINOES.orders.badge.${grounds.why}`, { name }));
  }
  if (unit.contact) lines.push(t(`DOMINOES.orders.badge.${unit.contact.arc}`));
  const allowed = allowanceOf(unit);
  const moved = marched(
    view,
    unit,
    bases.map(({ id, x, y, elevation = 0 }) => ({ id, x: x / size, y: y / size, elevation: elevation / size })),
  );
  const distances = { moved, allowed: inches(allowed) };
  if (moved > allowed) lines.push(t("DOMINOES.orders.badge.tooFar", distances));
  else if (chosen && allowed) lines.push(t("DOMINOES.orders.badge.moved", distances));
  badge.say(lines.join("\n"), engaged);
  badge.place(view.over ? [] : bases);
}

function drawOrders(marks: PIXI.Graphics, { unit, battle, bases }: Shown, chosen: boolean): void {
  const size = pixels();
  const color = byId(battle.view.sides, unit.side)?.color ?? "#ffffff";
  let from = bases.length && centerOf(bases);
  for (const [index, target] of [unit.order?.target, unit.order?.followUp?.target].entries()) {
    const points =
      typeof target === "object"
        ? [{ x: target.x * size, y: target.y * size }]
        : shown.get(`${battle.id}.${target}`)?.bases;
    if (!from || !points?.length) continue;
    const to = centerOf(points);
    drawArrow(marks, from, to, (canvas.grid?.size ?? 100) * 0.6, color, (chosen ? 0.95 : 0.6) / (index + 1));
    from = to;
  }
}

/** The radii that matter are those that the unit is in, or could enter with one full move. */
function drawChosen(marks: PIXI.Graphics, { unit, battle, bases }: Shown, field: Shown[]): void {
  const { view } = battle;
  const size = pixels();
  const inch = view.options.scale * size;
  const line = (canvas.grid?.size ?? 100) / 25;
  for (const enemy of field) {
    const radius = enemy.unit.side === unit.side ? null : combatRadius(enemy.unit);
    const near = (inches: number): boolean =>
      bases.some((own) => enemy.bases.some((theirs) => within(own, theirs, inches * inch)));
    if (radius === null || !near(radius + unit.move)) continue;
    const weight = near(radius) ? 2 : 1;
    const color = byId(view.sides, enemy.unit.side)?.color ?? "#ffffff";
    marks.lineStyle(0).beginFill(color, (0.1 * weight) / enemy.bases.length);
    for (const theirs of enemy.bases) marks.drawPolygon(around(theirs, radius * inch));
    drawAround(marks.endFill().lineStyle(1.25 * weight * line, color), enemy.bases, radius * inch);
  }
  const start = bases.flatMap((base) => {
    const from = byId(unit.march?.from ?? [], base.id);
    return from ? { ...base, ...from, x: from.x * size, y: from.y * size } : [];
  });
  drawAround(marks.lineStyle(line, 0xffffff, 0.9), start, allowanceOf(unit) * inch);
  // A token's art may be locked against turning, so its true outline and its front are drawn too.
  drawAround(marks, bases, line);
  for (const base of bases) {
    const front = [-1, 0, 1].map((side) => ({ x: side * 5 * line, y: base.height / 2 + (side ? 1 : 6) * line }));
    marks
      .beginFill(0xffffff)
      .drawPolygon(front.map((offset) => fromBase(base, offset)))
      .endFill();
  }
}

function paint(): void {
  const changed = [...dirty];
  dirty.clear();
  if (!drawn) return;
  const { battle, unit } = selected();
  const all = [...shown.values()];
  const chosen = all.find((each) => each.unit === unit);
  const fields = new Map(gamesOf(orders).map((running) => [running, all.filter((each) => each.battle === running)]));
  for (const each of changed) each.bases = locate(each);
  for (const each of changed) label(each, fields.get(each.battle) ?? [], each === chosen);
  // The selected unit's badge lies over any that it meets.
  if (chosen) drawn.container.addChild(chosen.badge.plate);
  drawn.marks.clear();
  if (battle && chosen && !battle.view.over) drawChosen(drawn.marks, chosen, fields.get(battle) ?? []);
  for (const each of all) if (each.unit.order) drawOrders(drawn.marks, each, each === chosen);
}

function touch(units: Iterable<Shown>): void {
  const idle = !dirty.size;
  for (const each of units) dirty.add(each);
  if (idle && dirty.size) queueMicrotask(paint);
}

/** Finds the units of the viewed scene afresh. Badges are kept, since drawing their text is the slow part. */
export function repaint(): void {
  if (!drawn) return;
  const before = shown;
  shown = new Map();
  owners.clear();
  dirty.clear();
  for (const battle of gamesOf(orders)) {
    for (const unit of battle.view.units) {
      const own = battle.view.own.includes(unit.side);
      const tokens = combatantsIn(battle, unit).flatMap((each) => {
        const token = each.token?.object;
        return token && each.id && !each.isDefeated && (own || !isHidden(each)) ? { id: each.id, token } : [];
      });
      if (!tokens.length) continue;
      const key = `${battle.id}.${unit.id}`;
      const each = { battle, unit, tokens, bases: [], badge: before.get(key)?.badge ?? new Badge() };
      if (!before.delete(key)) drawn.container.addChild(each.badge.plate);
      shown.set(key, each);
      for (const { token } of tokens) owners.set(token.id, each);
    }
  }
  for (const { badge } of before.values()) badge.plate.destroy({ children: true });
  drawn.marks.clear();
  touch(shown.values());
}

/** Nothing here runs unless a token of a battle changes on the screen. */
export function watchTokens(): void {
  const changed = (token: Token.Implementation, gone: boolean): void => {
    const owner = owners.get(token.document.id ?? "");
    if (!owner) return;
    if (token.isPreview && !gone) previews.set(token.id, token);
    else if (previews.get(token.document.id ?? "") === token) previews.delete(token.document.id ?? "");
    touch([owner]);
  };
  Hooks.on("refreshToken", (token) => changed(token, false));
  Hooks.on("destroyToken", (token) => changed(token, true));
  Hooks.on("sightRefresh", () => touch(shown.values()));
  Hooks.on("drawToken", (token) => {
    if (canvas.ready && !token.isPreview) repaint();
  });
}

export const ordersPainter: Painter = {
  draw(container) {
    drawn = { container, marks: container.addChild(new PIXI.Graphics()) };
    repaint();
  },
  tearDown() {
    drawn = null;
    for (const each of [shown, owners, previews, dirty]) each.clear();
  },
};
