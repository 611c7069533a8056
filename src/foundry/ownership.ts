import type { Side } from "../rules/side.ts";
import { folderFor } from "./folders.ts";
import { dotted } from "./gaps.ts";
import { tokensOf, type Draft, type DraftSide } from "./muster.ts";
import { playersOf } from "./sides.ts";
import { t } from "./text.ts";

type Token = TokenDocument.Implementation;

function playersOn(side: Pick<Side, "users">): string[] {
  return side.users.filter((id) => game.users.get(id)?.isGM === false);
}

function owners(side: Pick<Side, "users">): Record<string, CONST.DOCUMENT_OWNERSHIP_LEVELS> {
  return Object.fromEntries(playersOn(side).map((id) => [id, CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER]));
}

/** A seat on a side is not ownership: these are the tokens that one of the side's players could not move. */
export function unowned(side: DraftSide): Token[] {
  const players = playersOn(side);
  return tokensOf(side).filter((token) => players.some((id) => !playersOf(token).includes(id)));
}

export function actorless(side: DraftSide): Token[] {
  return tokensOf(side).filter((token) => !token.actor);
}

/** The game system's plainest kind of actor. */
export function plainActorType(): string {
  const types: string[] = game.documentTypes.Actor.filter((type) => type !== "base");
  return types.find((type) => type === "npc") ?? types[0] ?? "base";
}

/** An actor with an empty sheet, which the side's players own. */
export async function placeholderActor(side: Pick<Side, "name" | "users">, img?: string): Promise<string | null> {
  const actor = await Actor.implementation.create(
    dotted({
      name: t("DOMINOES.setup.placeholder", { side: side.name }),
      type: plainActorType(),
      folder: await folderFor("Actor"),
      ownership: owners(side),
      ...(img && { img }),
    }),
  );
  return Array.isArray(actor) ? null : (actor?.id ?? null);
}

/** Gives each side's players their tokens, with a placeholder actor for the tokens that have none. */
export async function handOver(draft: Draft): Promise<void> {
  for (const side of draft.sides) {
    const bare = actorless(side);
    const actorId = bare.length ? await placeholderActor(side) : null;
    for (const scene of new Set(bare.map((token) => token.parent))) {
      const updates = bare
        .filter((token) => token.parent === scene)
        .map(({ id }) => ({ _id: id, actorId, actorLink: false }));
      await scene?.updateEmbeddedDocuments("Token", updates);
    }
    const others = new Set(
      draft.sides.flatMap((other) => (other === side ? [] : tokensOf(other).map((token) => token.actorId))),
    );
    // An actor that the enemy's tokens share is granted token by token.
    const actors = unowned(side).map((token) =>
      others.has(token.actorId) ? token.actor : game.actors.get(token.actorId ?? ""),
    );
    for (const actor of new Set(actors)) await actor?.update({ ownership: owners(side) });
  }
}
