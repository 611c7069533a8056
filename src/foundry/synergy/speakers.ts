import type { Speaker } from "../../rules/synergy/state.ts";
import { viewer } from "../settings.ts";
import { t } from "../text.ts";

type Token = TokenDocument.Implementation;

function tokenOf({ scene, token }: Speaker): Token | undefined {
  return game.scenes.get(scene ?? "")?.tokens.get(token ?? "");
}

export function actorOf(speaker: Speaker): Actor.Implementation | undefined {
  return tokenOf(speaker)?.actor ?? game.actors.get(speaker.actor ?? "");
}

function ofToken(token: Token): Speaker {
  return { scene: token.parent?.id ?? undefined, token: token.id ?? undefined, actor: token.actorId ?? undefined };
}

export function ownedBy(actor: Actor.Implementation | null | undefined, user: string): boolean {
  const owner = game.users.get(user);
  return !!owner && !!actor?.testUserPermission(owner, "OWNER");
}

/**
 * Who a user's roll is for: the token selected here, the current combatant, or their character, whichever of these
 * is theirs. A GM rolls for a selected token, and otherwise only for a combatant that no player owns.
 */
export function speakerFor(userId: string): Speaker {
  const user = game.users.get(userId);
  const selected = canvas.ready && user?.isSelf ? canvas.tokens?.controlled[0]?.document : undefined;
  const theirs = (token: Token | null | undefined): boolean =>
    !!token && (user?.isGM ? !token.actor?.hasPlayerOwner : ownedBy(token.actor, userId));
  const current = game.combat?.started ? game.combat.combatant?.token : undefined;
  const token = selected ?? (theirs(current) ? current : undefined);
  if (token) return ofToken(token);
  const owned = user?.isGM ? [] : game.actors.filter((actor) => ownedBy(actor, userId));
  const actor = (user?.character ?? (owned.length === 1 ? owned[0] : undefined))?.id;
  return actor ? { actor } : {};
}

function isHidden(speaker: Speaker): boolean {
  const inCombat = (combat: Combat.Implementation): boolean =>
    combat.combatants.some(({ tokenId, hidden }) => hidden && tokenId === speaker.token);
  return !!tokenOf(speaker)?.hidden || game.combats.some(inCombat);
}

/** A name for a roll that anyone may read. A command's word on who it speaks for counts only if its user owns them. */
export function publicName(speaker: Speaker, user: string): { name: string; speaker: Speaker; unseen?: string } {
  const roller = game.users.get(user);
  if (isHidden(speaker)) return { name: t("DOMINOES.unseen"), speaker: {}, unseen: tokenOf(speaker)?.uuid };
  const own = roller?.isGM || ownedBy(actorOf(speaker), user);
  const name = own ? (tokenOf(speaker) ?? actorOf(speaker))?.name : undefined;
  return name ? { name, speaker } : { name: roller?.name ?? "", speaker: {} };
}

/** The same, as this screen may show it. */
export function nameOnScreen(speaker: Speaker, user: string): string {
  return (viewer().gm && tokenOf(speaker)?.name) || publicName(speaker, user).name;
}
