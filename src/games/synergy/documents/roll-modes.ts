import { mayRead, ROLL_MODES, type RollMode } from "../../../rules/synergy/privacy.ts";
import { coreSetting, isV14 } from "../../../foundry/compat.ts";

/** Reads a mode by its v14 name or its v13 one, which ends in "roll". */
export function rollMode(name: unknown = coreSetting(isV14() ? "messageMode" : "rollMode")): RollMode {
  return ROLL_MODES.find((mode) => mode === name || `${mode}roll` === name) ?? "public";
}

/** Who may read a roll's card. Its author, who may be the referee and not the roller, could unless it were blind. */
export function audience(mode: RollMode, roller: string): { whisper: string[]; blind: boolean } {
  if (mode === "public") return { whisper: [], blind: false };
  const readers = game.users.filter(({ id, isGM }) => mayRead({ mode }, roller, { id, gm: isGM })).map(({ id }) => id);
  return { whisper: readers, blind: mode === "blind" || !readers.includes(game.user.id) };
}
