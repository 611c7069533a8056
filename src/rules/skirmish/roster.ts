import { require } from "../decision.ts";
import { LIMITS } from "../limits.ts";
import { setOrDelete } from "../optional.ts";
import type { CommandOf } from "./commands.ts";
import { onLastWound } from "./fire.ts";
import type { IndexedState } from "./indexed-state.ts";
import { memorize, remains } from "./memory.ts";
import { dropFromInside } from "./mission.ts";
import { sparse, stat } from "./profile.ts";
import { station } from "./reserves.ts";
import { suffer } from "./reveal.ts";
import { faceDownTiles, setFaceDownTiles, setTiles, tilesOf } from "./secrets.ts";
import { asFromSheet, deathWaits } from "./sheet-wounds.ts";
import { isStanding, type Figure, type Recruit, type Seat } from "./state.ts";

/** Replaces the side of that id, or seats a new one last. A briefing that is left out stays as it was. */
export function seat(game: IndexedState, { team, auto, level, stance, briefing, ...fixed }: Seat): void {
  const { sides } = game.state;
  if (!sides.some(({ id }) => id === fixed.id)) sides.push(fixed);
  require(sides.length <= LIMITS.sides, "DOMINOES.skirmish.refusal.tooManySides", { limit: LIMITS.sides });
  const side = Object.assign(game.side(fixed.id), fixed);
  setOrDelete(side, "team", team);
  setOrDelete(side, "auto", auto);
  setOrDelete(side, "level", level);
  setOrDelete(side, "stance", stance);
  if (briefing !== undefined) setOrDelete(side, "briefing", briefing);
}

const KEPT_AS_GIVEN = [
  "name",
  "pinned",
  "cover",
  "character",
  "owners",
  "place",
  "value",
  "arrives",
  "stance",
] as const;

export function addFigure(game: IndexedState, recruit: Recruit): void {
  const { id, side } = recruit;
  require(!game.find(id), "DOMINOES.skirmish.refusal.sameFigure", { figure: id });
  require(game.figures.length < LIMITS.figures, "DOMINOES.skirmish.refusal.tooManyFigures", { limit: LIMITS.figures });
  const figure: Figure = { id, side, profile: sparse(recruit.profile) };
  for (const key of KEPT_AS_GIVEN) setOrDelete(figure, key, recruit[key]);
  station(game, figure);
  if (recruit.hidden && game.state.hidden) game.state.hidden = [...game.state.hidden, id];
  game.put(figure);
}

/** Figures that have left the game meanwhile are passed over. */
export function place(game: IndexedState, { places }: CommandOf<"place">): void {
  for (const [id, where] of Object.entries(places)) if (game.find(id)) game.edit(id).place = where;
}

function kill(figure: Figure): void {
  figure.out = "killed";
  delete figure.left;
  delete figure.exit;
  delete figure.doomed;
}

function revive(game: IndexedState, figure: Figure): void {
  station(game, figure);
  delete figure.doomed;
}

/** A revealed table stays as it lies, with its dead. */
function hasLeft(game: IndexedState, id: string): boolean {
  const figure = game.find(id);
  return !figure || (!!figure.out && game.state.stage !== "between");
}

function takeUpTiles(game: IndexedState, figure: Figure): void {
  const { acting } = game.state;
  const { id, aims = [] } = figure;
  const leaving = hasLeft(game, id);
  const lost = aims.map(({ target }) => hasLeft(game, target));
  if (!leaving && !lost.includes(true)) return;
  const tiles = tilesOf(game.state, figure);
  if (!aims.length && !tiles.length) return;
  const stays = (_: unknown, slot: number): boolean => !leaving && !lost[slot];
  setTiles(game, figure, tiles.filter(stays), figure.tiles?.filter(stays).length ?? 0);
  setOrDelete(game.edit(id), "aims", aims.filter(stays));
  if (acting?.figure === id) acting.laid = tiles.slice(0, acting.laid).filter(stays).length;
}

/** Takes up the tiles of figures that have left, and the aims at them. */
export function sweep(game: IndexedState): void {
  const { state } = game;
  for (const figure of game.figures) takeUpTiles(game, figure);
  game.recount();
  const { acting } = state;
  const firing = (id: string): boolean => id === acting?.figure && !!game.find(id)?.aims;
  state.waiting = state.waiting.filter((id) => game.underFire.has(id) || firing(id));
  if (!acting) return;
  const noLongerForced = acting.forced && state.waiting[0] !== acting.figure;
  if (!noLongerForced && !hasLeft(game, acting.figure)) return;
  if (game.find(acting.figure)) delete game.edit(acting.figure).order;
  state.acting = null;
}

/** A new side is seated only if a latecomer joins it. */
function seatNewSides(game: IndexedState, { sides = [], joined = [] }: CommandOf<"upkeep">): void {
  const seated = new Set(game.state.sides.map(({ id }) => id));
  for (const side of sides) {
    if (!seated.has(side.id) && joined.some((recruit) => recruit.side === side.id)) seat(game, side);
  }
}

function followSheet(game: IndexedState, figure: Figure, wounded: number): void {
  const all = stat(figure, "wounds");
  setOrDelete(figure, "wounded", Math.min(wounded, all - 1));
  if (wounded < all) {
    if (figure.out === "killed" || figure.drained) revive(game, figure);
    delete figure.drained;
  } else if (figure.out !== "killed" && deathWaits(game.state.options, figure)) {
    figure.drained = true;
    figure.doomed = true;
  } else {
    kill(figure);
  }
}

function followSheets(game: IndexedState, { sheets = [] }: CommandOf<"upkeep">): void {
  for (const { id, wounded } of sheets.filter((sheet) => game.find(sheet.id))) {
    const figure = game.edit(id);
    asFromSheet(figure, () => followSheet(game, figure, wounded));
  }
}

/** Facts that the game already knows are passed over, so they may be told twice. */
export function upkeep(game: IndexedState, change: CommandOf<"upkeep">): void {
  const { state } = game;
  const known = (ids: string[] = []): Figure[] => [...new Set(ids)].flatMap((id) => game.find(id) ?? []);
  const deleted = known(change.deleted);
  const defeated = known(change.defeated).filter((figure) => figure.out !== "killed");
  const revived = known(change.revived).filter((figure) => figure.out === "killed");
  const joined = change.joined?.filter(({ id }) => !game.find(id)) ?? [];
  const changed = deleted.length + defeated.length + revived.length + joined.length > 0;
  seatNewSides(game, change);
  require(changed ||
    change.hidden ||
    change.renamed ||
    change.owned ||
    change.sheets, "DOMINOES.skirmish.refusal.noChange");
  followSheets(game, change);
  const arriving = new Set(joined.map(({ id }) => id));
  const stillRemoved = state.removed?.filter(({ id }) => !arriving.has(id)) ?? [];
  setOrDelete(state, "removed", [...stillRemoved, ...deleted.map(remains)]);
  for (const { id } of defeated) kill(game.edit(id));
  for (const { id } of revived) revive(game, game.edit(id));
  for (const figure of deleted) setFaceDownTiles(state, figure, []);
  // What a figure has held stays held when its token is cleared away.
  const fallen = new Set(deleted.filter((figure) => !isStanding(figure)).map(({ id }) => id));
  dropFromInside(game, (id) => fallen.has(id) || arriving.has(id));
  game.remove(new Set(change.deleted));
  for (const recruit of joined) addFigure(game, recruit);
  for (const { id, owners } of change.owned ?? []) {
    if (game.find(id)) setOrDelete(game.edit(id), "owners", owners);
  }
  memorize(game, change);
}

export function overrule(game: IndexedState, { figure: id, result, status, wounded }: CommandOf<"overrule">): void {
  const figure = game.edit(id);
  require(result || status || wounded !== undefined, "DOMINOES.skirmish.refusal.noChange");
  if (result) {
    require(figure.result, "DOMINOES.skirmish.refusal.noResult", { figure: id });
    if (figure.result === "wounded") setOrDelete(figure, "wounded", Math.max(0, (figure.wounded ?? 0) - 1));
    if (figure.result === "pinned") delete figure.pinned;
    require(result !== "wounded" || !onLastWound(figure), "DOMINOES.skirmish.refusal.tooManyWounds", { figure: id });
    revive(game, figure);
    suffer(figure, result);
  }
  if (status === "killed") {
    kill(figure);
  } else if (status) {
    // The GM calls it back, so it must not leave again at once.
    if (figure.out === "exited") dropFromInside(game, (each) => each === id);
    revive(game, figure);
    setOrDelete(figure, "pinned", status === "pinned");
  }
  if (wounded !== undefined) {
    require(wounded < stat(figure, "wounds"), "DOMINOES.skirmish.refusal.tooManyWounds", { figure: id });
    setOrDelete(figure, "wounded", wounded);
  }
}

export function confirm(figure: Figure): void {
  require(figure.doomed, "DOMINOES.skirmish.refusal.noChange");
  kill(figure);
}

function isInTheFight({ out }: Figure): boolean {
  return !out || out === "reserve" || out === "conceded";
}

export function concede(game: IndexedState, id: string): void {
  const side = game.side(id);
  require(!game.state.ending, "DOMINOES.skirmish.refusal.phase.over");
  require(!side.conceded, "DOMINOES.skirmish.refusal.noChange");
  side.conceded = true;
  for (const figure of game.figures) {
    if (figure.side === id && isInTheFight(figure)) station(game, game.edit(figure.id));
  }
}

/** Its face-down tiles become the new side's secret. */
function changeSide(game: IndexedState, figure: Figure, side: string): void {
  const { state } = game;
  require(state.acting?.figure !== figure.id, "DOMINOES.skirmish.refusal.busy", { figure: figure.id });
  game.side(side);
  const faceDown = [...faceDownTiles(state, figure)];
  setFaceDownTiles(state, figure, []);
  figure.side = side;
  setFaceDownTiles(state, figure, faceDown);
}

export function edit(game: IndexedState, change: CommandOf<"edit">): void {
  for (const { id, side, name, profile, character, value, arrives, stance } of change.figures) {
    const figure = game.edit(id);
    if (profile) figure.profile = sparse(profile);
    setOrDelete(figure, "name", name ?? figure.name);
    setOrDelete(figure, "character", character ?? figure.character);
    if (side !== undefined && side !== figure.side) changeSide(game, figure, side);
    setOrDelete(figure, "value", value ?? figure.value);
    setOrDelete(figure, "arrives", arrives ?? figure.arrives);
    if (stance !== undefined) setOrDelete(figure, "stance", stance ?? undefined);
    if (isInTheFight(figure)) station(game, figure);
  }
}
