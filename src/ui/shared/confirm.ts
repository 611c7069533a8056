import { escapeHtml } from "../../foundry/text.ts";

/** Asks before something that cannot be taken back. `title` is a language key and `question` plain text. */
export async function confirmed(title: string, question: string): Promise<boolean> {
  const content = `<p>${escapeHtml(question)}</p>`;
  const { DialogV2 } = foundry.applications.api;
  const answer = await DialogV2.confirm({ window: { title }, content, classes: ["dominoes-dialog"] });
  return answer === true;
}
