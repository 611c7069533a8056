import { isRefusal, refuse, type Refusal } from "./game.ts";

/** Stops the command or step in hand with a refusal. `key` is a whole key of the language file. */
export function require(condition: unknown, key: string, data?: Refusal["data"]): asserts condition {
  if (!condition) throw refuse(key, data);
}

/** Turns a failed `require` into its refusal. */
export function orRefusal<Result>(work: () => Result): Result | Refusal {
  try {
    return work();
  } catch (thrown) {
    if (isRefusal(thrown)) return thrown;
    throw thrown;
  }
}
