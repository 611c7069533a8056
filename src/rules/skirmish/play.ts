import { isRefusal, refuse, type Refusal } from "../game.ts";
import type { SkirmishEvent } from "./events.ts";
import { stat } from "./profile.ts";
import { phaseOf, type Army, type Figure, type Phase, type State } from "./state.ts";
import type { SkirmishStep } from "./steps.ts";

/** Stops the command or step in hand. `attempt` turns that into a refusal. */
export function need(condition: unknown, why: string, data?: Refusal["data"]): asserts condition {
  if (!condition) throw refuse(`DOMINOES.skirmish.refusal.${why}`, data);
}

export function attempt<T>(work: () => T): T | Refusal {
  try {
    return work();
  } catch (thrown) {
    if (isRefusal(thrown)) return thrown;
    throw thrown;
  }
}

/** Sets an optional field, or removes it if the value is false, zero or empty. */
export function put<T extends object, K extends keyof T>(owner: T, key: K, value: T[K] | undefined): void {
  if (value && !(Array.isArray(value) && !value.length)) owner[key] = value;
  else Reflect.deleteProperty(owner, key);
}

/** The tiles that a figure has on the table, blind ones included. */
export function tileCount(figure: Pick<Figure, "profile">, aims: number, underFire: boolean): number {
  return underFire ? Math.max(aims, 1) + stat(figure, "armor") : aims;
}

/**
 * A working copy of a state, with what has happened to it. Rules assign to its fields and to those of its sides and
 * figures, and replace any list inside those, so the original is never changed.
 */
export class Play {
  state: State;
  events: SkirmishEvent[] = [];
  steps: SkirmishStep[] = [];
  byId = new Map<string, Figure>();
  /** The living figures that have yet to act, for each side that has a living figure. */
  unacted = new Map<string, Set<Figure>>();
  underFire = new Set<string>();

  constructor(state: State) {
    this.state = {
      ...state,
      sides: state.sides.map((side) => ({ ...side })),
      figures: state.figures.map((figure) => ({ ...figure })),
      acting: state.acting && { ...state.acting },
      waiting: [...state.waiting],
    };
    this.index();
  }

  /** Called after any change to who is in the game. */
  index(): void {
    this.byId.clear();
    this.unacted.clear();
    this.underFire.clear();
    for (const figure of this.state.figures) {
      this.byId.set(figure.id, figure);
      for (const { target } of figure.aims ?? []) this.underFire.add(target);
      if (figure.out) continue;
      const unacted = this.unacted.get(figure.side) ?? new Set();
      this.unacted.set(figure.side, figure.acted ? unacted : unacted.add(figure));
    }
  }

  figure(id: string): Figure {
    const figure = this.byId.get(id);
    need(figure, "noFigure", { figure: id });
    return figure;
  }

  side(id: string): Army {
    const side = this.state.sides.find((each) => each.id === id);
    need(side, "noSide", { side: id });
    return side;
  }

  livingSides(): Army[] {
    return this.state.sides.filter((side) => this.unacted.has(side.id));
  }

  tileCount(figure: Figure): number {
    return tileCount(figure, figure.aims?.length ?? 0, this.underFire.has(figure.id));
  }

  /** The side whose figure is acting or acts next. */
  sideToMove(): Army | undefined {
    const { acting, sides, due } = this.state;
    if (phaseOf(this.state) !== "action") return undefined;
    return acting ? this.side(this.figure(acting.figure).side) : sides[due];
  }

  needPhase(wanted: Phase): void {
    const phase = phaseOf(this.state);
    need(phase === wanted, `phase.${phase}`);
  }
}
