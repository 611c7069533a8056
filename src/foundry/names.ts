import { markOf } from "../rules/name-marks.ts";
import { nameText, type StoredName } from "../wording/names.ts";
import { allGames } from "./registry.ts";
import { viewer } from "./settings.ts";
import { t } from "./text.ts";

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

/** A new name shows at once, and gets its number when the game has heard of it. */
function calledName(combatant: Combatant.Implementation | undefined, remembered?: Remembered): string | undefined {
  if (!onMap(combatant)) return remembered?.name;
  const given = combatant.name ?? "";
  return markOf(given, remembered?.name) ? remembered?.name : given;
}

/** A combatant's name, for someone who may know it. */
export function knownName(combatant: Combatant.Implementation | undefined, remembered?: Remembered): string {
  return calledName(combatant, remembered) ?? t("DOMINOES.gone");
}

/** One that is gone, and of which nothing is remembered, counts as hidden. */
export function storedName(combatant: Combatant.Implementation | undefined, remembered?: Remembered): StoredName {
  const token = combatant?.token?.uuid;
  const hidden = onMap(combatant) ? isHidden(combatant) : (remembered?.hidden ?? true);
  if (hidden) return { token, hidden };
  return { token, name: calledName(combatant, remembered) };
}

function mayKnowHidden(combatant: Combatant.Implementation | undefined): boolean {
  return viewer().gm || (!!combatant?.isOwner && !game.user.isGM);
}

/** A combatant's name as this screen may show it. */
export function shownName(combatant: Combatant.Implementation | undefined, remembered?: Remembered): string {
  const isOpen = onMap(combatant) && !isHidden(combatant);
  return isOpen || mayKnowHidden(combatant)
    ? knownName(combatant, remembered)
    : nameText(storedName(combatant, remembered));
}

/** The "4" of a combatant that its game calls "Grenadier 4", if it has namesakes and this screen may know its name. */
export function shownMark(combatant: Combatant.Implementation | undefined): string | undefined {
  if (!combatant?.id || (isHidden(combatant) && !mayKnowHidden(combatant))) return undefined;
  const running = allGames().findLast(({ combat }) => combat === combatant.parent);
  return markOf(combatant.name ?? "", running?.names.get(combatant.id));
}

/** A token's name with the number that it has in a game, for the GM. */
export function numberedName(token: TokenDocument.Implementation): string {
  const combatants = allGames().flatMap(({ combat }) => combat?.combatants.find((each) => each.token === token) ?? []);
  const mark = shownMark(combatants.at(-1));
  return mark ? `${token.name} ${mark}` : token.name;
}

/** The token of a uuid such as `Scene.abc.Token.def`. */
export function tokenByUuid(uuid: string | undefined): TokenDocument.Implementation | undefined {
  // A player can write any uuid into a message, and Foundry throws at some.
  if (!uuid || !/^Scene\.\w+\.Token\.\w+$/.test(uuid)) return undefined;
  const found = fromUuidSync(uuid);
  return found instanceof TokenDocument ? found : undefined;
}
