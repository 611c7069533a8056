import { looseHooks } from "../../foundry/compat.ts";
import { onGames, gameOn, faultOn } from "../../foundry/registry.ts";
import type { RunningGame } from "../../foundry/running-game.ts";
import { renderTemplate, report, t } from "../../foundry/text.ts";
import { currentShow, showOf } from "../fight/reveal/show.ts";
import { veilRows } from "../fight/reveal/veil.ts";
import type { GameUi } from "../game-ui.ts";
import { launcher } from "../launchers.ts";
import { numberRow } from "./row-number.ts";

type Tracker = foundry.applications.sidebar.tabs.CombatTracker.Any;

interface OfferContext {
  games: ReturnType<typeof launcher>[];
  fault: string | null;
  /** The encounter has a character in it, as a wargame's unlinked figures are not. */
  party?: boolean;
}

/** Milliseconds that Foundry last took to draw a tracker for us. */
let renderTime = 0;

/**
 * A longer list or a slower computer makes a drawing cost more, so it waits for a longer pause. Foundry's `debounce` has
 * only a fixed one.
 */
function pauseMilliseconds(): number {
  const rows = game.combat?.turns.length ?? 0;
  return 250 + Math.min(750, Math.max(4 * rows, 10 * renderTime));
}

async function renderTimed(app: Tracker): Promise<void> {
  const began = performance.now();
  await app.render();
  app.scrollToTurn();
  renderTime = performance.now() - began;
}

/** What the reconciler writes without a render, and the tracker shows. */
const SHOWN_FIELDS = ["round", "turn", "initiative", "defeated"];

/** The sidebar's tracker and any pop-out, each with a count by which a slow drawing knows it is out of date. */
const trackers = new Map<Tracker, number>();

/** Foundry's own rows are out of date: the reconciler has written to them, or a show has veiled them. */
let outdated = false;

/** A game is not seen to be over until its last reveal has been shown. */
function seemsInPlay(running: RunningGame | undefined): boolean {
  return !!running?.inPlay || !!showOf(running);
}

function offerContext(combat: Combat.Implementation | null, games: GameUi[]): OfferContext {
  const fault = combat && faultOn(combat);
  if (fault) return { games: [], fault: t(fault.refused, fault.data) };
  const mayStart = game.user.isGM && !seemsInPlay(gameOn(combat));
  const party = combat?.combatants.some(({ token }) => !!token?.actorLink);
  return { games: mayStart ? games.map(launcher) : [], fault: null, party };
}

async function htmlFor(combat: Combat.Implementation | null, games: GameUi[]): Promise<string> {
  const offer = renderTemplate("tracker/offer", offerContext(combat, games));
  const marks = combat ? games.flatMap((each) => each.tracker(combat) ?? []) : [];
  return (await Promise.all([offer, ...marks])).join("");
}

/** The top-level elements of some HTML, by the combatant that they are for. Null stands for the whole tracker. */
function partsOf(html: string): Map<string | null, Element[]> {
  const template = document.createElement("template");
  template.innerHTML = html;
  const parts = new Map<string | null, Element[]>();
  for (const part of template.content.children) {
    const id = part.getAttribute("data-for");
    parts.set(id, [...(parts.get(id) ?? []), part]);
  }
  return parts;
}

/** Makes `parent` hold exactly `wanted` of ours, leaving it alone if it already does. */
function fill(parent: Element, wanted: Element[], insert: (holder: HTMLElement) => void): void {
  const old = parent.querySelector<HTMLElement>(
    ":scope .dominoes-tracked:not(.combatant *), :scope.combatant .dominoes-tracked",
  );
  const html = wanted.map((element) => element.outerHTML).join("");
  if ((old?.innerHTML ?? "") === html) return;
  old?.remove();
  if (!html) return;
  const holder = parent.ownerDocument.createElement("div");
  holder.className = "dominoes-tracked";
  holder.append(...wanted);
  insert(holder);
}

async function decorate(app: Tracker, games: GameUi[]): Promise<void> {
  const count = (trackers.get(app) ?? 0) + 1;
  trackers.set(app, count);
  const combat = app.viewed ?? null;
  const html = await htmlFor(combat, games);
  if (trackers.get(app) !== count || !app.element) return;
  const parts = partsOf(html);
  const { element } = app;
  const running = gameOn(combat);
  element.classList.toggle("dominoes-steered", seemsInPlay(running) && running?.trackerRound !== null);
  fill(element, parts.get(null) ?? [], (holder) => {
    const list = element.querySelector(".combat-tracker");
    if (list) list.before(holder);
    else (element.querySelector(".window-content") ?? element).prepend(holder);
  });
  for (const row of element.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")) {
    numberRow(row, combat);
    const name = row.querySelector(".token-name") ?? row;
    fill(row, parts.get(row.getAttribute("data-combatant-id")) ?? [], (holder) => name.append(holder));
  }
}

/** Adds the games' marks to a tracker. Game systems may replace its markup, so nothing here is needed for play. */
export function trackerRendered(app: Tracker, games: GameUi[]): void {
  if (veilRows(app.element)) outdated = true;
  if (game.ready) decorate(app, games).catch(report);
  else trackers.set(app, 0);
}

/** Keeps the trackers current. A run of actions redraws them once, so that a long list never holds up the next aim. */
export function watchTrackers(games: GameUi[]): void {
  let timer: number | undefined;
  const draw = (): void => {
    const renders = outdated && !currentShow();
    if (renders) outdated = false;
    for (const app of trackers.keys()) {
      if (!app.rendered) trackers.delete(app);
      else if (renders) renderTimed(app).catch(report);
      else trackerRendered(app, games);
    }
  };
  const redraw = (): void => {
    clearTimeout(timer);
    timer = window.setTimeout(draw, pauseMilliseconds());
  };
  onGames(redraw);
  for (const hook of ["updateCombat", "updateCombatant"]) {
    looseHooks.on(hook, (_document: unknown, changed: object, { render }: { render?: boolean }) => {
      if (render !== false || !SHOWN_FIELDS.some((field) => field in changed)) return;
      outdated = true;
      redraw();
    });
  }
}
