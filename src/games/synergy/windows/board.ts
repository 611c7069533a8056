import { seatOf, type RunningEvening } from "../documents/evening.ts";
import { freeEnds, linksFor, type Link } from "../../../rules/synergy/chain.ts";
import { prospect } from "../../../rules/synergy/layout.ts";
import { ahead, boundsOf, boxOf, gap, squareAt } from "../../../rules/synergy/spots.ts";
import type { Spot } from "../../../rules/synergy/state.ts";
import type { View } from "../../../rules/synergy/view.ts";
import { ends, isSpinner, pipTotal, turned, type Tile } from "../../../rules/tiles/tile.ts";
import type { Choices } from "./choices.ts";

/** Tiles are never rotated, so that numerals stay upright: one that points left or up is written the other way round. */
function lying(tile: Tile, [x, y, turn]: Spot): object {
  return { x, y, face: turn > 1 ? turned(tile) : tile, upright: turn % 2 };
}

/** The mark of a user on their tiles and their hand. */
export function tagOf(evening: RunningEvening, user: string): { name: string; initials: string; color?: string } {
  const { name } = seatOf(evening, user);
  const words = name.split(/\s+/).slice(0, 2);
  return { name, initials: words.map(([first = ""]) => first).join(""), color: game.users.get(user)?.color.css };
}

/** A wild spinner takes either end: the one that its player has turned to the front. */
export function offeredLinks({ chain }: View, tile: Tile): Link[] {
  const isWild = ({ on, end }: Link): boolean => chain.some((host) => host.id === on && !ends(host.tile).includes(end));
  return linksFor(chain, tile).filter((link) => !isWild(link) || link.end === ends(tile)[0]);
}

/** The middle of a tile's end of `pips`, or of the whole of a spinner. */
function endOf(tile: Tile, spot: Spot, pips: number): Spot {
  return isSpinner(tile) ? spot : ahead(spot, spot[2], ends(tile)[0] === pips ? -1 : 1);
}

/** A light goes where the tile would join. Where there is no room, or another light is, it goes on the host's own end. */
function litEnds(evening: RunningEvening, choices: Choices, tile: Tile): object[] {
  const { chain, spots } = evening.view;
  const total = choices.totals(evening);
  const links = offeredLinks(evening.view, tile).reverse();
  const lights: Spot[] = [];
  return links
    .sort((one, other) => other.synergy - one.synergy)
    .map((link) => {
      const { on, end, synergy } = link;
      const at = chain.findIndex(({ id }) => id === on);
      const host = chain[at]?.tile ?? tile;
      const spot = prospect({ id: "", tile, host: on, end, user: null }, chain, spots);
      const joining = spot && endOf(tile, spot, end);
      const free = joining && lights.every((other) => gap(squareAt(joining), squareAt(other)) >= 0);
      const [x, y] = free ? joining : endOf(host, spots[at] ?? [0, 0, 0], end);
      lights.push([x, y, 0]);
      return { ...link, x, y, host, ghost: spot && lying(tile, spot), total: total(pipTotal(tile) + synergy) };
    });
}

/** A dot where two tiles meet, or a thread between two that had no room to. */
function joint(spot: Spot, other: Spot): object {
  const [one, two] = [boxOf(spot), boxOf(other)];
  if (gap(one, two) > 0) {
    const [across, down] = [other[0] - spot[0], other[1] - spot[1]];
    const [x, y] = [spot[0] + across / 2, spot[1] + down / 2];
    return { x, y, length: Math.hypot(across, down), angle: Math.atan2(down, across) };
  }
  const middle = (low: 0 | 1, high: 2 | 3): number =>
    (Math.max(one[low], two[low]) + Math.min(one[high], two[high])) / 2;
  return { x: middle(0, 2), y: middle(1, 3) };
}

export function boardContext(evening: RunningEvening, choices: Choices): object {
  const { chain, spots, options, gm, blocked } = evening.view;
  const tile = choices.tile(evening);
  const bones = chain.map((bone, at) => {
    const spot = spots[at] ?? [0, 0, 0];
    const host = spots[chain.findIndex(({ id }) => id === bone.host)];
    return {
      ...bone,
      ...lying(bone.tile, spot),
      ...tagOf(evening, bone.user ?? ""),
      free: [...new Set(freeEnds(chain, bone))].join(", "),
      joint: host && joint(spot, host),
      selected: choices.selected.includes(bone.id),
    };
  });
  return {
    bones,
    gm,
    options,
    blocked,
    tile,
    tool: choices.tool,
    bounds: spots.length ? boundsOf(spots.map(boxOf)) : [0, 0, 0, 0],
    lit: tile && litEnds(evening, choices, tile),
    total: tile && choices.totals(evening)(pipTotal(tile)),
  };
}
