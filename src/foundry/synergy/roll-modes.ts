import { coreSetting, isV14 } from "../gaps.ts";

export const ROLL_MODES = ["public", "gm", "blind", "self"] as const;
export type RollMode = (typeof ROLL_MODES)[number];

/** Reads a mode by its v14 name or its v13 one, which ends in "roll". */
export function rollMode(name: unknown = coreSetting(isV14() ? "messageMode" : "rollMode")): RollMode {
  return ROLL_MODES.find((mode) => mode === name || `${mode}roll` === name) ?? "public";
}

export function audience(mode: RollMode): { whisper: string[]; blind: boolean } {
  const gms = game.users.filter((user) => user.isGM).map((user) => user.id);
  return { whisper: { public: [], gm: gms, blind: gms, self: [game.user.id] }[mode], blind: mode === "blind" };
}
