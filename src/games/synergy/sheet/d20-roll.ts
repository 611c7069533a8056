/** The parts of dnd5e's D20Roll that are used here. Its other rolls, damage among them, have no `validD20Roll`. */
export interface D20Roll {
  validD20Roll?: boolean;
  d20: foundry.dice.terms.Die;
  terms: foundry.dice.terms.RollTerm[];
  /** These are saved with the roll, in whichever message it ends up. `dominoes` is a `SheetNote`. */
  options: { advantageMode?: number; dominoes?: unknown };
  evaluate(options?: { minimize?: boolean; maximize?: boolean }): Promise<unknown>;
  resetFormula(): string;
}

/** What dnd5e will post the roll with. */
export interface RollMessage {
  rollMode?: string;
  data?: { flavor?: string; speaker?: Partial<Record<"actor" | "token" | "scene", string | null>> };
}
