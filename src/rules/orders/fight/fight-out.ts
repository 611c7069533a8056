import { copies, withoutTiles } from "../../fight/sets.ts";
import type { Random } from "../../random.ts";
import { drawBlind, type Tile } from "../../tiles/tile.ts";
import { contacts } from "../contact.ts";
import { moveBases } from "../maneuvers/place.ts";
import { footprints, type MapFacts } from "../map-facts.ts";
import { byId, type OrdersState } from "../state.ts";
import type { OrdersDraft } from "../steps.ts";
import { fieldOf } from "../survey.ts";
import { facingTerms } from "../terms.ts";
import { rollFor } from "../unit-commands.ts";
import { aimsOf } from "./aims.ts";
import { setsOf } from "./apply-fight.ts";
import { afterFalls, baseToFall } from "./losses.ts";
import { Aftermath, recoilAll } from "./recoils.ts";
import { DECK, fallsBack, fightersIn, readFight } from "./results.ts";
import { facingAbout } from "./room.ts";
import type { Aim, Fighter } from "./schema.ts";

function testFacing(draft: OrdersDraft, facts: MapFacts, random: Random): void {
  const { state } = draft;
  const field = fieldOf(state.units, facts);
  for (const deployed of field) {
    const { unit } = deployed;
    if (!unit.contact || unit.lost) continue;
    const faced = contacts(deployed, field, state.options.scale).map(({ by }) => by);
    draft.take({ do: "face", unit: unit.id, roll: rollFor(unit, facingTerms(state), random), faced });
  }
}

function turnToEnemies(state: OrdersState, map: Aftermath): void {
  for (const unit of state.units) {
    const bases = unit.faced && facingAbout(state, map.facts, unit);
    if (bases) map.move(bases);
  }
}

/** Seen is seen: a unit whose tile an undo left on the table has it again. */
function drawTiles(state: OrdersState, fighters: string[], random: Random): Record<string, Tile> {
  const kept = state.keptTiles?.find(({ bound }) => bound === state.bound)?.tiles ?? {};
  const seen = fighters.flatMap((id) => kept[id] ?? []);
  const boneyard = withoutTiles(copies(DECK, setsOf(state, fighters.length)), seen);
  const { drawn } = drawBlind(boneyard, fighters.length - seen.length, random);
  const tiles: Record<string, Tile> = {};
  for (const id of fighters) {
    const tile = kept[id] ?? drawn.pop();
    if (tile) tiles[id] = tile;
  }
  return tiles;
}

function fallsOf({ units }: OrdersState, facts: MapFacts, fighters: Fighter[]): Record<string, string> {
  const falls: Record<string, string> = {};
  for (const { unit: id, fate } of fighters) {
    const unit = fate?.result === "loses-base" && byId(units, id);
    const base = unit && baseToFall(unit, facts, byId(units, fate.by));
    if (base) falls[id] = base;
  }
  return falls;
}

/** While two armies fight on, a third that has broken leaves the field. */
export function routBroken(draft: OrdersDraft): void {
  const { over, units, broken = [] } = draft.state;
  const isDue = units.some(({ side, fled = false }) => fled !== broken.includes(side));
  if (isDue && !over) draft.take({ do: "rout", sides: broken });
}

/**
 * The fight that ends a bound. It gives the map as it will be once the tokens have followed. Ruling: a unit taken in
 * the flank is attacked there, and turns before it recoils.
 */
export function fightOut(draft: OrdersDraft, facts: MapFacts, random: Random): MapFacts {
  testFacing(draft, facts, random);
  const { state } = draft;
  const aims = aimsOf(state, facts).map(({ choices, ...aim }): Aim => aim);
  const tiles = drawTiles(state, fightersIn(aims), random);
  const fighters = readFight(state.units, aims, tiles);
  const map = new Aftermath(facts);
  turnToEnemies(state, map);

  const falls = fallsOf(state, map.facts, fighters);
  const armies = { ...state, units: afterFalls(state.units, falls) };
  const beaten = fighters.filter(({ fate }) => fate && fallsBack(fate.result)).map(({ unit }) => unit);
  const falling = armies.units.filter((unit) => beaten.includes(unit.id) && footprints(unit, facts).length);
  const held = new Set([...beaten, ...fightersIn(aims.filter(({ melee }) => melee))]);
  const recoils = recoilAll(armies, map, falling, { draft, random, held });

  draft.take({ do: "fight", aims, tiles, falls, recoils });
  routBroken(draft);
  return moveBases(draft, facts, map.moved);
}
