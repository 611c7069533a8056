import type { GameTypes, Refusal } from "../../rules/game.ts";
import type { Reading } from "../reader.ts";
import type { ReconcilerParts } from "./parts.ts";
import { RETRIES, RETRY_AFTER, type Writes } from "./writes.ts";

/** These say nothing against a survey, which is simply made again. */
const PASSING = [
  "DOMINOES.referee.timeout",
  "DOMINOES.referee.failed",
  "DOMINOES.referee.stale",
  "DOMINOES.referee.locked",
  "DOMINOES.referee.sealBroken",
];

/** Sends the referee what a look at the map has found. */
export class SurveySteps<T extends GameTypes, Content> {
  /** The last refusal that the GM was told of. */
  #told = "";
  #lost = 0;

  constructor(
    private readonly parts: ReconcilerParts<T, Content>,
    private readonly poke: () => void,
  ) {}

  *writes({ head }: Reading<T>): Writes {
    const command = head.closed ? null : this.parts.followers.survey();
    if (!command) return;
    // With `seq`, the same survey of a later state is not taken for a second try.
    yield this.parts.send({ ...command, seq: head.seq }).then((refusal) => {
      const passing = !!refusal && PASSING.includes(refusal.refused);
      this.#lost = passing ? this.#lost + 1 : 0;
      if (passing && this.#lost < RETRIES) this.parts.tab.after(RETRY_AFTER, () => this.poke());
      if (refusal && !passing) this.#tellRefused(refusal, command);
    });
  }

  /** A survey that the map or the game has overtaken is no news. */
  #tellRefused(refusal: Refusal, command: T["command"]): void {
    const { claim, followers } = this.parts;
    const told = JSON.stringify([refusal, command]);
    if (!claim.held || claim.held.head.closed || told === this.#told) return;
    if (JSON.stringify(followers.survey()) !== JSON.stringify(command)) return;
    this.#told = told;
    followers.unfollowed(refusal);
  }
}
