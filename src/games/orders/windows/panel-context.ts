import { isRefusal } from "../../../rules/game.ts";
import type { Unit } from "../../../rules/orders/state.ts";
import type { Claim } from "../../../rules/orders/view.ts";
import type { Battle } from "../documents/battle.ts";
import { sideName, unitName } from "../../../wording/orders/words.ts";
import { armiesContext, type ArmiesContext } from "./armies-context.ts";
import { unitContext, type UnitContext } from "./unit-context.ts";

/** One entry in the choice between battles that run at once. */
interface BattleChoice {
  id: string;
  scene?: string;
  sides: { name: string }[];
}

/** For `orders/panel` and `orders/umpire`. */
export interface PanelContext extends ArmiesContext {
  id: string;
  battles: BattleChoice[];
  gm: boolean;
  /** The GM has unfolded the umpire's tools. */
  umpiring: boolean;
  /** The name of the side whose bound comes next. */
  next?: string;
  yourBound: boolean;
  claims: (Claim & { name: string })[];
  /** `entry` is the one that the button would take back, if it can. */
  undo: { label: string; entry?: number };
  unit?: UnitContext;
}

export interface PanelChoices {
  battles: Battle[];
  unit?: Unit;
  umpiring: boolean;
}

export function panelContext(battle: Battle, { battles, unit, umpiring }: PanelChoices): PanelContext {
  const { id, view, undoTarget } = battle;
  // A general who makes a claim shows the condition to the GM, even to one who plays the enemy.
  const claims = game.user.isGM ? battle.umpireView.claims : [];
  return {
    ...armiesContext(battle),
    id,
    battles: battles.map((each) => ({ id: each.id, scene: each.combat?.scene?.name, sides: each.view.sides })),
    gm: game.user.isGM,
    umpiring,
    next: sideName(view, view.next),
    yourBound: !view.over && view.own.length === 1 && view.own[0] === view.side,
    claims: claims.map((claim) => ({ ...claim, name: unitName(view, claim.unit) })),
    undo: { label: battle.undoLabel, entry: battle.canUndo && !isRefusal(undoTarget) ? undoTarget.seq : undefined },
    unit: unit && unitContext(battle, unit),
  };
}
