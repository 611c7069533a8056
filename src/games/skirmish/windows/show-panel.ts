import { notify, t } from "../../../foundry/text.ts";
import { selectForced } from "../controls.ts";
import { currentSkirmish, skirmishOn, skirmishOnScene } from "../current-game.ts";
import type { RunningSkirmish } from "../documents/figures.ts";
import { uiStateOf } from "../ui-state.ts";
import { showSetup } from "./lazy.ts";
import { SkirmishPanel } from "./panel.ts";

/** One panel serves every skirmish. */
let panel: SkirmishPanel | undefined;

function showPanel(running: RunningSkirmish, focus = false): void {
  panel ??= new SkirmishPanel(running);
  panel.running = running;
  panel.show(focus);
}

export function redrawPanel(): void {
  panel?.redraw();
}

/** A GM is shown only a game of the encounter or scene in view, and is otherwise offered a new one. */
function gameToOpen(combat: Combat.Implementation | null): RunningSkirmish | undefined {
  const here = skirmishOn(combat);
  if (here) return here;
  if (!game.user.isGM) return currentSkirmish();
  return combat ? undefined : skirmishOnScene();
}

export function openSkirmish(combat: Combat.Implementation | null): void {
  const running = gameToOpen(combat);
  if (running) showPanel(running, true);
  else if (game.user.isGM) showSetup(combat);
  else notify(t("DOMINOES.skirmish.noGame"));
}

/** The panel opens by itself, once, for the GM and the players of a game, and follows the game that is being viewed. */
export function followGames(): void {
  const running = currentSkirmish();
  if (!running) {
    if (panel?.rendered) void panel.close();
    return;
  }
  const uiState = uiStateOf(running);
  const takesPart = game.user.isGM || running.view.sides.some((side) => side.mine);
  if (takesPart && !uiState.introduced) {
    uiState.introduced = true;
    showPanel(running);
    selectForced(running);
  } else if (panel?.rendered && panel.running !== running) {
    showPanel(running);
  }
}
