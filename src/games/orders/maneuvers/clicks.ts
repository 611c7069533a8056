import { isDragging, pixelsPerUnit, selectedTokens } from "../../../foundry/encounter/map.ts";
import { report } from "../../../foundry/text.ts";
import { distance, type Point } from "../../../rules/geometry/base.ts";
import { standingTokens } from "../documents/march.ts";
import { hasBound } from "../go.ts";
import { selected } from "../selection.ts";
import { armedAction, disarm, pointAt, type Intent } from "./intent.ts";
import { makeManeuver } from "./make.ts";
import { isAimed, selectedParty, type Party } from "./party.ts";
import { enemyAt, isViewed, likelyAgainst } from "./prospect.ts";

/** In pixels of the screen. A press that goes further is a drag. */
const CLICK_PIXELS = 6;
const DOUBLE_CLICK_MILLISECONDS = 500;

interface Press extends Point {
  time: number;
}

function pressOf({ clientX: x, clientY: y, timeStamp: time }: PointerEvent): Press {
  return { x, y, time };
}

/** Other layers and tools, such as the ruler, keep their own clicks. */
function isForTokens({ target }: PointerEvent): boolean {
  const isOnMap = canvas.ready && target === canvas.app?.view;
  return isOnMap && !!canvas.tokens?.active && ui.controls?.tool?.name === "select";
}

/** A general who has let go of the bases clicks an enemy only to look at it. */
function holdsUnitInBound(): boolean {
  const { battle, unit } = selected();
  if (!battle || !unit || unit.side !== battle.view.side || !hasBound(battle)) return false;
  const owned = standingTokens(battle, unit).filter(({ isOwner }) => isOwner);
  return !owned.length || selectedTokens().some((token) => owned.includes(token));
}

function intentAt(party: Party, { clientX: x, clientY: y }: PointerEvent): Intent | undefined {
  if (!canvas.scene || !isViewed(party)) return undefined;
  const pixels = pixelsPerUnit(canvas.scene);
  const at = canvas.canvasCoordinatesFromClient({ x, y });
  const goal = { x: at.x / pixels, y: at.y / pixels };
  const target = enemyAt(party, goal)?.id;
  const action = armedAction();
  if (!action) return target ? likelyAgainst(party, target) : undefined;
  if (!target || !isAimed(party, action)) return { action, goal };
  return { action, target };
}

/** Takes the mouse from Foundry while an action is armed, and for a click on an enemy that can be attacked. */
class ManeuverClicks {
  #pressed?: Press;
  #rightPressed?: Press;
  /** The click that made the latest maneuver. */
  #made?: Press;
  #isOnMap = false;

  moved(event: PointerEvent): void {
    const wasOnMap = this.#isOnMap;
    this.#isOnMap = isForTokens(event);
    if (this.#isOnMap) pointAt(event.buttons && !this.#pressed ? undefined : this.#read(event)?.intent);
    else if (wasOnMap && !(event.target as Element).closest("[data-intent]")) pointAt(undefined);
  }

  down(event: PointerEvent): void {
    this.#pressed = undefined;
    if (!isForTokens(event)) return;
    const press = pressOf(event);
    if (event.button === 2) this.#rightPressed = press;
    if (event.button !== 0) return;
    const isSecond = this.#isSecondClick(press);
    if (!isSecond && !this.#wants(event)) return;
    event.stopPropagation();
    if (!isSecond) this.#pressed = press;
  }

  up(event: PointerEvent): void {
    const [pressed, rightPressed, lifted] = [this.#pressed, this.#rightPressed, pressOf(event)];
    this.#pressed = undefined;
    this.#rightPressed = undefined;
    // A drag with the right button pans the map.
    if (rightPressed && distance(rightPressed, lifted) <= CLICK_PIXELS) return disarm();
    if (!pressed || !isForTokens(event)) return;
    const found = this.#read(event);
    if (!found) return;
    this.#made = lifted;
    makeManeuver(found.party, found.intent).catch(report);
  }

  /** Escape cancels the action and nothing else, unless it is meant for another window. */
  key(event: KeyboardEvent): void {
    if (event.key !== "Escape" || !(armedAction() ?? this.#pressed)) return;
    if ((event.target as Element).closest(".application, dialog")) return;
    event.stopPropagation();
    this.#pressed = undefined;
    disarm();
  }

  #isSecondClick(press: Press): boolean {
    const first = this.#made;
    return !!first && press.time - first.time < DOUBLE_CLICK_MILLISECONDS && distance(first, press) <= CLICK_PIXELS;
  }

  #wants(event: PointerEvent): boolean {
    return !!this.#read(event) && (!!armedAction() || !event.shiftKey);
  }

  #read(event: PointerEvent): { party: Party; intent: Intent } | undefined {
    const mayAttack = (): boolean => !isDragging() && holdsUnitInBound();
    const party = armedAction() || mayAttack() ? selectedParty() : undefined;
    const intent = party && intentAt(party, event);
    return party && intent && { party, intent };
  }
}

/** Returns a function that stops it. */
export function watchManeuverClicks(): () => void {
  const clicks = new ManeuverClicks();
  const stop = new AbortController();
  const options = { capture: true, signal: stop.signal };
  window.addEventListener("pointermove", (event) => clicks.moved(event), options);
  window.addEventListener("pointerdown", (event) => clicks.down(event), options);
  window.addEventListener("pointerup", (event) => clicks.up(event), options);
  window.addEventListener("keydown", (event) => clicks.key(event), options);
  return () => stop.abort();
}
