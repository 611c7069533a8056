import * as v from "valibot";
import type { GameTypes, Outline } from "../../rules/game.ts";
import type { Sealing } from "../../rules/secrecy.ts";
import type { Reading } from "../reader.ts";

/** Only then has it secrets to keep. */
export function isInPlay<T extends GameTypes>(game: Outline<T>, { head }: Reading<T>): boolean {
  return !head.closed && !game.isOver(head.state);
}

/** How a command must be sent, if it carries a secret. */
export function sealingOf<T extends GameTypes>(
  game: Outline<T>,
  reading: Reading<T>,
  input: unknown,
): Sealing | undefined {
  if (!game.secrecy || !isInPlay(game, reading)) return undefined;
  const parsed = v.safeParse(game.schemas.command, input, { abortEarly: true });
  return parsed.success ? game.secrecy.sealing(parsed.output, reading.head.state) : undefined;
}
