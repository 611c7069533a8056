import { unlockOrTell } from "../../foundry/encounter/draft-secrets.ts";
import { openingOf } from "../../foundry/encounter/setup/opening.ts";
import { gameById } from "../../foundry/watch-games.ts";
import { warn } from "../../foundry/text.ts";
import { refuse, type Refusal } from "../../rules/game.ts";
import { gameNamed, type GameUi } from "../game-ui.ts";
import { playAgain } from "./play-again.ts";
import { saveAsScenario } from "./save-scenario.ts";

let busy = false;

async function use(id: string, how: string | undefined, games: GameUi[]): Promise<Refusal | null> {
  const opening = openingOf(id);
  const wargame = await gameNamed(games, opening?.draft.game)?.wargame?.();
  if (!opening || !wargame) return refuse("DOMINOES.again.noOpening");
  await unlockOrTell(opening.draft);
  if (how !== "save") return playAgain(id, opening, wargame.starter, how === "swap");
  await saveAsScenario(opening, wargame.capturer, gameById(id));
  return null;
}

/** Plays a game again, or saves it, from how it started. One press is dealt with at a time. */
export async function useOpening(id: string, how: string | undefined, games: GameUi[]): Promise<void> {
  if (busy) return;
  busy = true;
  try {
    const refusal = await use(id, how, games);
    if (refusal) warn(refusal);
  } finally {
    busy = false;
  }
}
