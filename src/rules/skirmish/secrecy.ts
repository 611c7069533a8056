import { copies, withoutTiles } from "../fight/sets.ts";
import { briefingPart, type Part, type Secrecy, type Split } from "../secrecy.ts";
import type { Tile } from "../tiles/tile.ts";
import { heldTiles } from "./boneyard.ts";
import type { Command } from "./commands.ts";
import { deckOf } from "./options.ts";
import { countOf, tallyOf } from "./secrets.ts";
import type { Army, Secret, State, Tally } from "./state.ts";

type Own = Split<State>["own"];

function parts({ sides, options, secret, sealed }: State): Record<string, Part> {
  const found: Record<string, Part> = {};
  for (const { id, name, users, briefing, briefed } of sides) {
    const part = { side: id, name, users, covered: false };
    const needed = !!(secret?.[id] ?? sealed?.[id]);
    if (needed || options.preview !== "none") found[id] = { ...part, needed };
    if (briefed || briefing !== undefined) found[briefingPart(id)] = { ...part, needed: false };
  }
  return found;
}

function hasBriefing({ briefing }: Army): boolean {
  return briefing !== undefined;
}

function unbriefed(side: Army): Army {
  const { briefing, ...rest } = side;
  return briefing === undefined ? side : { ...rest, briefed: true };
}

function split(state: State): Split<State> {
  const { secret, ...open } = state;
  const briefed = state.sides.filter(hasBriefing);
  if (!secret && !briefed.length) return { open: state, own: {} };
  const own: Own = { ...secret };
  for (const { id, briefing } of briefed) own[briefingPart(id)] = briefing;
  if (briefed.length) open.sides = state.sides.map(unbriefed);
  if (secret) open.sealed = Object.fromEntries(Object.entries(secret).map(([side, held]) => [side, tallyOf(held)]));
  return { open, own };
}

/** An empty text stands in for a briefing, since no screen shows one. */
function rebriefed(side: Army, own: Own): Army {
  const { briefed, ...rest } = side;
  const briefing = own[briefingPart(side.id)];
  return briefed ? { ...rest, briefing: typeof briefing === "string" ? briefing : "" } : side;
}

/** Takes its tiles off `spare`. */
function standIn({ hand, bid, tiles }: Tally, spare: Tile[]): Secret {
  const secret: Secret = { unread: true };
  if (hand) secret.hand = spare.splice(0, hand);
  if (bid) secret.bid = secret.hand?.[0] ?? "0-0";
  if (tiles) {
    secret.tiles = Object.fromEntries(Object.entries(tiles).map(([id, count]) => [id, spare.splice(0, count)]));
  }
  return secret;
}

/** Stand-ins are tiles that are not known to lie elsewhere, so that the boneyard keeps its size. */
function secretsOf(open: State, sealed: Record<string, Tally>, own: Own): Record<string, Secret> {
  const sides = Object.entries(sealed);
  const read = Object.fromEntries(sides.flatMap(([side]) => (own[side] ? [[side, own[side] as Secret]] : [])));
  if (sides.every(([side]) => read[side])) return read;
  const known = heldTiles({ ...open, secret: read }, open.figures);
  const most = sides.reduce((sum, [, tally]) => sum + countOf(tally), known.length);
  const spare = withoutTiles(copies(deckOf(open.options), Math.min(open.sets, most)), known);
  return Object.fromEntries(sides.map(([side, tally]) => [side, read[side] ?? standIn(tally, spare)]));
}

function join(open: State, own: Own): State {
  const { sealed, ...rest } = open;
  const briefed = open.sides.some((side) => side.briefed);
  if (!sealed && !briefed) return open;
  const state: State = rest;
  if (briefed) state.sides = open.sides.map((side) => rebriefed(side, own));
  if (sealed) state.secret = secretsOf(open, sealed, own);
  return state;
}

export const secrecy: Secrecy<State, Command> = {
  parts,
  split,
  join,
  sealing: (command) => (command.do === "choose" ? { part: command.side, long: false } : undefined),
};
