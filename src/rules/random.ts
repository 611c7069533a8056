/** A source of numbers that are uniform in [0, 1). */
export type Random = () => number;

/** A whole number from 0 to `count - 1`. */
export function below(count: number, random: Random): number {
  return Math.floor(random() * count);
}

/** One of `items`, which must not be empty. */
export function pickOne<T>(items: readonly T[], random: Random): T {
  const item = items[below(items.length, random)];
  if (item === undefined) throw new RangeError("nothing to pick from");
  return item;
}

/** Scrambles 32 bits so that neighboring inputs give unrelated outputs. */
export function scramble(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return (twice ^ (twice >>> 15)) >>> 0;
}

/** The same sequence for the same seed, for forecasts and tests. */
export function seeded(seed: number): Random {
  let counter = scramble(seed);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    return scramble(counter) / 2 ** 32;
  };
}
