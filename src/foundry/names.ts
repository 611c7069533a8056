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

/** `known` is the name to use once the combatant has been deleted. */
export function mention(combatant: Combatant.Implementation | undefined, known?: string): Mention {
  const hidden = isHidden(combatant);
  const name = hidden ? t("DOMINOES.unseen") : (combatant?.name ?? known ?? t("DOMINOES.gone"));
  return { name, token: combatant?.token?.uuid ?? "", hidden };
}

/** A combatant's name as this screen may show it. */
export function shownName(combatant: Combatant.Implementation | undefined, known?: string): string {
  return combatant && (viewer().gm || (combatant.isOwner && !game.user.isGM))
    ? (combatant.name ?? "")
    : mention(combatant, known).name;
}

/** The token of a uuid such as `Scene.abc.Token.def`. */
export function tokenByUuid(uuid: string | undefined): TokenDocument.Implementation | undefined {
  const [, scene = "", , token = ""] = uuid?.split(".") ?? [];
  return game.scenes.get(scene)?.tokens.get(token);
}
