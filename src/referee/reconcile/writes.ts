/** Each write is begun only when the one before it has ended, and only while this tab holds the claim. */
export type Writes = Iterable<Promise<unknown>>;

export const RETRY_AFTER = 1_000;
export const RETRIES = 3;
