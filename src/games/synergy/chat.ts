import * as v from "valibot";
import { defineCard, type CardContent } from "../../foundry/card-kind.ts";
import { t } from "../../foundry/text.ts";
import type { ChatCard } from "../../referee/ports.ts";
import type { Entry } from "../../referee/stored.ts";
import { isRoll } from "../../rules/synergy/events.ts";
import type { Synergy } from "../../rules/synergy/outline.ts";
import { openRoll } from "../../rules/synergy/secrets.ts";
import { edgeSchema, pipsSchema, scoreSchema, tilesSchema } from "../../rules/synergy/state.ts";
import { ends, isSpinner, tileSchema, turned, type Tile } from "../../rules/tiles/tile.ts";
import { storedNameSchema } from "../../wording/names.ts";
import { callCard, callCardFor } from "./call-card.ts";
import { audience } from "./documents/roll-modes.ts";
import { publicName } from "./documents/speakers.ts";
import { noteOf, noteSchema, noteSentence, type Note } from "./notes.ts";
import { arithmetic, rollerOf, rounded, type Rolled } from "./words.ts";
import { forReader } from "../../wording/stock.ts";

const rollSchema = v.object({
  how: v.picklist(["attached", "first", "loose", "shatter", "sample"]),
  tile: tileSchema,
  ...scoreSchema.entries,
  modifier: v.number(),
  label: v.optional(v.string()),
  /** A hidden token, whose name the GM's screen fills in. */
  unseen: v.optional(storedNameSchema),
  link: v.nullish(v.object({ host: tileSchema, end: pipsSchema })),
  edge: v.optional(edgeSchema),
  passed: v.optional(tilesSchema),
  taken: v.optional(tilesSchema),
  orphans: v.optional(tilesSchema),
  carry: v.optional(v.boolean()),
});
type RollData = v.InferOutput<typeof rollSchema>;

/** The two tiles as they meet: the host's matching end on the right, the newcomer's on the left. */
interface Meeting {
  tile: Tile;
  across?: boolean;
  host?: Tile;
  hostAcross?: boolean;
}

interface RollCardContext extends RollData, Meeting {
  sum: string;
}

type NoteCardContext = Note & { sentence: string };

function meeting({ tile, link }: RollData): Meeting {
  if (!link) return { tile };
  const { host, end } = link;
  return {
    host: ends(host)[1] === end ? host : turned(host),
    hostAcross: isSpinner(host),
    tile: ends(tile)[0] === end ? tile : turned(tile),
    across: isSpinner(tile) && !isSpinner(host),
  };
}

const rollCard = defineCard({
  kind: "synergy-roll",
  template: "synergy/roll-card",
  data: rollSchema,
  context: (roll): RollCardContext => ({ ...roll, ...meeting(roll), sum: arithmetic(roll) }),
  // A sample is drawn in its roller's own browser.
  anyoneMayPost: ({ how, link, taken }) => how === "sample" && !link && !taken,
});

const noteCard = defineCard({
  kind: "synergy-note",
  template: "synergy/note-card",
  data: noteSchema,
  context: (note): NoteCardContext => ({
    ...note,
    ...(note.type === "cascaded" && { text: forReader(note.text ?? "") }),
    sentence: noteSentence(note),
  }),
});

export const CARD_KINDS = [rollCard, callCard, noteCard];

function howRolled({ taken, link, laid }: Rolled): RollData["how"] {
  if (taken) return "shatter";
  if (link) return "attached";
  if (laid === undefined) return "sample";
  return laid ? "first" : "loose";
}

/** It is made of core terms alone, so that its message still opens with the module off. */
function formulaOf({ tile, natural, link, synergy, modifier }: Rolled): string {
  const terms = [`${natural}[${tile}]`];
  if (link) terms.push("+", `${synergy}[${t("DOMINOES.games.synergy.name")}]`);
  const added = rounded(modifier);
  if (added) terms.push(added < 0 ? "-" : "+", String(Math.abs(added)));
  return terms.join(" ");
}

export async function rollMessage(rolled: Rolled, user: string): Promise<CardContent> {
  const roll = await new Roll(formulaOf(rolled)).evaluate();
  const { name, speaker, unseen: token } = publicName(rolled, user);
  const unseen = token ? { token, hidden: true } : undefined;
  return {
    ...(await rollCard.content({ ...rolled, how: howRolled(rolled), unseen })),
    speaker: { ...speaker, alias: name },
    rolls: [JSON.stringify(roll)],
    sound: CONFIG.sounds.dice,
    ...audience(rolled.mode ?? "public", user),
  };
}

export function cardsFor({ events, seq, by }: Entry<Synergy>): ChatCard<CardContent>[] {
  const answersCall = events.some((event) => event.type === "call" && event.change === "answered");
  return events.flatMap((event, index) => {
    const key = `${seq}-${index}`;
    if (event.type === "call") return callCardFor(event);
    if (event.type === "played" && (answersCall || event.sheet)) return [];
    if (isRoll(event)) return { key, content: () => rollMessage(openRoll(event), rollerOf(event, by)) };
    const note = noteOf(event);
    return note && note.type !== "drew" ? { key, content: () => noteCard.content(note) } : [];
  });
}
