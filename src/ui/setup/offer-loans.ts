import { agreedLoans, agreeLoans, ownershipWrites } from "../../foundry/encounter/loans.ts";
import { loanRequest } from "../../foundry/encounter/setup/concerns.ts";
import type { RunningGame } from "../../foundry/running-game.ts";
import { t } from "../../foundry/text.ts";
import { ask, listOf, loanQuestion } from "./questions.ts";

type Token = TokenDocument.Implementation;

/** After seats have changed in mid-game, asks the GM for the actors of tokens that nobody seated can move. */
export async function offerLoans(running: RunningGame): Promise<void> {
  const { combat } = running;
  if (!combat || !running.inPlay) return;
  const seats = new Map<string, { users: string[]; tokens: Token[] }>();
  for (const [id, users] of running.pieces) {
    const token = combat.combatants.get(id)?.token;
    const seat = seats.get(users.join()) ?? { users, tokens: [] };
    if (token) seat.tokens.push(token);
    seats.set(users.join(), seat);
  }
  const questions = [...seats.values()].flatMap(({ users, tokens }) =>
    loanRequest({ name: "", users }, tokens, agreedLoans(combat)).map((request) => ({
      ...loanQuestion(request),
      fact: t("DOMINOES.setup.ask.unmovable.seated", {
        players: listOf(users.flatMap((id) => game.users.get(id)?.name ?? [])),
      }),
    })),
  );
  const answers = await ask(questions, {
    title: "DOMINOES.setup.ask.unmovable.title",
    yes: "DOMINOES.setup.ask.apply",
    no: "DOMINOES.setup.ask.back",
  });
  if (!answers?.lend.length) return;
  await agreeLoans(combat, [...new Set([...agreedLoans(combat), ...answers.lend])]);
  for (const write of ownershipWrites(running)) await write;
}
