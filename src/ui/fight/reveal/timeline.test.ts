import fc from "fast-check";
import { expect, test } from "vitest";
import { STAGE_ROOM, timelineOf } from "./timeline.ts";

const fightsOf = (sizes: number[]) =>
  sizes.map((size, fight) => Array.from({ length: size }, (_, i) => `${fight}.${i}`));
const beatSizes = (sizes: number[]) => timelineOf(fightsOf(sizes)).beats.map(({ duels }) => duels.length);

test("a few firefights get a beat each", () => expect(beatSizes([2, 1, 3])).toEqual([2, 1, 3]));

test("a firefight that is too large for the stage is cut evenly", () => expect(beatSizes([9])).toEqual([3, 3, 3]));

test("twelve exchanges of fire come two at a time, and none is torn apart", () => {
  const { beats } = timelineOf(fightsOf(Array(12).fill(2)));
  expect(beats.map(({ first, last }) => `${first}-${last}`)).toEqual(["1-2", "3-4", "5-6", "7-8", "9-10", "11-12"]);
});

test("with nothing to show it takes no time", () => expect(timelineOf([])).toEqual({ beats: [], cues: [], length: 0 }));

test("any reveal is over in eight seconds, and lands each duel once, after its tiles have turned", () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1, maxLength: 30, size: "max" });
  const check = (each: number[]) => {
    const fights = fightsOf(each);
    const { beats, cues, length } = timelineOf(fights);
    expect(length).toBeLessThanOrEqual(8000);
    expect(beats.flatMap(({ duels }) => duels)).toEqual(fights.flat());
    expect(cues.map(({ beat, phase }) => `${beat} ${phase}`)).toEqual(
      beats.flatMap((_, beat) => ["dealt", "turned", "decided", "landed"].map((phase) => `${beat} ${phase}`)),
    );
    const times = [...cues.map(({ at }) => at), length];
    expect(Math.min(...times.slice(1).map((time, i) => time - times[i]))).toBeGreaterThan(150);
    const largest = Math.max(...beats.map(({ duels }) => duels.length));
    if (fights.flat().length <= 24) expect(largest).toBeLessThanOrEqual(STAGE_ROOM);
  };
  fc.assert(fc.property(sizes, check), { seed: 1 });
  fc.assert(fc.property(fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 1 }), check), { seed: 1 });
});
