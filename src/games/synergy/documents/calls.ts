import type { Question } from "../../../rules/synergy/call.ts";
import type { RunningEvening } from "./evening.ts";
import { testNamed } from "./sheet-tests.ts";
import { speakerFor } from "./speakers.ts";

/** Under dnd5e, a name that the sheets know becomes their own test, spelled as they spell it. */
export function withSheetTest(question: Question): Question {
  const test = testNamed(question.label);
  return test ? { ...question, label: test.label, test: test.path } : question;
}

/** Resolves to whether the call was made. If it was not, the GM has been told why. */
export function callForRoll(evening: RunningEvening, question: Question, users: string[]): Promise<boolean> {
  const party = users.map((user) => ({ user, speaker: speakerFor(user) }));
  return evening.send({ do: "call", after: evening.view.call?.id ?? null, question: withSheetTest(question), party });
}
