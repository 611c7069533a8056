import { looseHooks } from "../compat.ts";
import { flagOf } from "../flags.ts";
import { report } from "../text.ts";

/** An earlier release stored these in a set-up's JSON, whether or not its game had ended. */
const CLEAR_SECRET = /"briefing":"[^"]|"written":\{"/;

function concernsUs(document: foundry.abstract.Document.Any): boolean {
  if (flagOf(document, "sealed")) return true;
  const draft = document.documentName === "Combat" && flagOf(document, "draft");
  return typeof draft === "string" && CLEAR_SECRET.test(draft) && !draft.includes('"played":true');
}

function check(documents: foundry.abstract.Document.Any[]): void {
  if (!game.user.isGM || !documents.some(concernsUs)) return;
  import("../encounter/setup/tend-secrets.ts").then(({ tendSetups }) => tendSetups()).catch(report);
}

/** A GM's tab looks after the secrets of set-ups. In a world that has none, nothing is loaded. */
export function watchSetupSecrets(): void {
  for (const type of ["Scene", "Combat", "JournalEntry"]) {
    looseHooks.on(`update${type}`, (document: foundry.abstract.Document.Any, changed: Record<string, unknown>) => {
      if (foundry.utils.getProperty(changed, "flags.dominoes.sealed")) check([document]);
    });
  }
  check([...game.scenes, ...game.combats, ...game.journal]);
}
