import { BAGS } from "../../../rules/synergy/bags.ts";
import { sample } from "../../../rules/synergy/sample.ts";
import { pipTotal, type Tile } from "../../../rules/tiles/tile.ts";
import { tab } from "../../../foundry/tab.ts";
import { currentOptions } from "./evening.ts";

type Term = foundry.dice.terms.DiceTerm;
type Result = foundry.dice.terms.DiceTerm.Result & { tile?: Tile; hidden?: boolean };

/** The table of dice is shared with game systems and other modules: the first of these that is free is taken. */
const LETTERS = ["t", "o", "z"];

function totals(): number[] {
  return BAGS[currentOptions().bag].tiles.map(pipTotal);
}

/** `1dt`: a tile from the full bag. Foundry finds the class again by its name, which must never change. */
export class DominoDie extends foundry.dice.terms.Die {
  constructor(data: ConstructorParameters<typeof foundry.dice.terms.Die>[0] = {}) {
    super({ ...data, faces: Math.max(...totals()) });
  }

  override get denomination(): string {
    return DominoDie.DENOMINATION;
  }

  override get expression(): string {
    return `${this.number ?? 1}d${DominoDie.DENOMINATION}${this.modifiers.join("")}`;
  }

  override async roll({ minimize, maximize }: Parameters<Term["roll"]>[0] = {}): Promise<Result> {
    const [tile = "0-0"] = sample(currentOptions().bag, "normal", tab.random);
    const extreme = minimize ? Math.min(...totals()) : Math.max(...totals());
    const drawn = minimize || maximize ? { result: extreme } : { result: pipTotal(tile), tile };
    // Dice So Nice has no model for this die, and passes over a result that is hidden.
    const result = { ...drawn, active: true, hidden: true };
    this.results.push(result);
    return result;
  }

  override mapRandomFace(uniform: number): number {
    const all = totals();
    return all[Math.floor(uniform * all.length)] ?? 0;
  }

  override getResultLabel({ tile, result }: Result): string {
    // A stored roll comes from its author's browser, and the label is HTML.
    return String(tile ?? result).replace(/[^\d-]/g, "");
  }
}

export function registerDie(): void {
  const letter = LETTERS.find((each) => !(each in CONFIG.Dice.terms));
  if (!letter) return;
  DominoDie.DENOMINATION = letter;
  Object.assign(CONFIG.Dice.terms, { [letter]: DominoDie });
  Object.assign(CONFIG.Dice.termTypes, { DominoDie });
}
