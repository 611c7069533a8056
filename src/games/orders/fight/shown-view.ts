import { plays } from "../../../foundry/registry.ts";
import type { RunningGame } from "../../../foundry/running-game.ts";
import type { Entry } from "../../../referee/stored.ts";
import { armiesOf, basesLeft } from "../../../rules/orders/fight/armies.ts";
import { ordersOutline, type OrdersTypes } from "../../../rules/orders/outline.ts";
import { byId, type Unit } from "../../../rules/orders/state.ts";
import type { OrdersView } from "../../../rules/orders/view.ts";
import { cueShows } from "../../../ui/fight/reveal/cue.ts";
import { Show, showOf, showsWanted, type Progress } from "../../../ui/fight/reveal/show.ts";
import { inSight } from "../../../ui/fight/sight.ts";
import { combatantsIn, type Battle } from "../documents/battle.ts";

/** The views before and after a fight that is being shown, and what was last made of them. */
interface Source {
  before: OrdersView;
  after: OrdersView;
  shown?: { progress: Progress; view: OrdersView };
}

const sources = new WeakMap<Show, Source>();
/** The view after the last change that this screen heard of. */
const lastViews = new WeakMap<Battle, OrdersView>();

/** The view before a fight, with the results that have landed so far. */
function veiledView({ before, after }: Source, { veiled }: Progress): OrdersView {
  const fates = new Map(after.fight?.fighters.map(({ unit, fate }) => [unit, fate]));
  const units = before.units.map((unit): Unit => {
    const fate = fates.get(unit.id);
    if (!fate || veiled.has(unit.id)) return unit;
    const { disordered, fallen } = byId(after.units, unit.id) ?? unit;
    return { ...unit, disordered, fallen, lost: fate.gone };
  });
  return { ...before, units, armies: armiesOf({ ...before, units }), mayEndBound: false };
}

/**
 * The view that this screen draws. While a fight is being shown it lags behind `battle.view`, and holds only the
 * results that have landed. Each change comes through `onGames`. Commands are built from `battle.view`.
 */
export function shownView(battle: Battle): OrdersView {
  const show = showOf(battle);
  const source = show && sources.get(show);
  if (!source) return battle.view;
  const { progress } = show;
  if (source.shown?.progress !== progress) {
    source.shown = { progress, view: veiledView(source, progress) };
  }
  return source.shown.view;
}

function isInSight(battle: Battle, unit: Unit | undefined): boolean {
  return !!unit && combatantsIn(battle, unit).some(({ token }) => inSight(token?.object));
}

function begin({ events }: Entry<OrdersTypes>, battle: Battle): void {
  const event = events.find((each) => each.type === "fight");
  const [before, after] = [lastViews.get(battle), battle.view];
  if (!event || !before || !after.fight || !showsWanted()) return;
  const { fighters } = after.fight;
  if (!fighters.some(({ unit }) => isInSight(battle, byId(before.units, unit)))) return;
  const targets = fighters.filter(({ fate }) => fate).map(({ unit }) => unit);
  // Bystanders wait for the whole show, since one that steps aside or flees would tell of a result.
  const basesAwaiting = (veiled: ReadonlySet<string>): string[] =>
    before.units.filter(({ id }) => veiled.has(id) || !targets.includes(id)).flatMap(basesLeft);
  const show = new Show(battle, targets, basesAwaiting);
  sources.set(show, { before, after });
  show.begin(async () => (await import("./script.ts")).scriptOf(battle, before, event));
}

function outdates({ events }: Entry<OrdersTypes>): boolean {
  return events.some(({ type }) => type === "fight" || type === "result");
}

/** It must hear of a change before anything that draws. */
export function showFights(running: RunningGame | null, fresh: Entry[]): void {
  if (!plays(running, ordersOutline)) return;
  cueShows(running, fresh, { begin, outdates });
  lastViews.set(running, running.view);
}
