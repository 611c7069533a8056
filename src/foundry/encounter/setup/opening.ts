import * as v from "valibot";
import { flagOf } from "../../flags.ts";
import { sealedOn } from "../../gm-secrets/boxes.ts";
import { tokenByUuid } from "../../names.ts";
import { entryOf } from "../../store/journal-store.ts";
import { pack, unpack } from "../../../referee/packing.ts";
import { levelOf } from "../../compat.ts";
import { sealDraft, unlock, writeWithBoxes } from "../draft-secrets.ts";
import { agreedLoans } from "../loans.ts";
import { baseOf } from "../map.ts";
import { combatantsOf, draftSchema, partOf, tokensOf, type SetupDraft } from "../setup-draft.ts";

type Token = TokenDocument.Implementation;

/** As much of a token's data as puts it back, or makes it again. */
const standingSchema = v.looseObject({
  _id: v.string(),
  name: v.string(),
  x: v.number(),
  y: v.number(),
  center: v.object({ x: v.number(), y: v.number() }),
  width: v.number(),
  height: v.number(),
  rotation: v.number(),
  elevation: v.number(),
  level: v.optional(v.string()),
  hidden: v.boolean(),
  lockRotation: v.boolean(),
  texture: v.looseObject({ src: v.nullish(v.string()), tint: v.nullish(v.string()), scaleX: v.optional(v.number()) }),
});
export type Standing = v.InferOutput<typeof standingSchema>;

const openingSchema = v.object({
  /** With every figure's profile and part, whatever their tokens come to carry. */
  draft: draftSchema,
  scene: v.nullish(v.string()),
  combat: v.nullish(v.string()),
  /** By uuid. */
  tokens: v.record(v.string(), standingSchema),
  /** Each combatant's token, by the combatant's id. */
  pieces: v.record(v.string(), v.string()),
  /** The uuids of the tokens whose rows in the tracker were hidden. */
  hiddenRows: v.array(v.string()),
  /** Each door's state, by its wall's id. */
  doors: v.record(v.string(), v.number()),
  /** The ids of the actors that the GM agreed to lend. */
  lent: v.array(v.string()),
});
/** The table as it stands when a game starts. */
export type Opening = v.InferOutput<typeof openingSchema>;

/** Its own copy of its actor may be large, and holds what it has on loan. */
function standingOf(token: Token): Standing {
  const { delta: _delta, flags, ...data } = token.toObject();
  const { loans: _loans, ...ours } = flags.dominoes ?? {};
  const kept = Object.entries(data).filter(([key]) => key === "_id" || !key.startsWith("_"));
  const { x, y } = baseOf(token);
  const place = { center: { x, y }, elevation: data.elevation ?? 0, level: levelOf(token) };
  return v.parse(standingSchema, { ...Object.fromEntries(kept), ...place, flags: { ...flags, dominoes: ours } });
}

export function openingNow(
  draft: SetupDraft,
  combat: Combat.Implementation | null,
  reader: { profileIn(draft: SetupDraft, token: Token): unknown },
): Opening {
  const tokens = draft.sides.flatMap(tokensOf);
  const scene = tokens[0]?.parent;
  const combatants = combat && combatantsOf(combat);
  const byUuid = <Value>(read: (token: Token) => Value): Record<string, Value> =>
    Object.fromEntries(tokens.map((token) => [token.uuid, read(token)]));
  return {
    draft: {
      ...structuredClone(draft),
      profiles: byUuid((token) => reader.profileIn(draft, token)),
      figures: byUuid((token) => partOf(draft, token)),
    },
    scene: scene?.id,
    combat: combat?.id,
    tokens: byUuid(standingOf),
    pieces: Object.fromEntries([...(combatants ?? [])].map(([uuid, { id }]) => [id ?? "", uuid])),
    hiddenRows: tokens.map(({ uuid }) => uuid).filter((uuid) => combatants?.get(uuid)?.hidden),
    doors: Object.fromEntries(scene?.walls.filter(({ door }) => !!door).map(({ id, ds }) => [id, ds ?? 0]) ?? []),
    lent: agreedLoans(combat),
  };
}

/** A game may dress its tokens as it starts. */
export function withPresentArt(opening: Opening): Opening {
  const tokens = Object.entries(opening.tokens).map(([uuid, was]): [string, Standing] => {
    const token = tokenByUuid(uuid);
    return [uuid, token ? { ...was, texture: standingOf(token).texture } : was];
  });
  return { ...opening, tokens: Object.fromEntries(tokens) };
}

/** It lies on the game's journal entry, and so outlasts the encounter and goes with the game. */
export async function keepOpening(id: string, opening: Opening): Promise<void> {
  const { open, boxes } = await sealDraft(opening.draft);
  const entry = entryOf(id);
  const packed = pack(JSON.stringify({ ...opening, draft: open }));
  if (entry) await writeWithBoxes(entry, { opening: packed }, { boxes, game: id });
}

/** A game that an earlier release started has none. */
export function openingOf(id: string): Opening | null {
  const entry = entryOf(id);
  const stored = v.pipe(v.string(), v.transform(unpack), v.string(), v.parseJson(), openingSchema);
  const parsed = v.safeParse(stored, entry && flagOf(entry, "opening"));
  if (!entry || !parsed.success) return null;
  const draft = { ...parsed.output.draft, locked: sealedOn(entry).boxes };
  unlock(draft);
  return { ...parsed.output, draft };
}

/** Stores a finished game's briefings and written orders in the clear, if this tab can open them. */
export async function publishOpening(id: string): Promise<void> {
  const [entry, opening] = [entryOf(id), openingOf(id)];
  if (!entry || !opening || opening.draft.locked) return;
  await writeWithBoxes(entry, { opening: pack(JSON.stringify(opening)) }, { boxes: [] });
}
