import { fromBase, toBase, type Base, type Point } from "../../geometry/base.ts";
import type { Footprint } from "../map-facts.ts";
import { frameOf, isColumn } from "./body.ts";

/** A unit whose frame is at most this much larger than its bases has no gaps to close. */
const TIDY = 1.1;

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Puts each base at its offset in the frame, and keeps them in the order given. */
function laidOut(bases: Footprint[], frame: Base, offsets: Map<Footprint, Point>): Footprint[] {
  return bases.map((base) => ({ ...base, ...fromBase(frame, offsets.get(base) ?? base), rotation: frame.rotation }));
}

/** The bases side by side along the frame's front, with the middle of the line `across` from the frame's. */
function line(bases: Footprint[], frame: Base, across: number): Footprint[] {
  const offsets = new Map<Footprint, Point>();
  let edge = across - sum(bases.map(({ width }) => width)) / 2;
  for (const base of bases.toSorted((one, other) => toBase(frame, one).x - toBase(frame, other).x)) {
    offsets.set(base, { x: edge + base.width / 2, y: (frame.height - base.height) / 2 });
    edge += base.width;
  }
  return laidOut(bases, frame, offsets);
}

/** The bases in file back from the frame's front, led by the nearest. */
function column(bases: Footprint[], frame: Base, across: number): Footprint[] {
  const fromHead = (base: Footprint): number => {
    const { x, y } = toBase(frame, base);
    return Math.hypot(x - across, y - frame.height / 2);
  };
  const offsets = new Map<Footprint, Point>();
  let edge = frame.height / 2;
  for (const base of bases.toSorted((one, other) => fromHead(one) - fromHead(other))) {
    offsets.set(base, { x: across, y: edge - base.height / 2 });
    edge -= base.height;
  }
  return laidOut(bases, frame, offsets);
}

/** The middle first, and then outward by half a base at a time, as far as one end. */
function placesAcross(bases: Footprint[], spare: number): number[] {
  const pitch = Math.min(...bases.map(({ width }) => width)) / 2;
  const steps = Array.from({ length: Math.round(spare / pitch) }, (_, step) => (step + 1) * pitch);
  return [0, ...steps.flatMap((step) => [-step, step])];
}

/** The lines that a unit could form on its present front, best first. */
export function* lines(bases: Footprint[]): Generator<Footprint[]> {
  const frame = frameOf(bases);
  const spare = Math.abs(sum(bases.map(({ width }) => width)) - frame.width) / 2;
  for (const across of placesAcross(bases, spare)) yield line(bases, frame, across);
}

export function* columns(bases: Footprint[]): Generator<Footprint[]> {
  const frame = frameOf(bases);
  const spare = (frame.width - Math.max(...bases.map(({ width }) => width))) / 2;
  for (const across of placesAcross(bases, spare)) yield column(bases, frame, across);
}

/** A unit that reforms closes its gaps if there is room, and else stands as it is. */
export function* reformed(bases: Footprint[]): Generator<Footprint[]> {
  const frame = frameOf(bases);
  const hasGaps = frame.width * frame.height > TIDY * sum(bases.map(({ width, height }) => width * height));
  if (hasGaps) yield* isColumn(bases) ? columns(bases) : lines(bases);
  yield bases;
}

/** Each base turns where it stands. */
export function turnedAbout(bases: Footprint[]): Footprint[] {
  return bases.map((base) => ({ ...base, rotation: base.rotation + 180 }));
}
