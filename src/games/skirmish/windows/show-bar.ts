import { bringToFront } from "../../../foundry/front-game.ts";
import { gamesOf } from "../../../foundry/registry.ts";
import { notify, report, t } from "../../../foundry/text.ts";
import { skirmishOutline } from "../../../rules/skirmish/outline.ts";
import { showGoInTitle } from "../../../ui/turn-bar/tab-title.ts";
import { isDue, selectForced } from "../controls.ts";
import { currentSkirmish, frontSkirmish, skirmishOn, skirmishOnScene } from "../current-game.ts";
import type { RunningSkirmish } from "../documents/figures.ts";
import { isShowing } from "../shown-view.ts";
import type { SkirmishBar } from "./bar.ts";
import { showSetup } from "./lazy.ts";

/** One bar serves every skirmish. It loads with the first. */
let bar: SkirmishBar | undefined;
/** The game that the bar is for, even if the user has hidden it. */
let followed: RunningSkirmish | undefined;

async function showBar(running: RunningSkirmish, focus = false): Promise<void> {
  const { SkirmishBar } = await import("./bar.ts");
  if (running !== followed) return;
  bar ??= new SkirmishBar(running);
  bar.running = running;
  bar.show(focus);
}

export function redrawBar(): void {
  bar?.redraw();
}

/** A GM is shown only a game of the encounter or scene in view, and is otherwise offered a new one. */
function gameToOpen(combat: Combat.Implementation | null): RunningSkirmish | undefined {
  const here = skirmishOn(combat);
  if (here) return here;
  if (!game.user.isGM) return currentSkirmish();
  return combat ? undefined : skirmishOnScene();
}

function openByHand(running: RunningSkirmish): void {
  bringToFront(running);
  followed = running;
  showBar(running, true).catch(report);
}

export function openSkirmish(combat: Combat.Implementation | null): void {
  const running = gameToOpen(combat);
  if (running) openByHand(running);
  else if (game.user.isGM) showSetup(combat);
  else notify(t("DOMINOES.skirmish.noGame"));
}

function waitsOnUser(running: RunningSkirmish): boolean {
  return running.inPlay && isDue(running) && !isShowing(running);
}

/** The bar opens by itself when a skirmish comes to the front, and closes when none is there. */
export function followGames(): void {
  showGoInTitle(skirmishOutline.name, gamesOf(skirmishOutline).some(waitsOnUser));
  const running = frontSkirmish();
  if (running === followed) return;
  followed = running;
  if (!running) {
    bar?.close({ animate: false }).catch(report);
    return;
  }
  showBar(running).catch(report);
  selectForced(running);
}
