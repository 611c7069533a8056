import type { Person } from "../game.ts";
import { mayActFor } from "../side.ts";
import type { Tile } from "../tiles/tile.ts";
import { coverModifier } from "./fire.ts";
import type { Options } from "./options.ts";
import { Play } from "./play.ts";
import { choices, type Choice } from "./preview.ts";
import { stat, type Profile } from "./profile.ts";
import { phaseOf, statusOf, teamOf } from "./state.ts";
import type { Acting, Draw, Ending, Figure, Phase, Position, Result, Seat, State, Status } from "./state.ts";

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
  /** Its result at the reveal that lies on the table. */
  result: Result | null;
}

export interface SideView extends Seat {
  /** The viewer may act for it. */
  mine: boolean;
  living: number;
  unacted: number;
  holding: boolean;
  conceded: boolean;
  handSize: number;
  /** Empty unless `mine`. */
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
}

export interface View {
  phase: Phase;
  turn: number;
  options: Options;
  sets: number;
  sides: SideView[];
  figures: FigureView[];
  /** The side to move, in phase `action`. */
  side: string | null;
  acting: ActingView | null;
  /** Targets that must act after the acting figure, in order. */
  waiting: string[];
  /** The figures that the side to move may pick, whoever is looking. */
  pickable: string[];
  /** The living enemies of the side to move. Range and sight are the map's to judge. */
  targets: string[];
  /** What play is waiting for. The tiles are listed only for the viewer's own sides. */
  choices: Choice[];
  /** This turn's draws for the first move. */
  draws: Draw[];
  /** The last reveal lies face up on the table. */
  revealed: boolean;
  /** The command that moves the game on now, if the viewer may send one. */
  next: "reveal" | "initiative" | null;
  ending: Ending | null;
}

function viewFigure(play: Play, figure: Figure, mine: boolean): FigureView {
  const { id, side, profile, aims = [], tiles = [], shown = 0 } = figure;
  const tileAt = (slot: number): TileView => ({
    tile: ((mine || slot < shown) && tiles[slot]) || null,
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
    result: figure.result ?? null,
  };
}

function viewActing(figure: Figure, { forced = false, closing, moved = 0, from }: Acting): ActingView {
  const { id, pinned = false, aims = [] } = figure;
  const aimsLeft = pinned || closing ? 0 : Math.max(0, stat(figure, "weapons") - aims.length);
  const mayMove = !forced && !pinned && !closing && !aims.length;
  return { figure: id, forced, pinned, mayMove, aimsLeft, moved, from: from ?? null };
}

export function viewPlay(play: Play, viewer: Person): View {
  const { state } = play;
  const { turn, options, sets, draws, ending, figures } = state;
  const phase = phaseOf(state);
  const toMove = play.sideToMove();
  const acting = toMove && state.acting;
  const mine = new Set(state.sides.filter((side) => mayActFor(side, viewer)).map(({ id }) => id));
  const foes = new Set(state.sides.filter((side) => toMove && teamOf(side) !== teamOf(toMove)).map(({ id }) => id));
  const living = new Map<string, number>();
  for (const { side, out } of figures) if (!out) living.set(side, (living.get(side) ?? 0) + 1);
  const between = state.stage === "between";
  const mayBegin = phase === "initiative" && between && !figures.some((figure) => figure.doomed);
  return {
    phase,
    turn,
    options,
    sets,
    sides: state.sides.map(({ hand = [], bid: _bid, holding = false, conceded = false, ...seat }) => ({
      ...seat,
      mine: mine.has(seat.id),
      living: living.get(seat.id) ?? 0,
      unacted: play.unacted.get(seat.id)?.size ?? 0,
      holding,
      conceded,
      handSize: hand.length,
      hand: mine.has(seat.id) ? hand : [],
    })),
    figures: figures.map((figure) => viewFigure(play, figure, mine.has(figure.side))),
    side: toMove?.id ?? null,
    acting: acting ? viewActing(play.figure(acting.figure), acting) : null,
    waiting: acting ? state.waiting.filter((id) => id !== acting.figure) : [],
    pickable: toMove && !acting ? [...(play.unacted.get(toMove.id) ?? [])].map(({ id }) => id) : [],
    targets: figures.filter(({ side, out }) => !out && foes.has(side)).map(({ id }) => id),
    choices: choices(play).map((choice) => (mine.has(choice.side) ? choice : { ...choice, tiles: [] })),
    draws,
    revealed: between && turn > 0,
    next: (mine.size > 0 && (phase === "reveal" ? phase : mayBegin && "initiative")) || null,
    ending,
  };
}

export function view(state: State, viewer: Person): View {
  return viewPlay(new Play(state), viewer);
}
