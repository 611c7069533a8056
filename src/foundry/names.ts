import { viewer } from "./settings.ts";
import { t } from "./text.ts";

/** A combatant as a stored card names it. The name of a hidden one is left out, and the GM's screen fills it in. */
export interface Mention {
  name: string;
  /** The token's uuid, by which hovering points it out. */
  token: string;
  hidden: boolean;
}

export function isHidden(combatant: Combatant.Implementation | undefined): boolean {
  return !!combatant && (combatant.hidden || !!combatant.token?.hidden);
}

/** What a game remembers of a combatant, for when it or its token has been deleted. */
export interface Remembered {
  name?: string;
  hidden: boolean;
}

/** Without its token, a combatant can no longer say whether it was hidden. */
function onMap(combatant: Combatant.Implementation | undefined): combatant is Combatant.Implementation {
  return !!combatant && (!combatant.tokenId || !!combatant.token);
}

/** A combatant's name, for someone who may know it. */
export function knownName(combatant: Combatant.Implementation | undefined, remembered?: Remembered): string {
  return (onMap(combatant) ? combatant.name : remembered?.name) ?? t("DOMINOES.gone");
}

/** One that is gone, and of which nothing is remembered, counts as hidden. */
export function mention(combatant: Combatant.Implementation | undefined, remembered?: Remembered): Mention {
  const token = combatant?.token?.uuid ?? "";
  const hidden = onMap(combatant) ? isHidden(combatant) : (remembered?.hidden ?? true);
  return { name: hidden ? t("DOMINOES.unseen") : knownName(combatant, remembered), token, hidden };
}

/** A combatant's name as this screen may show it. */
export function shownName(combatant: Combatant.Implementation | undefined, remembered?: Remembered): string {
  const mayKnow = viewer().gm || (!!combatant?.isOwner && !game.user.isGM);
  return mayKnow ? knownName(combatant, remembered) : mention(combatant, remembered).name;
}

/** The token of a uuid such as `Scene.abc.Token.def`. */
export function tokenByUuid(uuid: string | undefined): TokenDocument.Implementation | undefined {
  const [, scene = "", , token = ""] = uuid?.split(".") ?? [];
  return game.scenes.get(scene)?.tokens.get(token);
}
