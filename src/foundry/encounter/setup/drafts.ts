import * as v from "valibot";
import type { GameName } from "../../../rules/game.ts";
import { combatantsOf, draftSchema, savedDraft, tokensOf, type SetupDraft } from "../setup-draft.ts";

/** Where a game is being set up. */
export interface Venue {
  combat: Combat.Implementation | null;
  scene: Scene.Implementation | null;
}

const keptSchema = v.array(v.object({ venue: v.string(), draft: draftSchema }));
type Kept = v.InferOutput<typeof keptSchema>;

/** Drafts that are being edited stay in this browser, where a reload finds them and the world is none the wiser. */
function storageKey(): string {
  return `dominoes.drafts.${game.world.id}`;
}

function kept(): Kept {
  const stored = v.fallback(v.pipe(v.string(), v.parseJson(), keptSchema), []);
  return v.parse(stored, localStorage.getItem(storageKey()));
}

function store(drafts: Kept): void {
  const current = drafts.filter(({ venue }) => game.combats.has(venue) || game.scenes.has(venue));
  localStorage.setItem(storageKey(), JSON.stringify(current));
}

function keptApartFrom(name: GameName, venues: unknown[]): Kept {
  return kept().filter(({ venue, draft }) => draft.game !== name || !venues.includes(venue));
}

export function keepDraft({ combat, scene }: Venue, draft: SetupDraft): void {
  const venue = combat?.id ?? scene?.id;
  if (venue) store([...keptApartFrom(draft.game, [venue]), { venue, draft }]);
}

export function forgetDraft({ combat, scene }: Venue, name: GameName): void {
  store(keptApartFrom(name, [combat?.id, scene?.id]));
}

export function forgetDrafts(): void {
  localStorage.removeItem(storageKey());
}

function latestOn(document: Combat.Implementation | Scene.Implementation | null, name: GameName): SetupDraft | null {
  const edited = kept().find(({ venue, draft }) => venue === document?.id && draft.game === name);
  return edited?.draft ?? savedDraft(document);
}

/** An encounter that has combatants takes from its scene's set-up only what concerns them. */
function fromScene({ combat, scene }: Venue, name: GameName): SetupDraft | null {
  const draft = latestOn(scene, name);
  if (!draft) return null;
  const combatants = combat && combatantsOf(combat);
  for (const side of draft.sides) {
    // The draft of a duplicated scene names the tokens of the original.
    const tokens = tokensOf(side).filter((token) =>
      combatants?.size ? combatants.has(token.uuid) : token.parent === scene,
    );
    side.tokens = tokens.map(({ uuid }) => uuid);
  }
  if (!combatants?.size) return draft;
  return { ...draft, sides: draft.sides.filter(({ tokens }) => tokens.length), omitted: [] };
}

/** What the GM was last editing here, or else what was last played here. The other wargame lends its sides alone. */
export function openDraft(venue: Venue, name: GameName): SetupDraft {
  const found = latestOn(venue.combat, name) ?? fromScene(venue, name);
  return found?.game === name ? found : { game: name, sides: found?.sides ?? [], options: {} };
}
