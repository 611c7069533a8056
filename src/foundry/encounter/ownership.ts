import { derivedId } from "../../referee/ids.ts";
import type { Side } from "../../rules/side.ts";
import { folderFor } from "../folders.ts";
import { dotted, mergedInto } from "../compat.ts";
import { flagOf } from "../flags.ts";
import { firstLoans } from "./loan-plan.ts";
import { t } from "../text.ts";

export function playersOn(side: Pick<Side, "users">): string[] {
  return side.users.filter((id) => game.users.get(id)?.isGM === false);
}

/** The world's actor, of which an unlinked token has a copy. */
export function worldActorOf({ actorId }: TokenDocument.Implementation): Actor.Stored | undefined {
  return actorId ? game.actors.get(actorId) : undefined;
}

function owners(side: Pick<Side, "users">): Record<string, CONST.DOCUMENT_OWNERSHIP_LEVELS> {
  return Object.fromEntries(playersOn(side).map((id) => [id, CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER]));
}

/** The game system's plainest kind of actor. */
export function plainActorType(): string {
  const types: string[] = game.documentTypes.Actor.filter((type) => type !== "base");
  return types.find((type) => type === "npc") ?? types[0] ?? "base";
}

/** An actor with an empty sheet in the module's folder, which the players among `users` own. */
export async function plainActor(name: string, users: string[], data: object = {}): Promise<string | null> {
  const folder = await folderFor("Actor");
  const actor = await Actor.implementation.create(
    dotted({ name, type: plainActorType(), folder, ownership: owners({ users }), ...data }),
  );
  return Array.isArray(actor) ? null : (actor?.id ?? null);
}

/** pf2e would otherwise shrink a large base to the size of the placeholder. */
function ownSize(): Record<string, unknown> {
  return game.system.id === "pf2e" ? { flags: { pf2e: { linkToActorSize: false } } } : {};
}

/** An actor that only lets a side's players own its tokens. In a game, its ownership follows the side's seats. */
export function placeholderActor(side: Pick<Side, "name" | "users">, img?: string): Promise<string | null> {
  const loans = JSON.stringify(firstLoans(playersOn(side)));
  return plainActor(t("DOMINOES.setup.placeholder", { side: side.name }), side.users, {
    flags: { dominoes: { placeholder: true, loans } },
    prototypeToken: ownSize(),
    ...(img && { img }),
  });
}

/** A token's data, or an update to it, with a placeholder as its actor. */
export function withPlaceholder<Data extends object>(actorId: string | null, data: Data): Data {
  return mergedInto({ actorId, actorLink: false, ...ownSize() }, data);
}

/** Placeholders in worlds of format 1 have no flag, and are known by their folder and their name, most often an English one. */
export function isPlaceholder(actor: Actor.Implementation | null | undefined): boolean {
  if (!actor) return false;
  if (flagOf(actor, "placeholder") === true) return true;
  const ours = actor._source.folder === derivedId("folder", "Actor");
  const endings = [" (placeholder)", t("DOMINOES.setup.placeholder", { side: "" })];
  return ours && endings.some((ending) => actor.name.endsWith(ending));
}

/** Token data by which a figure sees as far as walls allow, even on a scene with no light. */
export const FULL_SIGHT = { sight: { enabled: true, range: null } };
