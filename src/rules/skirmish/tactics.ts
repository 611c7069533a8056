import { pipTotal, type Tile } from "../tiles/tile.ts";
import { poolOf, roughChances, type Chances, type Slot } from "../fight/chances.ts";
import { usualAims } from "./area.ts";
import { attackSlot, attacksOn, defenseSlots, mayYetFire } from "./odds.ts";
import { deckOf } from "./options.ts";
import type { Choice } from "./choices.ts";
import { stat, weaponAims, weaponsLeft } from "./profile.ts";
import type { Aim } from "./state.ts";
import type { FigureView, View } from "./view.ts";

/** A pin costs its victim a turn's fire, which is worth this much of its life. */
const PIN = 0.3;
const MOST_REMEMBERED = 20_000;
const remembered = new Map<string, Chances>();

/** What a mission adds to the odds, in the lives of plain figures. */
export interface Stakes {
  /** What the figure's life is worth, beyond its fire. */
  worth(figure: FigureView): number;
  /** What is gained by aiming at it, whatever the tiles say. */
  halt(figure: FigureView): number;
}

/** Roughly what a figure's fire is worth, with the plain figure's at 1. */
export function threat(figure: FigureView): number {
  const punch = Math.max(0.3, stat(figure, "attackMultiplier") + stat(figure, "attack") * 0.28);
  return Math.max(0.2, usualAims(figure) * punch);
}

function isAimed({ use }: Slot): boolean {
  return use === "aimed";
}

/** Weighs aims and tiles by the odds, from one side's view. */
export class Tactics {
  figures: Map<string, FigureView>;
  attacks: Map<string, Slot[]>;
  view: View;
  deck: string;
  stakes?: Stakes;

  constructor(view: View, stakes?: Stakes) {
    this.stakes = stakes;
    this.view = view;
    this.figures = new Map(view.figures.map((figure) => [figure.id, figure]));
    this.attacks = attacksOn(view, this.figures);
    this.deck = String(view.options.tiles ?? view.options.set);
  }

  /** What the figure's side stands to lose by these attacks, and `more`, against this defense. */
  harm(figure: FigureView, defense: Slot[], more: Slot[] = []): number {
    const hits = stat(figure, "hits");
    const attacks = [...(this.attacks.get(figure.id) ?? []), ...more];
    if (attacks.length < hits) return 0;
    const slots = [...attacks, ...defense];
    const key = `${this.deck};${hits};${slots
      .map((slot) => `${slot.use}${slot.multiplier} ${slot.bonus} ${slot.tile}`)
      .sort()
      .join()}`;
    if (remembered.size > MOST_REMEMBERED) remembered.clear();
    const chances = remembered.get(key) ?? roughChances(slots, hits, poolOf(deckOf(this.view.options)));
    remembered.set(key, chances);
    const woundsLeft = Math.max(1, stat(figure, "wounds") - figure.wounded);
    const worth = threat(figure) + (this.stakes?.worth(figure) ?? 0);
    return worth * (chances.killed / Math.sqrt(woundsLeft) + PIN * chances.pinned);
  }

  /** A figure that may still fire is taken to do so. */
  defense(figure: FigureView): Slot[] {
    return defenseSlots(figure, mayYetFire(figure) ? stat(figure, "weapons") : weaponAims(figure.aims).length);
  }

  /** What an aim adds. Against a figure that takes several hits it counts on up to `shots` like it, itself included. */
  gain(shooter: FigureView, aim: Aim, shots: number): number {
    const target = this.figures.get(aim.target);
    if (!target) return 0;
    const defense = this.defense(target);
    const before = this.harm(target, defense);
    const attack = attackSlot(this.view, shooter, target, aim, null);
    const volley: Slot[] = [];
    let best = 0;
    while (volley.length < Math.min(shots, 2 * stat(target, "hits") - 1)) {
      volley.push(attack);
      best = Math.max(best, (this.harm(target, defense, volley) - before) / volley.length);
    }
    return best + (this.stakes?.halt(target) ?? 0);
  }

  /** The aims that a side can still make in this turn. */
  shotsLeft(side: string): number {
    const friends = this.view.figures.filter((each) => each.side === side && each.living && mayYetFire(each));
    return friends.reduce((sum, friend) => sum + weaponsLeft(friend), 0);
  }

  /** The aim that adds most, or null if the shooter is better off behind a sideways tile. */
  bestAim(shooter: FigureView, aims: Aim[], caughtBy: (target: string) => Aim[] = () => []): Aim | null {
    const shots = this.shotsLeft(shooter.side);
    const areaGain = ({ target }: Aim): number =>
      caughtBy(target).reduce((sum, caught) => sum + this.gain(shooter, caught, shots), 0);
    const best = highest(aims, (aim) => this.gain(shooter, aim, shots) + areaGain(aim));
    if (!best || shooter.aims.length) return best;
    const weapons = stat(shooter, "weapons");
    const risk = this.harm(shooter, defenseSlots(shooter, weapons)) - this.harm(shooter, defenseSlots(shooter, 0));
    return this.gain(shooter, best, shots) * weapons + areaGain(best) >= risk ? best : null;
  }

  /** Moving first is worth little, so the poorest tile is spent on it. */
  bestTile({ figure: id = "", slot, tiles }: Choice): Tile | null {
    const figure = this.figures.get(id);
    if (!figure) return highest(tiles, (tile) => -pipTotal(tile));
    const aim = figure.aims[slot];
    const target = aim && this.figures.get(aim.target);
    const own = defenseSlots(figure, weaponAims(figure.aims).length);
    const defends = aim ? weaponAims(figure.aims).indexOf(aim) : slot - figure.aims.length + own.filter(isAimed).length;
    // The aim is on the table already, and must not count twice.
    const unaimed = { ...figure, aims: figure.aims.toSpliced(slot, 1) };
    const rest = new Tactics({
      ...this.view,
      figures: this.view.figures.map((each) => (each === figure ? unaimed : each)),
    });
    const others = figure.underFire ? [] : [{ use: "attack", multiplier: 1, bonus: 0, tile: null } as const];
    return highest(tiles, (tile) => {
      const defense = own.map((each, index) => (index === defends ? { ...each, tile } : each));
      // A figure that nobody has aimed at yet is as likely as not to be.
      const loss = this.harm(figure, defense, others) / (1 + others.length) + pipTotal(tile) / 1000;
      if (!target) return -loss;
      return rest.harm(target, this.defense(target), [attackSlot(this.view, figure, target, aim, tile)]) - loss;
    });
  }
}

/** The first of the items that score highest. */
export function highest<T>(items: readonly T[], score: (item: T) => number): T | null {
  let [best, top] = [null as T | null, -Infinity];
  for (const item of items) {
    const points = score(item);
    if (points > top) [best, top] = [item, points];
  }
  return best;
}
