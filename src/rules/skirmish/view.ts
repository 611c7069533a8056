import type { Stance } from "../conduct.ts";
import type { Person } from "../game.ts";
import type { GameMap, Place } from "../geometry/map.ts";
import type { CoverCause } from "../geometry/terrain.ts";
import { mayActFor, mayKnow } from "../side.ts";
import type { Tile } from "../tiles/tile.ts";
import { coverModifier } from "./fire.ts";
import { IndexedState } from "./indexed-state.ts";
import type { Identity } from "./memory.ts";
import { viewMission, viewPlacing, type MissionView, type PlacingView } from "./mission-view.ts";
import type { Options } from "./options.ts";
import { mayPlay, seatedOwners } from "./party.ts";
import { choices, type Choice } from "./choices.ts";
import { weaponsLeft, type Profile } from "./profile.ts";
import { handOf, isUnread, tilesOf } from "./secrets.ts";
import { phaseOf, resultNow, statusOf, teamOf } from "./state.ts";
import type { Acting, Army, Draw, Ending, Figure, Phase, Position, Result, Seat, State, Status } from "./state.ts";
import { firesAt, foreignSides, unseenBy } from "./unseen.ts";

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
  /** The terrain that gives it, if it is not only a mark. */
  coverCause?: CoverCause;
  melee: boolean;
  /** The target is caught in the area that was laid on another. */
  caught?: boolean;
}

export interface FigureView {
  id: string;
  side: string;
  profile: Profile;
  status: Status;
  /** On the table: not killed, conceded, in reserve, exited or fled. */
  living: boolean;
  character: boolean;
  /** The viewer may act for it. */
  mine: boolean;
  /** The players of its side to whom it belongs. With none it is the whole side's. */
  owners: string[];
  /** Its player holds for the rest of the turn, though its side may not. */
  holding: boolean;
  /** Its player has offered to concede. */
  yielding: boolean;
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
  /** Where it was last noted to stand. */
  place: Place | null;
  /** What killing it scores. */
  value: number;
  /** The turn in which it comes on, or 0 if it began on the table. */
  arrives: number;
  stance?: Stance;
}

export interface SideView extends Seat {
  /** The viewer may act for it. */
  mine: boolean;
  /** The viewer may see its hand, its previewed tiles and its briefing. */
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
  map: GameMap | null;
  sets: number;
  sides: SideView[];
  /** Figures that are hidden from the viewer are left out, here and in every list below. */
  figures: FigureView[];
  /** Who is who, by id, with those that have been deleted from the map. */
  identities: Record<string, Identity & { side: string }>;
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
  /** Null in a game with no objectives, values, reserves or break point. */
  mission: MissionView | null;
  /** Deployment, or the placing of reserves, which comes before the first move in phase `initiative`. */
  placing: PlacingView | null;
}

function viewFigure(game: IndexedState, figure: Figure, known: boolean, viewer: Person): FigureView {
  const army = game.side(figure.side);
  const { id, side, profile, aims = [] } = figure;
  const tiles = tilesOf(game.state, figure);
  const shown = figure.tiles?.length ?? 0;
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
  const settled = figure.acted || (game.state.acting?.figure === id && game.state.acting.closing);
  const laid = settled ? game.tileCount(figure) : aims.length;
  return {
    id,
    side,
    profile,
    status: statusOf(figure),
    living: !figure.out,
    character: !!figure.character,
    mine: mayPlay(figure, army, viewer),
    owners: seatedOwners(figure, army),
    holding: !!figure.holding,
    yielding: !!figure.yielding,
    doomed: !!figure.doomed,
    acted: !!figure.acted,
    underFire: game.underFire.has(id) && game.state.stage !== "between",
    cover: !!figure.cover,
    wounded: figure.wounded ?? 0,
    aims: aims.map((aim, slot) => ({
      target: aim.target,
      modifier: aim.modifier ?? 0,
      cover: coverModifier(game.state.options, game.figure(aim.target), aim),
      ...(aim.cover && { coverCause: aim.cover }),
      melee: !!aim.melee,
      ...(aim.caught && { caught: true }),
      ...tileAt(slot),
    })),
    sideways: slots(aims.length, laid),
    kept: slots(laid, tiles.length),
    result: resultNow(figure),
    place: figure.place ?? null,
    value: figure.value ?? 0,
    arrives: figure.arrives ?? 0,
    ...(figure.stance && { stance: figure.stance }),
  };
}

function viewActing(figure: Figure, { forced = false, closing, moved = 0, from }: Acting, foes: Figure[]): ActingView {
  const { id, pinned = false, aims = [] } = figure;
  const aimsLeft = pinned || closing ? 0 : weaponsLeft(figure);
  const mayMove = !forced && !pinned && !closing && !aims.length;
  const unseen = foes.filter((foe) => firesAt(foe, id)).map((foe) => foe.id);
  return { figure: id, forced, pinned, mayMove, aimsLeft, moved, from: from ?? null, unseen };
}

function viewSide(state: State, side: Army, figures: Figure[], viewer: Person): SideView {
  const { holding = false, conceded = false, broken: _broken, briefed: _briefed, briefing, ...seat } = side;
  const hand = handOf(state, side.id);
  const known = mayKnow(side, state.sides, viewer) && !isUnread(state, side.id);
  const living = figures.filter((figure) => figure.side === side.id && !figure.out);
  return {
    ...seat,
    ...(known && briefing && { briefing }),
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

function viewIdentities(state: State, viewer: Person): View["identities"] {
  const foreign = foreignSides(state, viewer);
  const noted = new Set(state.hidden);
  const identities: View["identities"] = {};
  for (const { id, name, side } of [...(state.removed ?? []), ...state.figures]) {
    const hidden = !state.hidden || noted.has(id);
    if (!hidden || !foreign.has(side)) identities[id] = { name, side, hidden };
  }
  return identities;
}

export function view(state: State, viewer: Person): View {
  const game = new IndexedState(state);
  const { turn, options, sets, draws, ending } = state;
  const unseen = unseenBy(game, viewer);
  const seen = (id: string): boolean => !unseen.has(id);
  const figures = state.figures.filter(({ id }) => seen(id));
  const sides = state.sides.map((side) => viewSide(state, side, figures, viewer));
  const known = new Set(sides.filter((side) => side.known).map(({ id }) => id));
  const toMove = game.sideToMove();
  const acting = toMove && state.acting;
  const hostile = new Set(sides.filter((side) => toMove && teamOf(side) !== teamOf(toMove)).map(({ id }) => id));
  const foes = state.figures.filter(({ side, out }) => !out && hostile.has(side));
  const unseenFoes = foes.filter(({ id }) => !seen(id));
  const pickable = toMove && !acting ? [...(game.unacted.get(toMove.id) ?? [])] : [];
  return {
    phase: phaseOf(state),
    turn,
    options,
    map: state.map ?? null,
    sets,
    sides,
    figures: figures.map((figure) => viewFigure(game, figure, known.has(figure.side), viewer)),
    identities: viewIdentities(state, viewer),
    side: toMove?.id ?? null,
    acting: acting && seen(acting.figure) ? viewActing(game.figure(acting.figure), acting, unseenFoes) : null,
    waiting: acting ? state.waiting.filter((id) => id !== acting.figure && seen(id)) : [],
    pickable: pickable.filter(seen),
    targets: foes.map(({ id }) => id).filter(seen),
    choices: choices(game).map((choice) => (known.has(choice.side) ? choice : { ...choice, tiles: [] })),
    draws,
    revealed: state.stage === "between" && turn > 0,
    next: sides.some((side) => side.mine) ? nextCommand(state) : null,
    ending,
    mission: viewMission(game, seen),
    placing: viewPlacing(game, seen),
  };
}
