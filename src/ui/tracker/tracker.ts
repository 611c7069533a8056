import { looseHooks } from "../../foundry/compat.ts";
import { onGames, gameOn, faultOn } from "../../foundry/registry.ts";
import { renderTemplate, report, t } from "../../foundry/text.ts";
import type { GameUi } from "../game-ui.ts";
import { launcher } from "../launchers.ts";

type Tracker = foundry.applications.sidebar.tabs.CombatTracker.Any;

/** A longer list costs more to draw, so it waits for a longer pause. */
const pause = (): number => 250 + Math.min(750, 4 * (game.combat?.turns.length ?? 0));

/** What the reconciler writes without a render, and the tracker shows. */
const SHOWN_FIELDS = ["round", "turn", "initiative", "defeated"];

/** The sidebar's tracker and any pop-out, each with a count by which a slow drawing knows it is out of date. */
const trackers = new Map<Tracker, number>();

async function htmlFor(combat: Combat.Implementation | null, games: GameUi[]): Promise<string> {
  const fault = combat && faultOn(combat);
  const offered = game.user.isGM && !fault && !gameOn(combat)?.inPlay ? games : [];
  const own = renderTemplate("tracker/offer", {
    games: offered.map(launcher),
    fault: fault && t(fault.refused, fault.data),
  });
  return (await Promise.all([own, ...games.map((each) => (combat && each.tracker(combat)) ?? "")])).join("");
}

/** Makes `parent` hold exactly `wanted` of ours, leaving it alone if it already does. */
function fill(parent: Element, wanted: Element[], insert: (holder: HTMLElement) => void): void {
  const old = parent.querySelector<HTMLElement>(
    ":scope .dominoes-tracked:not(.combatant *), :scope.combatant .dominoes-tracked",
  );
  const html = wanted.map((element) => element.outerHTML).join("");
  if ((old?.innerHTML ?? "") === html) return;
  old?.remove();
  const holder = Object.assign(parent.ownerDocument.createElement("div"), { className: "dominoes-tracked" });
  holder.append(...wanted);
  if (html) insert(holder);
}

async function decorate(app: Tracker, games: GameUi[]): Promise<void> {
  const count = (trackers.get(app) ?? 0) + 1;
  trackers.set(app, count);
  const combat = app.viewed ?? null;
  const parsed = Object.assign(document.createElement("template"), { innerHTML: await htmlFor(combat, games) });
  if (trackers.get(app) !== count || !app.element) return;
  const parts = new Map<string | null, Element[]>();
  for (const part of parsed.content.children) {
    const id = part.getAttribute("data-for");
    parts.set(id, [...(parts.get(id) ?? []), part]);
  }
  const { element } = app;
  const running = gameOn(combat);
  element.classList.toggle("dominoes-steered", !!running?.inPlay && running.trackerRound !== null);
  fill(element, parts.get(null) ?? [], (holder) => {
    const list = element.querySelector(".combat-tracker");
    if (list) list.before(holder);
    else (element.querySelector(".window-content") ?? element).prepend(holder);
  });
  for (const row of element.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")) {
    fill(row, parts.get(row.dataset.combatantId ?? "") ?? [], (holder) =>
      (row.querySelector(".token-name") ?? row).append(holder),
    );
  }
}

/** Adds the games' marks to a tracker. Game systems may replace its markup, so nothing here is needed for play. */
export function trackerRendered(app: Tracker, games: GameUi[]): void {
  if (game.ready) decorate(app, games).catch(report);
  else trackers.set(app, 0);
}

/** Keeps the trackers current. A run of actions redraws them once, so that a long list never holds up the next aim. */
export function watchTrackers(games: GameUi[]): void {
  let stepped = false;
  let timer: number | undefined;
  const draw = (): void => {
    for (const app of trackers.keys()) {
      if (!app.rendered) trackers.delete(app);
      else if (stepped) app.render().then(() => app.scrollToTurn(), report);
      else trackerRendered(app, games);
    }
    stepped = false;
  };
  const redraw = (): void => {
    clearTimeout(timer);
    timer = window.setTimeout(draw, pause());
  };
  onGames(redraw);
  for (const hook of ["updateCombat", "updateCombatant"]) {
    looseHooks.on(hook, (_document: unknown, changed: object, { render }: { render?: boolean }) => {
      if (render !== false || !SHOWN_FIELDS.some((field) => field in changed)) return;
      stepped = true;
      redraw();
    });
  }
}
