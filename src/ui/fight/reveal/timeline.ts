/** How many duels the stage has room for. */
export const STAGE_ROOM = 4;
const MOST_BEATS = 6;
const LONGEST_BEAT = 2400;
const LONGEST_SHOW = 7800;

/** Each phase of a beat, with the share of the beat at which it begins. */
const PHASES = [
  ["dealt", 0],
  ["turned", 0.12],
  ["decided", 0.32],
  ["landed", 0.48],
] as const;
export type Phase = (typeof PHASES)[number][0];

/** The duels that are on the stage together. */
export interface Beat<Duel> {
  duels: Duel[];
  /** The numbers of the first and the last firefight that they belong to, from 1. */
  first: number;
  last: number;
}

export interface Timeline<Duel> {
  beats: Beat<Duel>[];
  /** In order. Times are milliseconds from the start. */
  cues: { at: number; beat: number; phase: Phase }[];
  length: number;
}

/** Cuts a list into `count` runs that differ in length by one at most. */
function evenRuns<Item>(items: Item[], count: number): Item[][] {
  const edge = (run: number): number => Math.ceil((run * items.length) / count);
  return Array.from({ length: count }, (_, run) => items.slice(edge(run), edge(run + 1)));
}

/** Neighbors share a beat for as long as it has `room` for them. */
function packed<Duel>(parts: Beat<Duel>[], room: number): Beat<Duel>[] {
  const beats: Beat<Duel>[] = [];
  for (const { duels, first, last } of parts) {
    const open = beats.at(-1);
    if (open && open.duels.length + duels.length <= room) {
      open.duels.push(...duels);
      open.last = last;
    } else {
      beats.push({ duels: [...duels], first, last });
    }
  }
  return beats;
}

function partsOf<Duel>(fights: Duel[][], room: number): Beat<Duel>[] {
  return fights.flatMap((fight, index) =>
    evenRuns(fight, Math.ceil(fight.length / room)).map((duels) => ({ duels, first: index + 1, last: index + 1 })),
  );
}

/** A beat for each firefight if there is time. If not, they share beats, and in the end are cut wherever it suits. */
function beatsOf<Duel>(fights: Duel[][]): Beat<Duel>[] {
  const parts = partsOf(fights, STAGE_ROOM);
  for (let room = 1; room <= STAGE_ROOM; room++) {
    const beats = packed(parts, room);
    if (beats.length <= MOST_BEATS) return beats;
  }
  const singles = partsOf(fights, 1);
  return evenRuns(singles, MOST_BEATS).flatMap((run) => packed(run, run.length));
}

/** The timing depends on the firefights' sizes alone, so it gives no result away. */
export function timelineOf<Duel>(fights: Duel[][]): Timeline<Duel> {
  const beats = beatsOf(fights);
  const each = Math.min(LONGEST_BEAT, LONGEST_SHOW / beats.length);
  const cues = beats.flatMap((_, beat) => PHASES.map(([phase, share]) => ({ at: (beat + share) * each, beat, phase })));
  return { beats, cues, length: beats.length * each };
}
