/** Well above real use. A scenario past one of these is refused before anything is made. */
export const SCENARIO_LIMITS = {
  bytes: 5_000_000,
  figures: 1_000,
  sides: 20,
  /** Straight lengths of wall. */
  walls: 10_000,
  areas: 200,
  /** Pixels, each way. */
  map: 30_000,
  /** Characters in a briefing. */
  briefing: 2_000,
} as const;
