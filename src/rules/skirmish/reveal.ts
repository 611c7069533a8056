import type { Random } from "../random.ts";
import { drawBlind, type Tile } from "../tiles/tile.ts";
import type { Fate, Fighter } from "./events.ts";
import { attackOf, defenseOf, margin, onLastWound, resultOf } from "./fire.ts";
import { need, put, type Play } from "./play.ts";
import { stat } from "./profile.ts";
import type { Figure, Result } from "./state.ts";
import { needInStock, supply } from "./boneyard.ts";

interface Shot {
  shooter: Figure;
  aim: Fighter["aims"][number];
}

function blindCount(play: Play, figure: Figure): number {
  return Math.max(0, play.tileCount(figure) - (figure.tiles?.length ?? 0));
}

/** Gives the blind tiles their values, which they had nowhere until now, and reveals them. */
export function drawAndReveal(play: Play, random: Random): void {
  const { state } = play;
  const blind = state.figures.reduce((sum, figure) => sum + blindCount(play, figure), 0);
  const { drawn } = drawBlind(supply(state, blind), blind, random);
  const tiles: Record<string, Tile[]> = {};
  for (const figure of state.figures) {
    const count = play.tileCount(figure);
    const seen = figure.tiles?.slice(0, count) ?? [];
    if (count) tiles[figure.id] = [...seen, ...drawn.splice(drawn.length - (count - seen.length))];
  }
  reveal(play, tiles);
}

function turnOver(play: Play, tiles: Record<string, Tile[]>): Map<string, Fighter> {
  for (const id of Object.keys(tiles)) need(play.tileCount(play.figure(id)), "tileCount", { figure: id, count: 0 });
  const blind = play.state.figures.flatMap((figure) => tiles[figure.id]?.slice(figure.tiles?.length ?? 0) ?? []);
  const stock = supply(play.state, blind.length);
  const fighters = new Map<string, Fighter>();
  for (const figure of play.state.figures) {
    const { id, side, aims = [], tiles: seen = [] } = figure;
    const own = tiles[id] ?? [];
    const count = play.tileCount(figure);
    need(own.length === count, "tileCount", { figure: id, count });
    if (!count) continue;
    seen.forEach((tile, slot) => need((own[slot] ?? tile) === tile, "tileIsSeen", { figure: id, tile }));
    figure.tiles = [...own, ...seen.slice(count)];
    figure.shown = figure.tiles.length;
    const aimed = own.flatMap((tile, slot) => (aims[slot] ? [{ ...aims[slot], tile }] : []));
    fighters.set(id, { figure: id, side, aims: aimed, sideways: own.slice(aims.length), fate: null });
  }
  needInStock(stock, blind);
  return fighters;
}

export function suffer(figure: Figure, result: Result): void {
  figure.result = result;
  if (result === "pinned") figure.pinned = true;
  if (result === "wounded") figure.wounded = (figure.wounded ?? 0) + 1;
  if (result === "killed" && !figure.doomed) figure.out = "killed";
}

function fateOf(play: Play, fighter: Fighter, shots: Shot[]): Fate {
  const { options } = play.state;
  const figure = play.figure(fighter.figure);
  const defense = [
    ...fighter.aims.map(({ tile }) => defenseOf(figure, tile, false)),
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
  const doomed = result === "killed" && options.confirm && !!figure.character;
  put(figure, "doomed", doomed);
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

export function reveal(play: Play, tiles: Record<string, Tile[]>): void {
  const { state } = play;
  const fighters = turnOver(play, tiles);
  const shots = new Map<string, Shot[]>();
  for (const { figure, aims } of fighters.values()) {
    for (const aim of aims) {
      const taken = shots.get(aim.target) ?? [];
      taken.push({ shooter: play.figure(figure), aim });
      shots.set(aim.target, taken);
    }
  }
  for (const fighter of fighters.values()) {
    const taken = shots.get(fighter.figure);
    if (taken) fighter.fate = fateOf(play, fighter, taken);
  }
  state.stage = "between";
  play.index();
  play.events.push({ type: "reveal", turn: state.turn, sets: state.sets, fights: firefights(fighters, shots) });
  play.steps.push({ do: "reveal", tiles });
}
