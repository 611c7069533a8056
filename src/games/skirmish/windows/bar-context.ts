import { t } from "../../../foundry/text.ts";
import { isRefusal } from "../../../rules/game.ts";
import { mayChoose } from "../../../rules/skirmish/legal.ts";
import type { Choice } from "../../../rules/skirmish/choices.ts";
import type { SideView, View } from "../../../rules/skirmish/view.ts";
import { ends, type Tile } from "../../../rules/tiles/tile.ts";
import type { BarContext, Drawer } from "../../../ui/turn-bar/turn-bar.ts";
import { sidesToPlace } from "../controls.ts";
import { opponentControls, type OpponentControls } from "../../../ui/opponent/pace.ts";
import { waitingOpponent } from "../autoplay.ts";
import { lockedSides, sideIn, type RunningSkirmish } from "../documents/figures.ts";
import { isHolding, isShared } from "../party.ts";
import { isShowing, shownView } from "../shown-view.ts";
import { intentOf } from "../ui-state.ts";
import { nameOf, sideName, situation } from "../wording.ts";
import { activationContext, figureButton, type ActivationContext, type FigureButton } from "./activation-context.ts";
import { hasMission, missionDrawer, openingBriefing, readyButtons, standingOf } from "./mission-context.ts";
import type { MissionDrawer, ReadyButton } from "./mission-context.ts";

/** The bar has room for this many tiles of one side. */
const TILES_IN_BAR = 8;

interface TileChoice extends Omit<Choice, "tiles"> {
  /** The side's. */
  name: string;
  tiles: { tile: Tile; label: string | null }[];
}

interface TallyRow extends SideView {
  /** Such as "9 left, 4 to act". */
  label: string;
  /** The tiles in a hand that this user may not see. */
  backs: number;
  mayStopHolding: boolean;
  mayConcede: boolean;
  /** The viewer can only offer to concede. */
  shared: boolean;
  /** Who has offered to. */
  offers: string | null;
  mayFightOn: boolean;
}

export interface SkirmishBarContext extends BarContext {
  /** The game's id. */
  game: string;
  over: boolean;
  activation: ActivationContext | null;
  choices: TileChoice[];
  /** They are in a drawer, since they would not fit in the bar. */
  manyTiles: boolean;
  /** The sides whose tiles this user may ask to see, in order to choose for them. */
  chooseFor: string | null;
  doomed: FigureButton[];
  next: string | null;
  ready: ReadyButton[];
  /** Null while its drawer is shut. */
  mission: MissionDrawer | null;
  sides: TallyRow[];
  opponent: OpponentControls | null;
  noGm: boolean;
  isGM: boolean;
  override: boolean;
}

function directionLabel(tile: Tile): string {
  const [defense, attack] = ends(tile);
  return t("DOMINOES.skirmish.bar.direction", { defense, attack });
}

function tileChoices(view: View): TileChoice[] {
  const own = view.choices.filter((choice) => mayChoose(view, choice));
  const open = own.filter(({ side, tiles }) => tiles.length && !sideIn(view, side)?.auto);
  return open.map((choice) => ({
    ...choice,
    name: sideName(view, choice.side),
    tiles: choice.tiles.map((tile) => ({ tile, label: choice.purpose === "aim" ? directionLabel(tile) : null })),
  }));
}

/** The sides for which this user may choose a tile, but whose tiles a player of their own side would not see. */
function closedHands(running: RunningSkirmish, view: View): string | null {
  const choosing = view.choices.flatMap(({ side }) => sideIn(view, side) ?? []);
  const closed = choosing.filter(({ mine, known, auto }) => mine && !known && !auto);
  const names = closed.filter(({ id }) => sideIn(running.umpireView, id)?.known).map(({ name }) => name);
  return names.length ? t.list(names, "and") : null;
}

function tallyText({ phase }: View, { conceded, living, unacted }: SideView): string {
  if (conceded) return t("DOMINOES.skirmish.bar.conceded");
  if (phase === "action" && unacted) return t("DOMINOES.skirmish.bar.tallyToAct", { living, count: unacted });
  return t("DOMINOES.skirmish.bar.tally", { living });
}

function tallyRow(running: RunningSkirmish, view: View, side: SideView): TallyRow {
  const isFighting = side.living > 0 || !!view.mission?.reserves.some((due) => due.side === side.id);
  const mayGiveUp = side.mine && isFighting && view.phase !== "over";
  const offering = view.figures.filter((figure) => mayGiveUp && figure.side === side.id && figure.yielding);
  const figures = t.list(
    offering.map(({ id }) => nameOf(running, id)),
    "and",
  );
  const shared = isShared(view, side.id);
  const mayFightOn = offering.some(({ mine }) => mine);
  return {
    ...side,
    label: tallyText(view, side),
    backs: side.known ? 0 : side.handSize,
    mayStopHolding: side.mine && isHolding(view, side.id) && view.phase === "action",
    mayConcede: mayGiveUp && !(shared && mayFightOn),
    shared,
    offers: offering.length ? t.plural("DOMINOES.party.offers", offering.length, { figures }) : null,
    mayFightOn,
  };
}

/** A side of which this user has seen nothing is not listed. */
function tally(running: RunningSkirmish, view: View): TallyRow[] {
  const seen = view.sides.filter(
    ({ id, mine, conceded }) =>
      mine || conceded || view.mission?.scores[id] || view.figures.some((figure) => figure.side === id),
  );
  return seen.map((side) => tallyRow(running, view, side));
}

function opponentOf(running: RunningSkirmish): OpponentControls | null {
  const view = shownView(running);
  if (!game.user.isGM || view.phase === "over" || !view.sides.some(({ auto }) => auto)) return null;
  return opponentControls(running, !!waitingOpponent(view) && !lockedSides(running).length);
}

/** No turn begins until these have been ruled on. A sheet that runs out of hit points adds one in mid-turn. */
function awaitingRuling(running: RunningSkirmish): FigureButton[] {
  if (!game.user.isGM || isShowing(running)) return [];
  return running.umpireView.figures.filter(({ doomed }) => doomed).map(({ id }) => figureButton(running, id));
}

/** Their buttons also say which figure is chosen, and what modifier is set. */
function activationDrawers(running: RunningSkirmish, { mayPick, figure, armed }: ActivationContext): Drawer[] {
  const drawers: Drawer[] = [];
  if (mayPick) {
    const key = figure ? "DOMINOES.skirmish.bar.figure" : "DOMINOES.skirmish.bar.figures";
    drawers.push({ id: "figures", label: t(key, { figure: figure?.name ?? "" }), first: true });
  }
  if (armed) {
    const { modifier } = intentOf(running);
    const key = modifier ? "DOMINOES.skirmish.bar.targetsWith" : "DOMINOES.skirmish.bar.targets";
    drawers.push({ id: "targets", label: t(key, { modifier: t.signed(modifier) }) });
  }
  return drawers;
}

function drawersFor(running: RunningSkirmish, activation: ActivationContext | null, manyTiles: boolean): Drawer[] {
  const drawers = activation ? activationDrawers(running, activation) : [];
  if (manyTiles) drawers.push({ id: "tiles", label: t("DOMINOES.skirmish.bar.tiles"), first: true });
  if (hasMission(running.view)) {
    drawers.push({ id: "mission", label: t("DOMINOES.mission.title"), icon: "fa-solid fa-flag" });
  }
  drawers.push({ id: "sides", label: t("DOMINOES.skirmish.bar.sides"), icon: "fa-solid fa-users" });
  if (game.user.isGM) drawers.push({ id: "gm", label: t("DOMINOES.skirmish.bar.gm"), icon: "fa-solid fa-gavel" });
  return drawers;
}

function roundText({ turn, options }: View): string {
  const limit = options.turnLimit;
  return t(limit ? "DOMINOES.skirmish.turnOf" : "DOMINOES.skirmish.turn", { turn, limit });
}

function undoButton({ undoLabel, undoTarget, canUndo }: RunningSkirmish): BarContext["undo"] {
  return { label: undoLabel, entry: isRefusal(undoTarget) ? null : undoTarget.seq, enabled: canUndo };
}

export function barContext(running: RunningSkirmish, drawer: string | null): SkirmishBarContext {
  const view = shownView(running);
  const { looking, override } = intentOf(running);
  const activation = activationContext(running, drawer);
  const sides = tally(running, view);
  const choices = tileChoices(looking ? running.umpireView : view);
  const manyTiles = choices.length > 1 || choices.some(({ tiles }) => tiles.length > TILES_IN_BAR);
  return {
    ...situation(running),
    round: roundText(view),
    standings: sides.map((side) => standingOf(view, side)),
    briefing: openingBriefing(running),
    drawers: drawersFor(running, activation, manyTiles),
    undo: undoButton(running),
    over: view.phase === "over",
    activation,
    choices,
    manyTiles,
    chooseFor: looking ? null : closedHands(running, view),
    doomed: awaitingRuling(running),
    next: view.next && t(`DOMINOES.skirmish.bar.${view.next}`),
    ready: readyButtons(view, sidesToPlace(running)),
    mission: drawer === "mission" ? missionDrawer(running) : null,
    sides,
    opponent: opponentOf(running),
    noGm: !game.users.activeGM,
    game: running.id,
    isGM: game.user.isGM,
    override,
  };
}
