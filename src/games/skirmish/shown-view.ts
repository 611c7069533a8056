import type { EventOf, Fate } from "../../rules/skirmish/events.ts";
import type { FigureView, TileView, View } from "../../rules/skirmish/view.ts";
import { showOf, type Progress, type Show } from "../../ui/fight/reveal/show.ts";
import { figureIn, type RunningSkirmish } from "./documents/figures.ts";

/** A reveal that is being shown, the views before and after it, and what was last made of them. */
interface Source {
  reveal: EventOf<"reveal">;
  before: View | undefined;
  after: View;
  shown?: { progress: Progress; view: View };
}

const sources = new WeakMap<Show, Source>();
/** The last view that was drawn, or is being led up to. */
const lastViews = new WeakMap<RunningSkirmish, View>();

function faceDown<Laid extends TileView>(laid: Laid): Laid {
  return { ...laid, tile: null, faceUp: false, previewed: false };
}

function unturned(figure: FigureView): FigureView {
  return { ...figure, aims: figure.aims.map(faceDown), sideways: figure.sideways.map(faceDown) };
}

/** Every figure has acted by the reveal, and so has stood up. */
function untouched(figure: FigureView, { wounded, result }: Fate): FigureView {
  const before = result === "wounded" ? wounded - 1 : wounded;
  return { ...figure, status: "standing", living: true, doomed: false, result: null, wounded: before };
}

/** Nobody exits or flees until the last tile has turned. */
function lingering(figure: FigureView, earlier: FigureView | undefined): FigureView {
  const hasLeft = ({ status }: FigureView): boolean => status === "exited" || status === "fled";
  if (!earlier || !hasLeft(figure) || hasLeft(earlier)) return figure;
  if (earlier.status === "reserve") return earlier;
  return { ...figure, living: true, status: figure.result === "pinned" ? "pinned" : "standing" };
}

/** The view after a reveal, taken back to how far its show has got. */
function veiledView({ before, after, reveal }: Source, { turned, veiled }: Progress): View {
  const fates = new Map(reveal.fights.flat().map(({ figure, fate }) => [figure, fate]));
  const figures = after.figures.map((revealed) => {
    const figure = lingering(revealed, before && figureIn(before, revealed.id));
    const fate = fates.get(figure.id);
    const laid = turned.has(figure.id) ? figure : unturned(figure);
    return fate && veiled.has(figure.id) ? untouched(laid, fate) : laid;
  });
  const sides = after.sides.map((side) => ({
    ...side,
    living: figures.filter((figure) => figure.side === side.id && figure.living).length,
  }));
  const mission = before?.mission ?? null;
  return { ...after, figures, sides, mission, next: null, phase: "reveal", revealed: false, ending: null };
}

/** From now until the show ends, this screen's view is that of this reveal. */
export function holdView(show: Show, reveal: EventOf<"reveal">, running: RunningSkirmish): void {
  sources.set(show, { reveal, before: lastViews.get(running), after: running.view });
  lastViews.set(running, running.view);
}

/**
 * The view that this screen draws. While a reveal is being shown it lags behind `running.view`, and holds only the
 * results whose tiles have turned. Each change comes through `onGames`. Commands are built from `running.view`.
 */
export function shownView(running: RunningSkirmish): View {
  const show = showOf(running);
  const source = show && sources.get(show);
  if (!source) {
    lastViews.set(running, running.view);
    return running.view;
  }
  const { progress } = show;
  if (source.shown?.progress !== progress) {
    source.shown = { progress, view: veiledView(source, progress) };
  }
  return source.shown.view;
}

/** Whether this screen is showing a reveal of this game, or is about to. */
export function isShowing(running: RunningSkirmish): boolean {
  return !!showOf(running);
}
