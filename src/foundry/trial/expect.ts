const LOOK_EVERY = 50;

/** Passes unless it throws. */
export type Check = () => Promise<void> | void;

/** In the order in which they run, by the name of their texts under `DOMINOES.selfCheck.checks`. */
export type Checks = Record<string, Check>;

/** Ends a check as failed. Both values are JSON, for the report. */
export class Mismatch extends Error {
  constructor(
    readonly saw: string,
    readonly expected: string,
  ) {
    super();
  }
}

/** Ends a check that cannot be made in this world. Its message tells the GM why. */
export class Skipped extends Error {}

export function expectSame(saw: unknown, expected: unknown): void {
  const [found, wanted] = [JSON.stringify(saw ?? null), JSON.stringify(expected)];
  if (found !== wanted) throw new Mismatch(found, wanted);
}

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Waits for something that no promise tells of, and goes on without it after `limit` milliseconds. */
export async function until(happened: () => unknown, limit: number): Promise<void> {
  for (let waited = 0; waited < limit && !happened(); waited += LOOK_EVERY) await pause(LOOK_EVERY);
}
