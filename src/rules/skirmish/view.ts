import type { Person } from "../game.ts";
import { mayActFor, mayKnow } from "../side.ts";
import type { Tile } from "../tiles/tile.ts";
import { coverModifier } from "./fire.ts";
import type { Options } from "./options.ts";
import { Play } from "./play.ts";
import { choices, type Choice } from "./preview.ts";
import { stat, type Profile } from "./profile.ts";
import { phaseOf, resultNow, statusOf, teamOf } from "./state.ts";
import type { Acting, Army, Draw, Ending, Figure, Phase, Position, Result, Seat, State, Status } from "./state.ts";
import { firesAt, unseenBy } from "./unseen.ts";

/** `tile` is null while it is blind, or is not this viewer's to see. */
export interface TileView {
  tile: Tile | null;
  faceUp: boolean;
  /** Somebody has seen it, so it is no blind draw. */
  previewed: boolean;
}

export interface AimView extends TileView {
  target: string;
  modifier: number;
  /** What the target's cover adds, on top of `modifier`. */
  cover: number;
  melee: boolean;
}

export interface FigureView {
  id: string;
  side: string;
  profile: Profile;
  status: Status;
  /** Neither killed nor conceded. */
  living: boolean;
  character: boolean;
  /** Killed, and waiting for the GM to confirm or overrule it. */
  doomed: boolean;
  acted: boolean;
  underFire: boolean;
  cover: boolean;
  /** Wounds taken. */
  wounded: number;
  aims: AimView[];
  sideways: TileView[];
  /** Tiles that an undo left with it, which it lays next. */
  kept: TileView[];
  /** Its result at the reveal that lies on the table, with the GM's rulings. */
  result: Result | null;
}

export interface SideView extends Seat {
  /** The viewer may act for it. */
  mine: boolean;
  /** The viewer may see its hand and its previewed tiles. */
  known: boolean;
  /** The counts leave out the figures that are hidden from the viewer. */
  living: number;
  unacted: number;
  holding: boolean;
  conceded: boolean;
  handSize: number;
  /** Empty unless `known`. */
  hand: Tile[];
}

export interface ActingView {
  figure: string;
  forced: boolean;
  pinned: boolean;
  mayMove: boolean;
  /** Aims that it may still make. */
  aimsLeft: number;
  moved: number;
  from: Position | null;
  /** Figures hidden from the viewer that have aimed at it, and so may be fired back at. */
  unseen: string[];
}

export interface View {
  phase: Phase;
  turn: number;
  options: Options;
  sets: number;
  sides: SideView[];
  /** Figures that are hidden from the viewer are left out, here and in every list below. */
  figures: FigureView[];
  /** The side to move, in phase `action`. */
  side: string | null;
  acting: ActingView | null;
  /** Targets that must act after the acting figure, in order. */
  waiting: string[];
  /** The figures that the side to move may pick. */
  pickable: string[];
  /** The living enemies of the side to move. Range and sight are the map's to judge. */
  targets: string[];
  /** What play is waiting for. The tiles are listed only for the sides that are `known`. */
  choices: Choice[];
  /** This turn's draws for the first move. */
  draws: Draw[];
  /** The last reveal lies face up on the table. */
  revealed: boolean;
  /** The command that moves the game on now, if the viewer may send one. */
  next: "reveal" | "initiative" | null;
  ending: Ending | null;
}

function viewFigure(play: Play, figure: Figure, known: boolean): FigureView {
  const { id, side, profile, aims = [], tiles = [], shown = 0 } = figure;
  const tileAt = (slot: number): TileView => ({
    tile: ((known || slot < shown) && tiles[slot]) || null,
    faceUp: slot < shown,
    previewed: slot < tiles.length,
  });
  const slots = (from: number, to: number): TileView[] => {
    const views = [];
    for (let slot = from; slot < to; slot++) views.push(tileAt(slot));
    return views;
  };
  const settled = figure.acted || (play.state.acting?.figure === id && play.state.acting.closing);
  const laid = settled ? play.tileCount(figure) : aims.length;
  return {
    id,
    side,
    profile,
    status: statusOf(figure),
    living: !figure.out,
    character: !!figure.character,
    doomed: !!figure.doomed,
    acted: !!figure.acted,
    underFire: play.underFire.has(id) && play.state.stage !== "between",
    cover: !!figure.cover,
    wounded: figure.wounded ?? 0,
    aims: aims.map((aim, slot) => ({
      target: aim.target,
      modifier: aim.modifier ?? 0,
      cover: coverModifier(play.state.options, play.figure(aim.target), aim),
      melee: !!aim.melee,
      ...tileAt(slot),
    })),
    sideways: slots(aims.length, laid),
    kept: slots(laid, tiles.length),
    result: resultNow(figure),
  };
}

function viewActing(figure: Figure, { forced = false, closing, moved = 0, from }: Acting, foes: Figure[]): ActingView {
  const { id, pinned = false, aims = [] } = figure;
  const aimsLeft = pinned || closing ? 0 : Math.max(0, stat(figure, "weapons") - aims.length);
  const mayMove = !forced && !pinned && !closing && !aims.length;
  const unseen = foes.filter((foe) => firesAt(foe, id)).map((foe) => foe.id);
  return { figure: id, forced, pinned, mayMove, aimsLeft, moved, from: from ?? null, unseen };
}

function viewSide(state: State, side: Army, figures: Figure[], viewer: Person): SideView {
  const { hand = [], bid: _bid, holding = false, conceded = false, ...seat } = side;
  const known = mayKnow(side, state.sides, viewer);
  const living = figures.filter((figure) => figure.side === side.id && !figure.out);
  return {
    ...seat,
    mine: mayActFor(side, viewer),
    known,
    living: living.length,
    unacted: living.filter(({ acted }) => !acted).length,
    holding,
    conceded,
    handSize: hand.length,
    hand: known ? hand : [],
  };
}

function nextCommand(state: State): View["next"] {
  if (state.ending) return null;
  if (state.stage === "reveal") return "reveal";
  const awaitsRuling = state.figures.some((figure) => figure.doomed);
  return state.stage === "between" && !awaitsRuling ? "initiative" : null;
}

export function viewPlay(play: Play, viewer: Person): View {
  const { state } = play;
  const { turn, options, sets, draws, ending } = state;
  const unseen = unseenBy(play, viewer);
  const seen = (id: string): boolean => !unseen.has(id);
  const figures = state.figures.filter(({ id }) => seen(id));
  const sides = state.sides.map((side) => viewSide(state, side, figures, viewer));
  const known = new Set(sides.filter((side) => side.known).map(({ id }) => id));
  const toMove = play.sideToMove();
  const acting = toMove && state.acting;
  const hostile = new Set(sides.filter((side) => toMove && teamOf(side) !== teamOf(toMove)).map(({ id }) => id));
  const foes = state.figures.filter(({ side, out }) => !out && hostile.has(side));
  const unseenFoes = foes.filter(({ id }) => !seen(id));
  const pickable = toMove && !acting ? [...(play.unacted.get(toMove.id) ?? [])] : [];
  return {
    phase: phaseOf(state),
    turn,
    options,
    sets,
    sides,
    figures: figures.map((figure) => viewFigure(play, figure, known.has(figure.side))),
    side: toMove?.id ?? null,
    acting: acting && seen(acting.figure) ? viewActing(play.figure(acting.figure), acting, unseenFoes) : null,
    waiting: acting ? state.waiting.filter((id) => id !== acting.figure && seen(id)) : [],
    pickable: pickable.map(({ id }) => id).filter(seen),
    targets: foes.map(({ id }) => id).filter(seen),
    choices: choices(play).map((choice) => (known.has(choice.side) ? choice : { ...choice, tiles: [] })),
    draws,
    revealed: state.stage === "between" && turn > 0,
    next: sides.some((side) => side.mine) ? nextCommand(state) : null,
    ending,
  };
}

export function view(state: State, viewer: Person): View {
  return viewPlay(new Play(state), viewer);
}
