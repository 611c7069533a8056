import { pieceOf } from "../../../foundry/encounter/pieces.ts";
import { AbsentTokens } from "../../../ui/fight/absent.ts";
import { HeldTokens } from "../../../ui/fight/held.ts";
import { showOf } from "../../../ui/fight/reveal/show.ts";
import { combatantsIn, type Battle } from "../documents/battle.ts";
import { shownView } from "../fight/shown-view.ts";

/** A finished battle has no say over a token that has gone on to another game. */
function tokenIds(battle: Battle, bases: string[]): string[] {
  const tokens = combatantsIn(battle, { bases }).flatMap(({ token }) => token ?? []);
  return tokens.filter((token) => battle.inPlay || !pieceOf(token)).flatMap(({ id }) => id ?? []);
}

function offTheField(battle: Battle): string[] {
  const bases = shownView(battle).units.flatMap(({ bases, fallen = [], fled }) => (fled ? bases : fallen));
  return tokenIds(battle, bases);
}

function awaitingResults(battle: Battle): string[] {
  return tokenIds(battle, showOf(battle)?.veiledCombatants ?? []);
}

/** What fights do to the tokens in this screen's picture: lost bases leave it, and a recoil waits for its tiles. */
export class FightTokens {
  readonly #absent = new AbsentTokens();
  readonly #held = new HeldTokens();

  set(battles: Battle[]): void {
    this.#absent.set(new Set(battles.flatMap(offTheField)));
    this.#held.set(new Set(battles.flatMap(awaitingResults)));
  }

  follow(token: Token.Implementation): void {
    this.#absent.follow(token);
    this.#held.follow(token);
  }

  destroy(): void {
    this.#absent.stopWatching();
  }
}
