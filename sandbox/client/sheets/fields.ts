import { type Data, randomID } from "../../common/data.ts";
import { Markup, markup } from "../../common/html.ts";
import { DialogV2 } from "../applications/dialog.ts";
import type { Document } from "../documents/document.ts";
import { collections } from "../documents/world.ts";

/** A labelled row of a form. `input` starts with its own tag, which is given an id. */
export function field(label: string, input: Markup, hint = ""): Markup {
  const id = `field-${randomID(8)}`;
  return markup`<div class="form-group"><label for="${id}">${label}</label><div class="form-fields">${new Markup(input.text.replace(/^<\w+/, `$& id="${id}"`))}</div>${hint && markup`<p class="hint">${hint}</p>`}</div>`;
}

export function choiceField(
  label: string,
  name: string,
  choices: [string, string][],
  chosen?: unknown,
  hint = "",
): Markup {
  const options = choices.map(
    ([value, text]) => markup`<option value="${value}" ${value === String(chosen) && "selected"}>${text}</option>`,
  );
  return field(label, markup`<select name="${name}">${options}</select>`, hint);
}

export async function editOwnership(document: Document): Promise<void> {
  const levels = ["None", "Limited", "Observer", "Owner"].map((label, level): [string, string] => [
    String(level),
    label,
  ]);
  const rows = collections.User.players.map((user) =>
    choiceField(user.name, user.id, levels, document.getUserLevel(user)),
  );
  const form = (await DialogV2.input({
    window: { title: `Ownership: ${document.name}` },
    content: markup`${rows}`.text,
  })) as Data | null;
  if (form) {
    await document.update({
      ownership: Object.fromEntries(Object.entries(form).map(([id, level]) => [id, Number(level)])),
    });
  }
}
