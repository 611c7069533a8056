import { t } from "../../../foundry/text.ts";
import { isRefusal } from "../../../rules/game.ts";
import type { Choice } from "../../../rules/skirmish/preview.ts";
import type { SideView, View } from "../../../rules/skirmish/view.ts";
import { ends, type Tile } from "../../../rules/tiles/tile.ts";
import { opponentPaused, PACE_NAMES, waitingOpponent } from "../documents/autoplay.ts";
import { sideIn, type RunningSkirmish } from "../documents/figures.ts";
import { intentOf } from "../ui-state.ts";
import { sideName, situation, type Situation } from "../wording.ts";
import { activationContext, figureButton, type ActivationContext, type FigureButton } from "./activation-context.ts";
import type { FormOption } from "./form.ts";

interface TileChoice extends Omit<Choice, "tiles"> {
  /** The side's. */
  name: string;
  tiles: { tile: Tile; label: string | null }[];
}

interface TallyRow extends SideView {
  toAct: number;
  /** The tiles in a hand that this user may not see. */
  backs: number;
  mayStopHolding: boolean;
  mayConcede: boolean;
}

interface OpponentControls {
  waits: boolean;
  paces: FormOption[];
}

export interface PanelContext extends Situation {
  turn: number;
  limit: number;
  over: boolean;
  activation: ActivationContext | null;
  choices: TileChoice[];
  /** The sides whose tiles this user may ask to see, in order to choose for them. */
  chooseFor: string | null;
  doomed: FigureButton[];
  next: string | null;
  sides: TallyRow[];
  opponent: OpponentControls | null;
  canUndo: boolean;
  undoLabel: string;
  /** The entry that the undo button names. */
  undoes: number | null;
  noGm: boolean;
  isGM: boolean;
  override: boolean;
}

function directionLabel(tile: Tile): string {
  const [defense, attack] = ends(tile);
  return t("DOMINOES.skirmish.panel.direction", { defense, attack });
}

function tileChoices(view: View): TileChoice[] {
  const open = view.choices.filter(({ side, tiles }) => tiles.length && !sideIn(view, side)?.auto);
  return open.map((choice) => ({
    ...choice,
    name: sideName(view, choice.side),
    tiles: choice.tiles.map((tile) => ({ tile, label: choice.purpose === "aim" ? directionLabel(tile) : null })),
  }));
}

/** The sides for which this user may choose a tile, but whose tiles a player of their own side would not see. */
function closedHands(view: View): string | null {
  const choosing = view.choices.flatMap(({ side }) => sideIn(view, side) ?? []);
  const names = choosing.filter(({ mine, known, auto }) => mine && !known && !auto).map(({ name }) => name);
  return names.length ? t.list(names, "and") : null;
}

/** A side of which this user has seen nothing is not listed. */
function tally(view: View): TallyRow[] {
  const seen = view.sides.filter(
    ({ id, mine, conceded }) => mine || conceded || view.figures.some((figure) => figure.side === id),
  );
  return seen.map((side) => ({
    ...side,
    toAct: view.phase === "action" ? side.unacted : 0,
    backs: side.known ? 0 : side.handSize,
    mayStopHolding: side.mine && side.holding && view.phase === "action",
    mayConcede: side.mine && side.living > 0 && view.phase !== "over",
  }));
}

function opponentControls(running: RunningSkirmish): OpponentControls | null {
  const { view } = running;
  if (!game.user.isGM || view.phase === "over" || !view.sides.some(({ auto }) => auto)) return null;
  const pace = game.settings.get("dominoes", "opponentPace");
  return {
    waits: opponentPaused(running) && !!waitingOpponent(view),
    paces: PACE_NAMES.map((id) => ({ id, label: t(`DOMINOES.skirmish.pace.${id}`), chosen: id === pace })),
  };
}

/** No turn begins until these have been ruled on. */
function awaitingRuling(running: RunningSkirmish): FigureButton[] {
  if (!game.user.isGM || running.view.phase === "action") return [];
  return running.umpireView.figures.filter(({ doomed }) => doomed).map(({ id }) => figureButton(running, id));
}

export function panelContext(running: RunningSkirmish): PanelContext {
  const { view, undoTarget } = running;
  const { looking, override } = intentOf(running);
  return {
    ...situation(running),
    turn: view.turn,
    limit: view.options.turnLimit,
    over: view.phase === "over",
    activation: activationContext(running),
    choices: tileChoices(looking ? running.umpireView : view),
    chooseFor: looking ? null : closedHands(view),
    doomed: awaitingRuling(running),
    next: view.next && t(`DOMINOES.skirmish.panel.${view.next}`),
    sides: tally(view),
    opponent: opponentControls(running),
    canUndo: running.canUndo,
    undoLabel: running.undoLabel,
    undoes: isRefusal(undoTarget) ? null : undoTarget.seq,
    noGm: !game.users.activeGM,
    isGM: game.user.isGM,
    override,
  };
}
