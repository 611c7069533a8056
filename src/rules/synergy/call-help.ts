import { ends, pipTotal, type Tile } from "../tiles/tile.ts";
import { scoredLinks } from "./bonus.ts";
import { awaited } from "./call.ts";
import type { Link } from "./chain.ts";
import type { Bone, TilePlaces } from "./state.ts";
import { seatIn, type View } from "./view.ts";

type Board = Pick<TilePlaces, "chain" | "options">;

/** What a play does to the best total of someone who has yet to roll. A loss is negative. */
export interface Effect {
  user: string;
  gain: number;
}

/** One way to answer a call. With no `link` the tile starts a chain, or is played loose. */
export interface Move {
  tile: Tile;
  link?: Link;
  synergy: number;
  /** The pips and the Synergy. */
  score: number;
  effects: Effect[];
}

function bestScore(board: Board, tiles: readonly Tile[]): number {
  const best = (tile: Tile): number => Math.max(0, ...scoredLinks(board, tile).map(({ synergy }) => synergy));
  return Math.max(...tiles.map((tile) => pipTotal(tile) + best(tile)));
}

function boardAfter({ chain, options }: Board, tile: Tile, link?: Link): Board {
  if (!link && chain.length && !options.manyChains) return { chain, options };
  if (chain.length + 1 >= (options.limit ?? Infinity)) return { chain: [], options };
  const bone: Bone = { id: "newcomer", tile, host: link?.on ?? null, end: link?.end ?? ends(tile)[0], user: null };
  return { chain: [...chain, bone], options };
}

function effectsOf(view: View, player: string, after: Board): Effect[] {
  return awaited(view.call).flatMap(({ user }) => {
    const { playable } = seatIn(view, user);
    if (user === player || !playable.length) return [];
    const gain = bestScore(after, playable) - bestScore(view, playable);
    return gain ? { user, gain } : [];
  });
}

function helpIn({ effects }: Move): number {
  return effects.reduce((sum, { gain }) => sum + gain, 0);
}

/** The ways to play what `user` holds: the highest score first, and among equals the most helpful. */
export function movesOf(view: View, user: string): Move[] {
  const moves = [...new Set(seatIn(view, user).playable)].flatMap((tile) => {
    const links = scoredLinks(view, tile).reverse();
    return [...links, undefined].map((scored): Move => {
      const link = scored && { on: scored.on, end: scored.end };
      const synergy = scored?.synergy ?? 0;
      const effects = effectsOf(view, user, boardAfter(view, tile, link));
      return { tile, link, synergy, score: pipTotal(tile) + synergy, effects };
    });
  });
  return moves.sort((one, other) => other.score - one.score || helpIn(other) - helpIn(one));
}

/** Who could add most to `user`'s total by going first, given everyone's moves. */
export function bestHelper(moves: ReadonlyMap<string, Move[]>, user: string): Effect | undefined {
  const offers = [...moves].flatMap(([helper, theirs]) =>
    theirs
      .flatMap(({ effects }) => effects)
      .filter((effect) => effect.user === user && effect.gain > 0)
      .map(({ gain }) => ({ user: helper, gain })),
  );
  return offers.sort((one, other) => other.gain - one.gain)[0];
}
