import { shownName } from "../../../foundry/names.ts";
import { scoredLinks } from "../../../rules/synergy/bonus.ts";
import { awaits } from "../../../rules/synergy/call.ts";
import type { Options } from "../../../rules/synergy/state.ts";
import type { PlayedView, View } from "../../../rules/synergy/view.ts";
import { upright, type Tile } from "../../../rules/tiles/tile.ts";
import { callTitle } from "../call-card.ts";
import { atStake } from "../documents/at-stake.ts";
import { mustWait, playersPresent, seatOf, type RunningEvening } from "../documents/evening.ts";
import type { Memory } from "../documents/modifiers.ts";
import { partysCombatant } from "../documents/speakers.ts";
import { tagOf, type Tag } from "./board.ts";
import type { Choices } from "./choices.ts";

export interface StatusContext {
  gm: boolean;
  boneyard: number;
  length: number;
  stakes: number;
  /** The text of the level that the stakes stand at. */
  atStake?: string;
  options: Options;
  canUndo: boolean;
  undoLabel: string;
  turn?: { name: string; mine: boolean };
  paused: boolean;
  /** A call for a roll is open. */
  calling: boolean;
}

/** A tile to pick, with the most Synergy that it can score. */
export interface Pickable {
  tile: Tile;
  picked: boolean;
  allowed: boolean;
  synergy: number;
}

interface PartyRow extends Tag {
  user: string;
  own: boolean;
  /** This screen is making their roll. */
  acting: boolean;
  player: boolean;
  here: boolean;
  hand: Pickable[];
  refills: Tile[];
  drawn: Tile[];
  last: PlayedView | null;
}

export interface PartyContext {
  rows: PartyRow[];
  gm: boolean;
  deals: boolean;
}

/** The typed values are left out, so that typing does not redraw the fields. */
export type BonusContext =
  | { tool: "cascade"; rollTable?: string; tables: { id: string; name: string }[] }
  | { called: string }
  | { user: string; named: Memory["named"]; mayCarry: boolean; carry?: boolean };

export function statusContext({ view, canUndo, undoLabel }: RunningEvening): StatusContext {
  const { options, chain, boneyard, stakes, gm } = view;
  const current = partysCombatant();
  const turn = current && { name: shownName(current), mine: current.isOwner && !game.user.isGM };
  const calling = view.call?.status === "open";
  return {
    gm,
    calling,
    boneyard,
    stakes,
    atStake: atStake(stakes),
    options,
    canUndo,
    undoLabel,
    turn,
    paused: mustWait(),
    length: chain.length,
  };
}

/** Of two tiles alike, only the first shows as picked. */
export function pickable(view: View, tiles: Tile[], playable: Tile[], picked?: Tile): Pickable[] {
  const at = tiles.findIndex((tile) => picked && upright(tile) === upright(picked));
  return tiles.map((tile, index) => ({
    tile: picked && index === at ? picked : tile,
    picked: index === at,
    allowed: playable.includes(tile),
    synergy: Math.max(0, ...scoredLinks(view, tile).map((link) => link.synergy)),
  }));
}

export function partyContext(evening: RunningEvening, choices: Choices): PartyContext {
  const { seats, options, gm } = evening.view;
  const players = playersPresent();
  const holding = seats.filter(({ playable }) => playable.length).map(({ user }) => user);
  const rows = [...new Set([...holding, ...players])].map((user): PartyRow => {
    const { hand, refills, draws, last } = seatOf(evening, user);
    const own = user === game.user.id;
    const acting = user === choices.user;
    const mayPick = (gm || own) && !draws.length;
    const picked = mayPick && acting ? choices.tile(evening) : undefined;
    return {
      ...tagOf(evening, user),
      user,
      own,
      acting,
      refills,
      last,
      player: players.includes(user),
      here: !!game.users.get(user)?.active,
      hand: pickable(evening.view, hand, mayPick ? hand : [], picked),
      drawn: draws.flatMap((draw) => draw.tiles),
    };
  });
  rows.sort((one, other) => Number(other.own) - Number(one.own) || one.name.localeCompare(other.name));
  return { rows, gm, deals: gm && options.hands !== "off" };
}

export function bonusContext(evening: RunningEvening, choices: Choices): BonusContext {
  const { tool, user, rollTable, memory } = choices;
  if (tool === "cascade") return { tool, rollTable, tables: game.tables.map(({ id, name }) => ({ id, name })) };
  const { call } = evening.view;
  if (tool === "roll" && awaits(call, user)) return { called: callTitle(call) };
  return { user, named: memory.named, mayCarry: choices.mayCarry(evening), carry: choices.roller(evening).carry };
}
