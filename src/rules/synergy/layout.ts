import { seeded, type Random } from "../random.ts";
import { isSpinner } from "../tiles/tile.ts";
import { freeEnds } from "./chain.ts";
import { ahead, boundsOf, boxOf, gap, portsOf, slid, spotsAt, squareAt, type Box, type Port } from "./spots.ts";
import type { Bone, Spot } from "./state.ts";

interface Laid {
  bone: Bone;
  spot: Spot;
  box: Box;
}

/** A way to lay a tile. `odd` is 0 for straight on, 1 for a corner, and more for what a tidy player would avoid. */
interface Placement extends Laid {
  odd: number;
}

/** The shape that the chain tries to keep to, which is that of the tray. */
const WIDE = 1.9;
/** What it costs to shut a free end in, beside a half square of height. */
const SHUT_IN = 100;
const UNTIDY = 30;
/** The most tiles that are moved to make room for one, and how hard one arm and the whole chain are tried. */
const MOST_MOVED = 40;
const TRIES = { arm: 3, chain: 30 };
const STEPS_A_TILE = 12;

function laidAt(bone: Bone, spot: Spot): Laid {
  return { bone, spot, box: boxOf(spot) };
}

/** How odd it looks when `bone` joins `host` at a side. */
function cornerCost(bone: Bone, host: Bone): number {
  if (isSpinner(host.tile)) return 0;
  return isSpinner(bone.tile) ? UNTIDY : 1;
}

/** Ways for `bone` to touch its host and keep `room` from every other tile. `blame` gains the tiles that rule out more. */
function placements(bone: Bone, layout: readonly Laid[], room: number, blame?: Set<Bone>): Placement[] {
  const host = layout.find((other) => other.bone.id === bone.host);
  if (!host) return [];
  blame?.add(host.bone);
  const ports = portsOf(host.bone, host.spot, bone.end);
  const onSpinner = isSpinner(host.bone.tile);
  const corner = cornerCost(bone, host.bone);
  const offCenter = onSpinner ? ports.slice(0, 2).flatMap((port) => [slid(port, 1), slid(port, -1)]) : [];
  const near = layout.filter((other) => other !== host && gap(host.box, other.box) < 5);
  return [...ports, ...offCenter]
    .flatMap((port, side) =>
      spotsAt(port, bone, host.spot).map((spot, bent) => {
        const squeezed = bent > 0 || side >= ports.length;
        const odd = (side > 0 ? corner : 0) + (squeezed ? UNTIDY * 8 : 0);
        return { bone, spot, box: boxOf(spot), odd };
      }),
    )
    .filter(({ box }) => {
      if (gap(box, host.box)) return false;
      const blocker = near.find((other) => gap(box, other.box) < room);
      if (blocker) blame?.add(blocker.bone);
      return !blocker;
    });
}

/** The strip that an arm growing straight on from `port` would cover. */
function lane(port: Port): Box {
  return boundsOf([squareAt(port), squareAt(ahead(port, port[2], 1000))]);
}

/** For each free end of `of`, the lanes by which it can still grow out into the open. */
function exits(of: Laid, layout: readonly Laid[], bones: readonly Bone[]): Box[][] {
  const clear = (box: Box): boolean => layout.every((other) => other === of || gap(box, other.box) > 0);
  const lanes = (pips: number): Box[] => portsOf(of.bone, of.spot, pips).map(lane).filter(clear);
  const free = freeEnds(bones, of.bone);
  return isSpinner(of.bone.tile) ? free.map((pips, at) => lanes(pips).slice(at, at + 1)) : free.map(lanes);
}

/** The way to add `bone` that keeps the most ends open and the chain compact. */
function best(bone: Bone, layout: readonly Laid[]): Laid | undefined {
  const bones = [...layout.map((laid) => laid.bone), bone];
  const open = layout.flatMap((laid) => exits(laid, layout, bones));
  const bounds = boundsOf(layout.map(({ box }) => box));
  const costs = placements(bone, layout, 1).map((laid) => {
    const cut = open.filter((lanes) => lanes.length && lanes.every((box) => gap(box, laid.box) <= 0));
    const own = exits(laid, layout, bones).filter((lanes) => !lanes.length);
    const [left, top, right, bottom] = boundsOf([laid.box, bounds]);
    const size = Math.max((right - left) / WIDE, bottom - top, 12);
    return { laid, cost: (cut.length + own.length) * SHUT_IN + size + laid.odd / 2 };
  });
  return costs.sort((one, other) => one.cost - other.cost)[0]?.laid;
}

/** The nearest place with elbow room: for a new chain, or for a tile that cannot be made to touch its host. */
function apart(bone: Bone, layout: readonly Laid[]): Laid {
  const from = layout.find((other) => other.bone.id === bone.host)?.spot ?? [0, 0, 0];
  const room = bone.host ? 3 : 5;
  for (let distance = 0; ; distance++) {
    for (let along = -distance; along <= distance; along += 2) {
      for (const way of [1, 3, 0, 2]) {
        const [x, y] = ahead(ahead(from, way, distance), way + 1, along);
        const laid = laidAt(bone, [x, y, Number(isSpinner(bone.tile))]);
        if (layout.every((other) => gap(laid.box, other.box) >= room)) return laid;
      }
    }
  }
}

/** Lays `bones` one by one. From a dead end it steps back to the latest tile that is to blame, for a while. */
function search(
  bones: Bone[],
  fixed: Laid[],
  room: number,
  cost: (placement: Placement) => number,
): Laid[] | undefined {
  const layout = [...fixed];
  let steps = bones.length * STEPS_A_TILE;
  const blameFrom = (at: number): Set<Bone> | undefined => {
    const bone = bones[at];
    if (!bone) return undefined;
    const blame = new Set<Bone>();
    if (steps-- < 0) return blame;
    const ranked = placements(bone, layout, room, blame).map((laid) => ({ laid, cost: cost(laid) }));
    for (const { laid } of ranked.sort((one, other) => one.cost - other.cost)) {
      layout.push(laid);
      const later = blameFrom(at + 1);
      if (!later) return undefined;
      layout.pop();
      if (!later.delete(bone)) return later;
      for (const each of later) blame.add(each);
    }
    return blame;
  };
  return blameFrom(0) ? undefined : layout;
}

/** Lifts ever more of the arm that leads to `bone`, until it can be laid again with `bone` on it. */
function makeRoom(bone: Bone, layout: readonly Laid[], room: number, random: Random): Laid[] | undefined {
  const bones = [...layout.map((laid) => laid.bone), bone];
  const hostOf = (of: Bone): Bone | undefined => bones.find(({ id }) => id === of.host);
  const was = new Map(layout.map((laid) => [laid.bone, laid.spot.join()]));
  for (let root = hostOf(bone); root; root = hostOf(root)) {
    const arm = [root];
    for (const host of arm) arm.push(...bones.filter((each) => each.host === host.id));
    if (arm.length > MOST_MOVED) break;
    const [x, y] = layout.find((laid) => laid.bone === root)?.spot ?? [0, 0];
    const lifted = root.host ? arm : arm.slice(1);
    const fixed = layout.filter((laid) => !lifted.includes(laid.bone));
    for (let attempt = 0; attempt < (root.host ? TRIES.arm : TRIES.chain); attempt++) {
      // Early attempts stay close to the old arrangement; all lean outward, where the room is.
      const laid = search(lifted, fixed, room, ({ bone: each, spot, odd }) => {
        const moved = was.get(each) === spot.join() ? 0 : 8 / (attempt + 1);
        return moved + Math.sqrt(odd) / 4 - Math.hypot(spot[0] - x, spot[1] - y) + random() * Math.min(attempt, 6);
      });
      if (laid) return laid;
    }
  }
  return undefined;
}

function add(layout: readonly Laid[], bone: Bone): Laid[] {
  const laid = bone.host ? best(bone, layout) : apart(bone, layout);
  if (laid) return [...layout, laid];
  const random = seeded(layout.length);
  return makeRoom(bone, layout, 1, random) ?? makeRoom(bone, layout, 0, random) ?? [...layout, apart(bone, layout)];
}

/**
 * Where each tile of `chain` lies. Tiles keep the spots that they had `before`, unless a newcomer has no room.
 * Spinners can branch faster than a flat table has room for; a tile that still cannot touch its host lies apart.
 */
export function arrange(chain: readonly Bone[], before: { chain: readonly Bone[]; spots: readonly Spot[] }): Spot[] {
  const known = new Map(before.chain.map(({ id }, at) => [id, before.spots[at]]));
  const kept = chain.flatMap((bone) => {
    const spot = known.get(bone.id);
    return spot ? [laidAt(bone, spot)] : [];
  });
  const layout = chain.filter(({ id }) => !known.get(id)).reduce(add, kept);
  return layout.sort((one, other) => chain.indexOf(one.bone) - chain.indexOf(other.bone)).map(({ spot }) => spot);
}

/** Where a newcomer would lie as things stand, or nothing if other tiles would have to move. */
export function previewSpot(bone: Bone, chain: readonly Bone[], spots: readonly Spot[]): Spot | undefined {
  const layout = chain.flatMap((each, at) => (spots[at] ? [laidAt(each, spots[at])] : []));
  return best(bone, layout)?.spot;
}
