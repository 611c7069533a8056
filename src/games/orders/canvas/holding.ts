import { isDragging } from "../../../foundry/encounter/map.ts";
import { unitOfToken } from "../documents/battle.ts";
import { selectBases } from "../documents/march.ts";
import { tab } from "../../../foundry/tab.ts";

/** The main button is down, and has yet to select anything. */
let pressing = false;
/** The tracker has stepped since this user last did anything. */
let stepped = false;

function selectedTokens(): Token.Implementation[] {
  return (canvas.ready && canvas.tokens?.controlled) || [];
}

function selectUnitOf(token: Token.Implementation): void {
  const found = unitOfToken(token.document);
  if (found) selectBases(found.battle, found.unit);
}

/** A press takes hold of the whole unit, in case it becomes a drag. A mere click ends with that one base selected. */
function pressed(token: Token.Implementation): void {
  const before = selectedTokens();
  selectUnitOf(token);
  const added = selectedTokens().filter((each) => !before.includes(each));
  const lifted = (): void => {
    if (!isDragging()) for (const each of added) each.release();
  };
  window.addEventListener("pointerup", lifted, { capture: true, once: true });
}

/** Some modules select the current combatant's token, alone, whenever the tracker steps. */
function regroup(): void {
  const [only, ...others] = selectedTokens();
  if (!stepped || !only || others.length) return;
  const found = unitOfToken(only.document);
  if (found && found.base === found.battle.combat?.combatant?.id) selectBases(found.battle, found.unit);
}

/** Keeps a unit's bases selected together, so that a drag does not break it up. */
export function keepUnitsTogether(): void {
  const listen = <Type extends "pointerdown" | "pointerup" | "keydown">(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void => window.addEventListener(type, listener, { capture: true });
  listen("pointerdown", ({ button, target }) => {
    pressing = button === 0 && target instanceof HTMLCanvasElement;
    stepped = false;
  });
  listen("pointerup", () => (pressing = false));
  listen("keydown", () => (stepped = false));

  Hooks.on("controlToken", (token, controlled) => {
    if (stepped) tab.after(0, regroup);
    if (!pressing || !controlled) return;
    pressing = false;
    // Foundry finishes selecting this token first.
    queueMicrotask(() => pressed(token));
  });
  Hooks.on("updateCombat", (_combat, changed) => {
    if (!("turn" in changed || "round" in changed)) return;
    stepped = true;
    tab.after(0, regroup);
  });
}
