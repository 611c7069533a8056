import { require } from "../decision.ts";
import type { Tile } from "../tiles/tile.ts";
import { boneyardOf, takeFrom, toppedUp } from "./boneyard.ts";
import type { Fate, Fighter } from "./events.ts";
import { attackOf, defenseOf, margin, onLastWound, resultOf } from "./fire.ts";
import type { IndexedState } from "./indexed-state.ts";
import { judgeMission, noteInside } from "./mission.ts";
import type { Options } from "./options.ts";
import { stat, weaponAims } from "./profile.ts";
import { isUnread, setTiles, tilesOf } from "./secrets.ts";
import { deathWaits } from "./sheet-wounds.ts";
import type { Figure, Result } from "./state.ts";
import type { StepOf } from "./steps.ts";

interface Shot {
  shooter: Figure;
  aim: Fighter["aims"][number];
}

/** Turns a figure's tiles face up, and gives those of them that were blind. */
function turnOver(game: IndexedState, figure: Figure, tiles: Tile[]): Tile[] {
  const seen = isUnread(game.state, figure.side) ? [] : tilesOf(game.state, figure);
  seen.forEach((tile, slot) =>
    require((tiles[slot] ?? tile) === tile, "DOMINOES.skirmish.refusal.tileIsSeen", { figure: figure.id, tile }),
  );
  const all = tiles.concat(seen.slice(tiles.length));
  setTiles(game, figure, all, all.length);
  return tiles.slice(seen.length);
}

function turnAllOver(game: IndexedState, tiles: Record<string, Tile[]>): Map<string, Fighter> {
  const { state } = game;
  for (const id of Object.keys(tiles)) {
    require(game.tileCount(game.figure(id)), "DOMINOES.skirmish.refusal.tileCount", { figure: id, count: 0 });
  }
  const boneyard = boneyardOf(state, game.figures);
  const blind: Tile[] = [];
  const fighters = new Map<string, Fighter>();
  for (const figure of game.figures) {
    const { id, side, aims = [] } = figure;
    const own = tiles[id] ?? [];
    const count = game.tileCount(figure);
    require(own.length === count, "DOMINOES.skirmish.refusal.tileCount", { figure: id, count });
    if (!count) continue;
    blind.push(...turnOver(game, figure, own));
    const aimed = own.flatMap((tile, slot) => (aims[slot] ? { tile, ...aims[slot] } : []));
    fighters.set(id, { figure: id, side, aims: aimed, sideways: own.slice(aims.length), fate: null });
  }
  takeFrom(state, toppedUp(boneyard, state.options, blind.length), blind);
  return fighters;
}

export function suffer(figure: Figure, result: Result): void {
  figure.result = result;
  if (result === "pinned") figure.pinned = true;
  if (result === "wounded") figure.wounded = (figure.wounded ?? 0) + 1;
  if (result === "killed" && !figure.doomed) figure.out = "killed";
}

/** Ruling: if no attack beat its defense, and the GM kills it all the same, all who aimed at it score. */
function slayersOf(game: IndexedState, { attacks }: Fate): string[] {
  const beating = attacks.filter((attack) => resultOf(margin(attack)) === "killed");
  return [...new Set((beating.length ? beating : attacks).map(({ figure }) => game.figure(figure).side))];
}

function fateOf(options: Options, figure: Figure, fighter: Fighter, shots: Shot[]): Fate {
  const defense = [
    ...weaponAims(fighter.aims).map(({ tile }) => defenseOf(figure, tile, false)),
    ...fighter.sideways.map((tile) => defenseOf(figure, tile, true)),
  ].reduce((best, each) => (each.total > best.total ? each : best));
  const attacks = shots
    .map(({ shooter, aim }) => attackOf(options, shooter, figure, aim, aim.tile, defense.total))
    .sort((one, other) => margin(other) - margin(one));
  const hits = stat(figure, "hits");
  const counted = attacks[hits - 1];
  if (counted) counted.counts = true;
  const outcome = counted ? resultOf(margin(counted)) : "unhurt";
  const result = outcome === "killed" && !onLastWound(figure) ? "wounded" : outcome;
  const doomed = result === "killed" && deathWaits(options, figure);
  if (doomed) figure.doomed = true;
  suffer(figure, result);
  const wounded = figure.wounded ?? 0;
  return {
    defense,
    attacks,
    hits,
    armor: stat(figure, "armor"),
    wounds: stat(figure, "wounds"),
    wounded,
    result,
    doomed,
  };
}

/** Groups the fighters that are linked by aims, either way. */
function firefights(fighters: Map<string, Fighter>, shots: Map<string, Shot[]>): Fighter[][] {
  const left = new Map(fighters);
  const fights: Fighter[][] = [];
  for (const [first] of left) {
    const fight: Fighter[] = [];
    const linked = new Set([first]);
    for (const id of linked) {
      const fighter = left.get(id);
      if (!fighter) continue;
      left.delete(id);
      fight.push(fighter);
      for (const { target } of fighter.aims) linked.add(target);
      for (const { shooter } of shots.get(id) ?? []) linked.add(shooter.id);
    }
    fights.push(fight);
  }
  return fights;
}

export function reveal(game: IndexedState, { tiles, inside }: StepOf<"reveal">): void {
  const { state } = game;
  game.requirePhase("reveal");
  // A plain copy, as it is read for every shot.
  const options = { ...state.options };
  const fighters = turnAllOver(game, tiles);
  noteInside(game, inside);
  const shots = new Map<string, Shot[]>();
  for (const { figure, aims } of fighters.values()) {
    for (const aim of aims) {
      const taken = shots.get(aim.target) ?? [];
      taken.push({ shooter: game.figure(figure), aim });
      shots.set(aim.target, taken);
    }
  }
  for (const fighter of fighters.values()) {
    const taken = shots.get(fighter.figure);
    if (!taken) continue;
    const figure = game.edit(fighter.figure);
    fighter.fate = fateOf(options, figure, fighter, taken);
    if (figure.value) figure.slayers = slayersOf(game, fighter.fate);
  }
  state.stage = "between";
  game.recount();
  game.events.push({ type: "reveal", turn: state.turn, sets: state.sets, fights: firefights(fighters, shots) });
  judgeMission(game);
}
