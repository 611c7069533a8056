import { LIMITS } from "../../../rules/limits.ts";
import type { Speaker } from "../../../rules/synergy/state.ts";
import type { Signature } from "../../../rules/synergy/steps.ts";
import { isPlaceholder } from "../../../foundry/encounter/ownership.ts";
import { viewer } from "../../../foundry/settings.ts";
import { gameOn } from "../../../foundry/registry.ts";
import { t } from "../../../foundry/text.ts";

type Token = TokenDocument.Implementation;

function tokenOf({ scene, token }: Speaker): Token | undefined {
  return scene && token ? game.scenes.get(scene)?.tokens.get(token) : undefined;
}

function worldActor(id: string | null | undefined): Actor.Implementation | undefined {
  return id ? game.actors.get(id) : undefined;
}

export function actorOf(speaker: Speaker): Actor.Implementation | undefined {
  return tokenOf(speaker)?.actor ?? worldActor(speaker.actor);
}

function ofToken(token: Token): Speaker {
  return { scene: token.parent?.id ?? undefined, token: token.id ?? undefined, actor: token.actorId ?? undefined };
}

export function ownedBy(actor: Actor.Implementation | null | undefined, user: string): boolean {
  const owner = game.users.get(user);
  return !!owner && !!actor?.testUserPermission(owner, "OWNER");
}

/** A wargame's figure, which is nobody's character. */
function isStandIn(speaker: Speaker): boolean {
  const actor = worldActor(tokenOf(speaker)?.actorId ?? speaker.actor);
  return !!actor && isPlaceholder(actor);
}

/** Whose turn it is in the party's fight. A wargame's turns are its own. */
export function partysCombatant(): Combatant.Implementation | undefined {
  const { combat } = game;
  return combat?.started && !gameOn(combat)?.open ? (combat.combatant ?? undefined) : undefined;
}

function tokenFor(user: User.Stored): Token | undefined {
  const selected = canvas.ready && user.isSelf ? canvas.tokens?.controlled[0]?.document : undefined;
  if (selected && !isStandIn(ofToken(selected))) return selected;
  const current = partysCombatant()?.token;
  if (!current || isStandIn(ofToken(current))) return undefined;
  const theirs = user.isGM ? !current.actor?.hasPlayerOwner : ownedBy(current.actor, user.id);
  return theirs ? current : undefined;
}

function characterOf(user: User.Stored): Actor.Implementation | undefined {
  if (user.character && !isPlaceholder(user.character)) return user.character;
  const owned = user.isGM ? [] : game.actors.filter((actor) => ownedBy(actor, user.id) && !isPlaceholder(actor));
  return owned.length === 1 ? owned[0] : undefined;
}

/**
 * Who a user's roll is for: the token selected here, the current combatant, or their character, whichever of these
 * is theirs. A GM rolls for a selected token, and otherwise only for a combatant that no player owns.
 */
export function speakerFor(userId: string): Speaker {
  const user = game.users.get(userId);
  if (!user) return {};
  const token = tokenFor(user);
  if (token) return ofToken(token);
  const actor = characterOf(user)?.id;
  return actor ? { actor } : {};
}

export function userName(id: string): string {
  return game.users.get(id)?.name ?? t("DOMINOES.synergy.formerUser");
}

function isHidden(speaker: Speaker): boolean {
  const inCombat = (combat: Combat.Implementation): boolean =>
    combat.combatants.some(({ tokenId, hidden }) => hidden && tokenId === speaker.token);
  return !!tokenOf(speaker)?.hidden || game.combats.some(inCombat);
}

/** What anyone may know of who a roll is for. A command's word on that counts only if its user owns them. */
export function signature(speaker: Speaker, user: string): Signature {
  const gm = !!game.users.get(user)?.isGM;
  const token = tokenOf(speaker);
  const plain = { speaker: {}, name: userName(user).slice(0, LIMITS.name) };
  const unknown = !!speaker.token && !token;
  if (unknown || isHidden(speaker)) return gm ? { speaker, hidden: true } : plain;
  const name = (token ?? actorOf(speaker))?.name;
  const own = gm || ownedBy(actorOf(speaker), user);
  return name && own && !isStandIn(speaker) ? { speaker, name: name.slice(0, LIMITS.name) } : plain;
}

interface PublicName {
  name: string;
  speaker: Speaker;
  /** The uuid of a hidden token, by which the GM's screen fills its name in. */
  unseen?: string;
}

/** A name that anyone may read. It is left out if its token was hidden at the roll, or is hidden now. */
export function publicName(roll: Signature, user: string): PublicName {
  const claimed = roll.speaker ?? {};
  const stands = roll.hidden || (roll.name !== undefined && !isHidden(claimed));
  const { name = "", speaker = {}, hidden } = stands ? roll : signature(claimed, user);
  return hidden ? { name: t("DOMINOES.unseen"), speaker: {}, unseen: tokenOf(speaker)?.uuid } : { name, speaker };
}

/** The same, as this screen may show it. */
export function nameOnScreen(speaker: Speaker, user: string): string {
  return (viewer().gm && tokenOf(speaker)?.name) || publicName({ speaker }, user).name;
}
