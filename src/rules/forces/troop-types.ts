/** The ready kinds of troops in a battle. Each has a stand of the same name among the figures. */
export const TROOP_TYPE_IDS = [
  "heavy-foot",
  "spears",
  "warband",
  "skirmishers",
  "archers",
  "horse",
  "light-horse",
  "artillery",
] as const;
