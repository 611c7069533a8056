import { require } from "../decision.ts";
import type { SkirmishEvent } from "./events.ts";
import { tileCount } from "./profile.ts";
import { phaseOf, type Army, type Figure, type Phase, type State } from "./state.ts";

/**
 * A state with its figures looked up, kept from step to step so that a step costs no more in a large game.
 *
 * While a step is applied, `state` is a proxy, which is slow to walk. So figures are read from `figures`, which are
 * plain, and changed only through `edit`. A list inside a figure is replaced, never changed.
 */
export class IndexedState {
  /** What the step in hand has led to. No event may hold a part of `state`. */
  events: SkirmishEvent[] = [];
  /** The ids of the living figures that have yet to act, for each side that has a living figure. */
  readonly unacted = new Map<string, Set<string>>();
  /** The turn of its next arrival, for each side that has a figure in reserve. */
  readonly reserves = new Map<string, number>();
  readonly underFire = new Set<string>();
  #state: State;
  #figures: Figure[];
  readonly #positions = new Map<string, number>();
  /** The figures that no other state shares. */
  readonly #copies = new Set<Figure>();

  constructor(state: State) {
    this.#state = state;
    this.#figures = [...state.figures];
    this.#locate();
  }

  get state(): State {
    return this.#state;
  }

  get figures(): readonly Readonly<Figure>[] {
    return this.#figures;
  }

  /** Goes on with `state`, which must be equal to the present one: its editable proxy, or what that has become. */
  follow(state: State): void {
    this.#state = state;
    this.#copies.clear();
  }

  #locate(): void {
    this.#positions.clear();
    this.#figures.forEach(({ id }, position) => this.#positions.set(id, position));
    this.recount();
  }

  /** Called after any change to who is in the game. */
  recount(): void {
    this.unacted.clear();
    this.underFire.clear();
    this.reserves.clear();
    for (const { id, side, aims, out, acted, arrives = 0 } of this.#figures) {
      for (const { target } of aims ?? []) this.underFire.add(target);
      if (out === "reserve") this.reserves.set(side, Math.min(arrives, this.reserves.get(side) ?? arrives));
      if (out) continue;
      const unacted = this.unacted.get(side) ?? new Set();
      this.unacted.set(side, acted ? unacted : unacted.add(id));
    }
  }

  find(id: string): Readonly<Figure> | undefined {
    const position = this.#positions.get(id);
    return position === undefined ? undefined : this.#figures[position];
  }

  figure(id: string): Readonly<Figure> {
    const figure = this.find(id);
    require(figure, "DOMINOES.skirmish.refusal.noFigure", { figure: id });
    return figure;
  }

  /** The figure, to be changed. What was read of it before may not show the change. */
  edit(id: string): Figure {
    const figure = this.figure(id);
    return this.#copies.has(figure) ? figure : this.put({ ...figure });
  }

  /** Replaces the figure of that id, or adds it last. */
  put(figure: Figure): Figure {
    const position = this.#positions.get(figure.id) ?? this.#figures.length;
    this.#positions.set(figure.id, position);
    this.#copies.add(figure);
    this.#figures[position] = figure;
    this.#state.figures[position] = figure;
    return figure;
  }

  remove(ids: ReadonlySet<string>): void {
    if (!ids.size) return;
    this.#figures = this.#figures.filter(({ id }) => !ids.has(id));
    this.#state.figures = [...this.#figures];
    this.#locate();
  }

  side(id: string): Army {
    const side = this.#state.sides.find((each) => each.id === id);
    require(side, "DOMINOES.skirmish.refusal.noSide", { side: id });
    return side;
  }

  /** The sides with a figure on the table. */
  livingSides(): Army[] {
    return this.#state.sides.filter((side) => this.unacted.has(side.id));
  }

  tileCount(figure: Figure): number {
    return tileCount(figure, figure.aims?.length ?? 0, this.underFire.has(figure.id));
  }

  /** The side whose figure is acting or acts next. */
  sideToMove(): Army | undefined {
    const { acting, sides, due } = this.#state;
    if (phaseOf(this.#state) !== "action") return undefined;
    return acting ? this.side(this.figure(acting.figure).side) : sides[due];
  }

  requirePhase(wanted: Phase): void {
    const phase = phaseOf(this.#state);
    require(phase === wanted, `DOMINOES.skirmish.refusal.phase.${phase}`);
  }
}
