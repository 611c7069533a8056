import * as v from "valibot";
import { orRefusal, require } from "../decision.ts";
import { GAME_NAMES, type GameName, type Refusal } from "../game.ts";
import { ordersReels } from "../orders/picture.ts";
import { replay as replayOrders } from "../orders/replay.ts";
import { skirmishReels } from "../skirmish/reels.ts";
import { replay as replaySkirmish } from "../skirmish/replay.ts";
import { parseRecord } from "./frames.ts";
import type { Audience, Film, Reel, Shot, Turn } from "./picture.ts";
import { runOf } from "./run.ts";

type Filmer = (record: unknown, audience: Audience) => Reel[];

function filmerOf<GameFrame>(
  replay: (record: unknown) => Iterable<GameFrame>,
  sizeOf: (frame: GameFrame) => number,
  reelsOf: (frames: GameFrame[], audience: Audience) => Reel[],
): Filmer {
  return (record, audience) => reelsOf(runOf(replay(record), sizeOf, audience), audience);
}

const FILMERS: Partial<Record<GameName, Filmer>> = {
  skirmish: filmerOf(replaySkirmish, ({ state }) => state.figures.length, skirmishReels),
  orders: filmerOf(replayOrders, ({ state }) => state.units.length + Object.keys(state.places).length, ordersReels),
};

export function canBeFilmed(game: GameName): boolean {
  return game in FILMERS;
}

const headSchema = v.looseObject({ format: v.literal(1), game: v.picklist(GAME_NAMES) });

function spliced(game: GameName, reels: Reel[]): Film {
  let count = 0;
  const turns = reels.map(({ title, picture, shots }, number): Turn => {
    const first = count;
    count += shots.length;
    return { number, title, first, last: count - 1, picture };
  });
  const drawn = turns.some((turn) => turn.picture().pieces.length > 0);
  return { game, drawn, shots: reels.flatMap(({ shots }) => shots), turns };
}

/** A wargame's record as this audience may watch it. */
export function filmOf(record: unknown, audience: Audience): Film | Refusal {
  return orRefusal(() => {
    const { game } = parseRecord(headSchema, record);
    const filmer = FILMERS[game];
    require(filmer, "DOMINOES.replay.refusal.noWargame");
    return spliced(game, filmer(record, audience));
  });
}

/** One of a film's shots, and the turn that it is in. */
export function momentOf({ shots, turns }: Film, index: number): { shot: Shot; turn: Turn } {
  const shot = shots[index];
  const turn = turns.findLast(({ first }) => first <= index);
  if (!shot || !turn) throw new RangeError(`a film has no shot ${index}`);
  return { shot, turn };
}
