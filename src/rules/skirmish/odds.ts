import type { Tile } from "../tiles/tile.ts";
import { exactChances, poolOf, roughChances, type Chances, type Pool, type Slot } from "../fight/chances.ts";
import { coverModifier, onLastWound } from "./fire.ts";
import { deckOf } from "./options.ts";
import { stat, tileCount, weaponAims } from "./profile.ts";
import type { Aim } from "./state.ts";
import { copies, withoutTiles } from "../fight/sets.ts";
import type { AimView, FigureView, View } from "./view.ts";

/** What the target does with its activation. One that `fires` aims all its weapons. */
export type Conduct = "fires" | "holds";

export interface Odds {
  /** Two cases while the target may still fire or hold, and otherwise one whose `when` is null. */
  cases: (Chances & { when: Conduct | null })[];
  /** A kill result would only wound it. */
  wounds: boolean;
  /** False for an estimate. */
  exact: boolean;
}

export function attackSlot(
  view: View,
  shooter: FigureView,
  target: FigureView,
  aim: Aim | AimView,
  tile: Tile | null,
): Slot {
  const melee = aim.melee ? stat(shooter, "meleeAttack") - stat(target, "meleeDefense") : 0;
  const cover = "tile" in aim ? aim.cover : coverModifier(view.options, target, aim);
  const bonus = stat(shooter, "attack") + melee + (aim.modifier ?? 0) + cover;
  return { use: "attack", multiplier: stat(shooter, "attackMultiplier"), bonus, tile };
}

/** The attacks that lie on the table, by target. */
export function attacksOn(view: View, figures: Map<string, FigureView>): Map<string, Slot[]> {
  const attacks = new Map<string, Slot[]>();
  for (const shooter of view.revealed ? [] : view.figures) {
    for (const aim of shooter.aims) {
      const target = figures.get(aim.target);
      const slots = attacks.get(aim.target) ?? [];
      if (target) slots.push(attackSlot(view, shooter, target, aim, aim.tile));
      attacks.set(aim.target, slots);
    }
  }
  return attacks;
}

function tilesOf({ aims, sideways, kept }: FigureView): (Tile | null)[] {
  return [...aims, ...sideways, ...kept].map(({ tile }) => tile);
}

function defendingTiles(figure: FigureView): (Tile | null)[] {
  return tilesOf({ ...figure, aims: weaponAims(figure.aims) });
}

/** The tiles that a figure under fire defends with, if it aims `aims` weapons in all. */
export function defenseSlots(figure: FigureView, aims: number, tiles = defendingTiles(figure)): Slot[] {
  return Array.from({ length: tileCount(figure, aims, true) }, (_, slot) => ({
    use: slot < aims ? "aimed" : "sideways",
    multiplier: stat(figure, "defenseMultiplier"),
    bonus: stat(figure, "defense"),
    tile: tiles[slot] ?? null,
  }));
}

export function mayYetFire(figure: FigureView): boolean {
  return !figure.acted && figure.status === "standing" && stat(figure, "weapons") > 0;
}

const COUNTS_KEPT = 200;
const counts = new Map<string, Chances | null>();

/** Counting is slow, and like figures ask the same of the same boneyard, target after target and aim after aim. */
function countOnce(slots: Slot[], hits: number, pool: Pool): Chances | null {
  const question = JSON.stringify([slots, hits, [...pool]]);
  const known = counts.get(question);
  if (known !== undefined) return known;
  if (counts.size >= COUNTS_KEPT) counts.clear();
  const counted = exactChances(slots, hits, pool);
  counts.set(question, counted);
  return counted;
}

/** The odds if `shooter` made this aim and the turn had no more tiles than it must. It reads only the view. */
export function odds(view: View, shooter: string, aim: Aim): Odds | null {
  const figures = new Map(view.figures.map((figure) => [figure.id, figure]));
  const [from, target] = [figures.get(shooter), figures.get(aim.target)];
  if (!from || !target || view.revealed) return null;
  const attack = attackSlot(view, from, target, aim, tilesOf(from)[from.aims.length] ?? null);
  const attacks = [...(attacksOn(view, figures).get(target.id) ?? []), attack];
  const deck = deckOf(view.options);
  const known = [...view.sides.flatMap(({ hand }) => hand), ...view.figures.flatMap(tilesOf)].filter((tile) => !!tile);
  const inHands = view.sides.reduce((sum, side) => sum + side.handSize, 0);
  const undecided = mayYetFire(target);
  let exact = view.options.preview === "none";

  const cases = (undecided ? (["fires", "holds"] as const) : [null]).map((when) => {
    const aims = when === "fires" ? stat(target, "weapons") : weaponAims(target.aims).length;
    const tiles = view.figures.reduce((sum, figure) => {
      const made =
        figure === target ? Math.max(aims, figure.aims.length) : figure.aims.length + (figure === from ? 1 : 0);
      return sum + Math.max(tileCount(figure, made, figure.underFire || figure === target), tilesOf(figure).length);
    }, inHands);
    const slots = [...attacks, ...defenseSlots(target, aims)];
    const boneyard = withoutTiles(copies(deck, Math.max(view.sets, Math.ceil(tiles / deck.length))), known);
    const pool = poolOf(boneyard.length ? boneyard : deck);
    const counted = countOnce(slots, stat(target, "hits"), pool);
    exact &&= !!counted;
    return { when, ...(counted ?? roughChances(slots, stat(target, "hits"), pool)) };
  });
  return { cases, wounds: !onLastWound(target), exact };
}
