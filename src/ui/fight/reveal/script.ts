import type { Tile } from "../../../rules/tiles/tile.ts";

/** What a result does to a piece, mildest first. Each has its own color, mark and sound. */
export const TONES = ["unhurt", "pinned", "wounded", "killed"] as const;
export type Tone = (typeof TONES)[number];

/** One of the two tiles that decide a duel. */
export interface Blow {
  /** The id of the piece that laid it. */
  piece: string;
  /** As this screen may know them. An unseen piece has no color. */
  name: string;
  color: string | null;
  /** The ends that count face each other: the attack's second, and the defense's first. */
  tile: Tile;
  /** "4 × 2 +1", or nothing when the total is the bare pips. */
  working: string;
  total: string;
}

/** All that happens to one piece at a reveal. */
export interface Duel {
  attack: Blow;
  defense: Blow;
  /** How the attack compares with the defense. */
  sign: "<" | "=" | ">";
  /** Every piece that attacked. Their tiles turn together. */
  attackers: string[];
  /** Why this attack is the one that decides, if that is not plain. It gives no result away. */
  note: string;
  /** The attack less the defense, in a game where its size matters. */
  margin?: string;
  result: string;
  tone: Tone;
  /** Font Awesome classes for the stamp on the target, if the tone's own does not suit. */
  icon?: string;
}

/** What a game hands over to be shown. */
export interface Script {
  fights: Duel[][];
  /** What the game calls one of them. */
  noun: "firefight" | "combat";
  /** A piece's token, while this screen can see it. */
  locate(piece: string): Token.Implementation | undefined;
}

/** What the stage drives as it plays. */
export interface Performance {
  /** Aborted when the show ends, for whatever reason. */
  readonly signal: AbortSignal;
  readonly end: () => void;
  onEnd(then: () => void): void;
  turn(pieces: string[]): void;
  land(pieces: string[]): void;
}

export function gravestFirst(duels: Duel[]): Duel[] {
  return duels.toSorted((one, other) => TONES.indexOf(other.tone) - TONES.indexOf(one.tone));
}
