import { isDragging } from "../../../foundry/encounter/map.ts";
import { tab } from "../../../foundry/tab.ts";
import { unitOfToken } from "../documents/battle.ts";
import { selectBases } from "../documents/march.ts";

function selectedTokens(): Token.Implementation[] {
  return (canvas.ready && canvas.tokens?.controlled) || [];
}

/** A press takes hold of the whole unit, in case it becomes a drag. A mere click ends with that one base selected. */
function holdUnitOf(token: Token.Implementation): void {
  const before = selectedTokens();
  const found = unitOfToken(token.document);
  if (found) selectBases(found.battle, found.unit);
  const added = selectedTokens().filter((each) => !before.includes(each));
  const lifted = (): void => {
    if (isDragging()) return;
    for (const each of added) each.release();
  };
  window.addEventListener("pointerup", lifted, { capture: true, once: true });
}

/** Keeps a unit's bases selected together, so that a drag does not break it up. */
export class Grip {
  /** The main button is down, and has yet to select anything. */
  #pressing = false;
  /** The tracker has stepped since this user last did anything. */
  #stepped = false;

  pointerDown({ button, target }: PointerEvent): void {
    this.#pressing = button === 0 && target instanceof HTMLCanvasElement;
    this.#stepped = false;
  }

  pointerUp(): void {
    this.#pressing = false;
  }

  keyDown(): void {
    this.#stepped = false;
  }

  controlChanged(token: Token.Implementation, controlled: boolean): void {
    if (this.#stepped) tab.after(0, () => this.#regroup());
    if (!this.#pressing || !controlled) return;
    this.#pressing = false;
    // Foundry finishes selecting this token first.
    queueMicrotask(() => holdUnitOf(token));
  }

  trackerStepped(): void {
    this.#stepped = true;
    tab.after(0, () => this.#regroup());
  }

  /** Some modules select the current combatant's token, alone, whenever the tracker steps. */
  #regroup(): void {
    const [only, ...others] = selectedTokens();
    if (!this.#stepped || !only || others.length) return;
    const found = unitOfToken(only.document);
    if (found && found.base === found.battle.combat?.combatant?.id) selectBases(found.battle, found.unit);
  }
}
