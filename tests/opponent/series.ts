/** Games that differ only in their seeds, which count up from 0. A draw is no win. */
export interface Series {
  /** Left out where a key has no other series. */
  label?: string;
  games: number;
  isWon: (seed: number) => Promise<boolean>;
}
