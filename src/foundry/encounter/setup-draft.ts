import * as v from "valibot";
import { GAME_NAMES, refuse, type Refusal } from "../../rules/game.ts";
import { stanceSchema } from "../../rules/conduct.ts";
import { sideSchema } from "../../rules/side.ts";
import { levelOf } from "../compat.ts";
import { flagOf } from "../flags.ts";
import { gmBoxSchema, sealedOn } from "../gm-secrets/boxes.ts";
import { tokenByUuid } from "../names.ts";
import { sealDraft, unlock, writeWithBoxes } from "./draft-secrets.ts";
import { likelySide, newSide, playersOf } from "./sides.ts";
import { notMade } from "../text.ts";

type Token = TokenDocument.Implementation;

const amount = v.optional(v.number());

/** What a figure is to its mission, as against its profile. The rules check the numbers at the start. */
const partSchema = v.object({
  value: amount,
  arrives: amount,
  stance: v.optional(stanceSchema),
  pinned: v.optional(v.boolean()),
  cover: v.optional(v.boolean()),
});
export type Part = v.InferOutput<typeof partSchema>;

export const draftSchema = v.object({
  game: v.picklist(GAME_NAMES),
  /** A game may keep more of its own on each side. `tokens` are uuids. */
  sides: v.array(v.looseObject({ ...sideSchema.entries, tokens: v.array(v.string()) })),
  options: v.record(v.string(), v.unknown()),
  /** Edited profiles, by token uuid. The tokens get them at the start. */
  profiles: v.optional(v.record(v.string(), v.unknown())),
  /** By token uuid. A token that has none here plays the part in its flag `part`. */
  figures: v.optional(v.record(v.string(), partSchema)),
  /** The scenario that it was opened from, or last saved as. */
  scenario: v.optional(
    v.object({
      name: v.string(),
      summary: v.optional(v.string()),
      period: v.optional(v.string()),
      picture: v.optional(v.string()),
    }),
  ),
  /** The orders that Orders' units start with, by the uuid of one of a unit's bases. */
  written: v.optional(v.record(v.string(), v.unknown())),
  /** Its game has ended, so that it holds no secret. */
  played: v.optional(v.boolean()),
  /** Its briefings and written orders, for as long as this tab cannot open them. */
  locked: v.optional(v.array(gmBoxSchema)),
  /** The uuids of tokens that the GM took out, so that being in the encounter does not bring them back. */
  omitted: v.optional(v.array(v.string())),
});
/** A wargame that is being set up. Editing it changes nothing in the world. */
export type SetupDraft = v.InferOutput<typeof draftSchema>;
export type DraftSide = SetupDraft["sides"][number];

/** The set-up that was last started on an encounter or a scene. */
export function savedDraft(
  document: Combat.Implementation | Scene.Implementation | null | undefined,
): SetupDraft | null {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), draftSchema), document && flagOf(document, "draft"));
  if (!document || !parsed.success) return null;
  const draft = { ...parsed.output, locked: sealedOn(document).boxes };
  unlock(draft);
  return draft;
}

/**
 * Remembers sides, seats, options and the mission for a rematch. The scene has them too, since it outlasts the encounter.
 * Its secrets stay sealed until the game with the id `playedIn` has ended.
 */
export async function saveDraft(combat: Combat.Implementation, started: SetupDraft, playedIn?: string): Promise<void> {
  const { open, boxes } = await sealDraft(started);
  const { game, sides, options, figures, scenario } = open;
  const draft = JSON.stringify({ game, sides, options, figures, scenario });
  const scene = combat.scene ?? sceneOf(started);
  await writeWithBoxes(combat, { draft }, { boxes, game: playedIn });
  if (scene) await writeWithBoxes(scene, { draft }, { boxes, game: playedIn });
}

export function tokensOf(side: DraftSide): Token[] {
  return side.tokens.flatMap((uuid) => tokenByUuid(uuid) ?? []);
}

/** The scene that a draft's tokens stand on, by the first of them. */
export function sceneOf(draft: SetupDraft): Scene.Implementation | null {
  return draft.sides.flatMap(tokensOf)[0]?.parent ?? null;
}

export function levelOfDraft(draft: SetupDraft): string | undefined {
  const [first] = draft.sides.flatMap(tokensOf);
  return first && levelOf(first);
}

/** A token's profile, unchecked. One that was edited in the set-up is not in the token's `flag` until the start. */
export function draftedProfile(draft: SetupDraft, token: Token, flag: string): unknown {
  return draft.profiles?.[token.uuid] ?? flagOf(token, flag);
}

export function partOf(draft: SetupDraft, token: Token): Part {
  return draft.figures?.[token.uuid] ?? v.parse(v.fallback(partSchema, {}), flagOf(token, "part"));
}

/** Moves tokens to a side, or with none out of the game. */
export function assign(draft: SetupDraft, tokens: Token[], to: DraftSide | null): void {
  const uuids = new Set(tokens.map((token) => token.uuid));
  for (const side of draft.sides) side.tokens = side.tokens.filter((uuid) => !uuids.has(uuid));
  to?.tokens.push(...uuids);
  const omitted = draft.omitted?.filter((uuid) => !uuids.has(uuid)) ?? [];
  draft.omitted = to ? omitted : [...omitted, ...uuids];
}

export function addSide(draft: SetupDraft, tokens: Token[]): DraftSide {
  const side = { ...newSide(tokens, draft.sides), tokens: [] };
  assign(draft, tokens, side);
  draft.sides.push(side);
  return side;
}

/** Sorts the tokens that have no side yet into sides, by ownership and disposition. */
export function propose(draft: SetupDraft, tokens: Token[]): void {
  const placed = new Set(draft.sides.flatMap((side) => side.tokens));
  for (const token of tokens.filter(({ uuid }) => !placed.has(uuid))) {
    const side = likelySide(token, draft.sides, (each) => tokensOf({ ...each, tokens: each.tokens.slice(0, 1) }));
    if (!side) addSide(draft, [token]);
    else {
      side.tokens.push(token.uuid);
      side.users = [...new Set([...side.users, ...playersOf(token)])];
    }
  }
}

/** Forgets deleted tokens, and proposes a side for each combatant that has none and was not taken out. */
export function followWorld(draft: SetupDraft, combat: Combat.Implementation | null): void {
  for (const side of draft.sides) side.tokens = tokensOf(side).map(({ uuid }) => uuid);
  const omitted = new Set(draft.omitted);
  const tokens = combat?.combatants.contents.flatMap(({ token }) => token ?? []) ?? [];
  propose(
    draft,
    [...new Set(tokens)].filter(({ uuid }) => !omitted.has(uuid)),
  );
}

export async function newEncounter(scene: Scene.Implementation | null | undefined): Promise<Combat.Implementation> {
  const combat = await Combat.implementation.create({ scene: scene?.id ?? null, active: true });
  if (!combat) throw notMade("Combat");
  return combat;
}

/** Each token's combatant, by the token's uuid. */
export function combatantsOf(combat: Combat.Implementation): Map<string, Combatant.Implementation> {
  return new Map(combat.combatants.contents.flatMap((each) => (each.token ? [[each.token.uuid, each] as const] : [])));
}

/** Gives each token that has none a combatant, and returns the tokens that the game system kept out. */
export async function giveCombatants(combat: Combat.Implementation, tokens: Token[]): Promise<Token[]> {
  const missing = (): Token[] => {
    const combatants = combatantsOf(combat);
    return tokens.filter((token) => !combatants.has(token.uuid));
  };
  const data = missing().map(({ id, parent, actorId, hidden }) => ({
    tokenId: id,
    sceneId: parent?.id,
    actorId,
    hidden,
  }));
  // The encounter's own method for this is overridden by pf2e, which drops tokens that are not drawn on the canvas.
  if (data.length) await Combatant.implementation.createDocuments(data, { parent: combat });
  return missing();
}

/** Gives every token of the draft a combatant. Some game systems refuse tokens that have no actor. */
export async function fillEncounter(combat: Combat.Implementation, draft: SetupDraft): Promise<Refusal | null> {
  const { length: count } = await giveCombatants(combat, draft.sides.flatMap(tokensOf));
  return count ? refuse("DOMINOES.setup.keptOut", { count }) : null;
}
