import { pieceOf } from "../../foundry/encounter/pieces.ts";
import { tokensOf, type SetupDraft } from "../../foundry/encounter/setup-draft.ts";
import { concernsOf } from "../../foundry/encounter/setup/concerns.ts";
import { launch, putAwayFinished, vacant, type Answers, type Starter } from "../../foundry/encounter/setup/launch.ts";
import type { Opening } from "../../foundry/encounter/setup/opening.ts";
import { resetTable } from "../../foundry/encounter/setup/reset-table.ts";
import { withSeatsMoved, withSeatsOf } from "../../foundry/encounter/setup/seats.ts";
import { gameById } from "../../foundry/watch-games.ts";
import { refuse, type Refusal } from "../../rules/game.ts";
import { ask, blindQuestion, loanQuestion, START_LABELS } from "./questions.ts";

/** What the GM agreed to for the last game holds for this one. New seats may need more. */
function askOfSeats(draft: SetupDraft, { lent }: Opening, swap: boolean): Promise<Answers | null> {
  const { unmovable, blind } = concernsOf(draft, null);
  const loans = unmovable
    .map(({ side, actors }) => ({ side, actors: actors.filter(({ id }) => !id || !lent.includes(id)) }))
    .filter(({ actors }) => actors.length);
  return ask(swap ? [...loans.map(loanQuestion), ...blind.map(blindQuestion)] : [], START_LABELS);
}

function stillPlaying(draft: SetupDraft): Refusal | null {
  return draft.sides.flatMap(tokensOf).some(pieceOf) ? refuse("DOMINOES.again.playing") : null;
}

/** Asks the rules before anything is put away. They cannot judge a draft whose tokens have yet to be made again. */
function trial(draft: SetupDraft, starter: Starter): Refusal | null {
  const whole = draft.sides.every((side) => tokensOf(side).length === side.tokens.length);
  return whole ? starter.check(draft) : null;
}

/** Starts a new game from the opening of the finished one with this id. With `swap`, the seats move round. */
export async function playAgain(
  id: string,
  opening: Opening,
  starter: Starter,
  swap: boolean,
): Promise<Refusal | null> {
  const scene = game.scenes.get(opening.scene ?? "");
  if (!scene) return refuse("DOMINOES.again.sceneGone");
  const sides = withSeatsOf(gameById(id)?.umpireView, opening.draft.sides);
  const draft = { ...opening.draft, sides: swap ? withSeatsMoved(sides) : sides };
  const obstacle = stillPlaying(draft) ?? trial(draft, starter);
  if (obstacle) return obstacle;
  const answers = await askOfSeats(draft, opening, swap);
  if (!answers) return null;
  const combat = vacant(game.combats.get(opening.combat ?? "") ?? null);
  // A finished game that is still on show would take the tokens' way back for moves.
  const refusal = stillPlaying(draft) ?? (await putAwayFinished(combat, draft));
  if (refusal) return refusal;
  await resetTable(opening, scene, combat);
  // An end card stays in the chat after the table has moved on to another scene.
  if (!scene.isView) await scene.activate();
  return launch(draft, combat, starter, { ...answers, revive: true, lend: [...opening.lent, ...answers.lend] });
}
