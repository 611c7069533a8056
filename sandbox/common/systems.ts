/** The game systems that the table can play under. Each has a file in client/systems/. */
export const SYSTEM_IDS = ["plain", "fussy", "dnd5e", "pf2e", "swade"] as const;
export type SystemId = (typeof SYSTEM_IDS)[number];
