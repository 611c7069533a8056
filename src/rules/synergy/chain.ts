import { refuse, type Refusal } from "../game.ts";
import { ends, highEnd, isSpinner, type Tile } from "../tiles/tile.ts";
import type { Bone } from "./state.ts";

const SPINNER_LINKS = 4;

export const GRADES = ["minor", "moderate", "major", "severe"] as const;
export type Grade = (typeof GRADES)[number];

/** A way to attach a tile: to the bone `on`, by the newcomer's end of `end` pips. */
export interface Link {
  on: string;
  end: number;
}

/** What a shatter or a Cascade sends back to the boneyard. */
export interface Removal {
  taken: string[];
  orphans: string[];
  /** The smallest groups that remain, the one that stays first. With more than one, the GM may pick. */
  smallest: string[][];
}

function neighbors(chain: readonly Bone[], bone: Bone): Bone[] {
  return chain.filter((other) => other.host === bone.id || other.id === bone.host);
}

/** The pips of each end of `bone` that can still take a link. A spinner has up to four. */
export function freeEnds(chain: readonly Bone[], bone: Bone): number[] {
  const linked = neighbors(chain, bone).map((other) => (other.id === bone.host ? bone.end : other.end));
  if (isSpinner(bone.tile)) return Array<number>(Math.max(0, SPINNER_LINKS - linked.length)).fill(highEnd(bone.tile));
  return ends(bone.tile).filter((pips) => !linked.includes(pips));
}

/** The ways to attach `tile` to `host`. A record that names no end means the first. */
export function linksTo(chain: readonly Bone[], host: Bone, tile: Tile): Link[] {
  const free = new Set(freeEnds(chain, host));
  const matching = [...free].filter((pips) => ends(tile).includes(pips));
  const wild = isSpinner(host.tile) && free.size && !matching.length;
  return (wild ? [...new Set(ends(tile))] : matching).map((end) => ({ on: host.id, end }));
}

export function linksFor(chain: readonly Bone[], tile: Tile): Link[] {
  return chain.flatMap((host) => linksTo(chain, host, tile));
}

/** The connected groups among `bones`, the one with the most recently played tile first. */
function groupsOf(bones: readonly Bone[]): string[][] {
  const groups = new Map<string | null, string[]>();
  for (const { id, host } of bones) {
    const group = groups.get(host) ?? [];
    group.push(id);
    groups.set(id, group);
  }
  return [...new Set([...groups.values()].reverse())];
}

/** Ruling: only the smallest group stays. Other chains on the table are not touched. */
function removal(chain: readonly Bone[], taken: string[], keep?: string): Removal | Refusal {
  const struck = groupsOf(chain).find((group) => taken.some((id) => group.includes(id))) ?? [];
  const groups = groupsOf(chain.filter(({ id }) => struck.includes(id) && !taken.includes(id)));
  const least = Math.min(...groups.map((group) => group.length));
  const smallest = groups.filter((group) => group.length === least);
  const kept = keep === undefined ? smallest[0] : smallest.find((group) => group.includes(keep));
  if (keep !== undefined && !kept) return refuse("DOMINOES.synergy.refusal.keep");
  return {
    taken,
    orphans: groups.filter((group) => group !== kept).flat(),
    smallest: smallest.toSorted((one, other) => Number(other === kept) - Number(one === kept)),
  };
}

export function shattering(chain: readonly Bone[], id: string, keep?: string): Removal | Refusal {
  const bone = chain.find((each) => each.id === id);
  if (!bone) return refuse("DOMINOES.synergy.refusal.gone");
  const linked = neighbors(chain, bone).map((other) => other.id);
  return removal(chain, linked.length === 1 ? [id, ...linked] : [id], keep);
}

export function cascading(chain: readonly Bone[], ids: readonly string[], keep?: string): Removal | Refusal {
  const bones = chain.filter(({ id }) => ids.includes(id));
  if (bones.length !== ids.length) return refuse("DOMINOES.synergy.refusal.gone");
  if (groupsOf(bones).length !== 1) return refuse("DOMINOES.synergy.refusal.apart");
  return removal(chain, [...ids], keep);
}

export function gradeOf(count: number): Grade {
  return GRADES[count - 1] ?? "severe";
}

export function afterRemoval(chain: readonly Bone[], { taken, orphans }: Removal): Bone[] {
  const gone = new Set<string | null>([...taken, ...orphans]);
  return chain.filter(({ id }) => !gone.has(id)).map((bone) => (gone.has(bone.host) ? { ...bone, host: null } : bone));
}
