import { seatOf, type SynergyTable } from "../../foundry/synergy/table.ts";
import { t } from "../../foundry/text.ts";
import { freeEnds, linksFor, type Link } from "../../rules/synergy/chain.ts";
import { prospect } from "../../rules/synergy/layout.ts";
import { ahead, boundsOf, boxOf, gap, portsOf, squareAt } from "../../rules/synergy/spots.ts";
import type { Bone, Spot } from "../../rules/synergy/state.ts";
import type { View } from "../../rules/synergy/view.ts";
import { ends, isSpinner, pipTotal, turned, type Tile } from "../../rules/tiles/tile.ts";
import { TOOLS, type Choices } from "./choices.ts";

/** Room round the chain for the lit ends, in half squares. */
const MARGIN = 3;

/** Tiles are never rotated, so that numerals stay upright: one that points left or up is written the other way round. */
function lying(tile: Tile, [x, y, turn]: Spot): object {
  return { x, y, face: turn > 1 ? turned(tile) : tile, upright: turn % 2 === 1 };
}

/** The mark of a user on their tiles and their hand. */
export function tagOf(table: SynergyTable, user: string): { name: string; initials: string; color: string } {
  const { name } = seatOf(table, user);
  const words = name.split(/\s+/).slice(0, 2);
  const color = game.users.get(user)?.color.css ?? "#888";
  return { name, initials: words.map(([first = ""]) => first).join(""), color };
}

/** A wild spinner takes either end: the one that its player has turned to the front. */
export function offeredLinks({ chain }: View, tile: Tile): Link[] {
  const links = linksFor(chain, tile);
  const isWild = (link: Link): boolean =>
    chain.some(({ id, tile: host }) => id === link.on && isSpinner(host) && !ends(host).includes(link.end));
  return links.filter((link) => !isWild(link) || link.end === ends(tile)[0]);
}

function litEnd({ chain, spots }: View, tile: Tile, { on, end }: Link): object {
  const at = chain.findIndex(({ id }) => id === on);
  const [host, hostSpot] = [chain[at], spots[at]];
  if (!host || !hostSpot) return {};
  const spot = prospect({ id: "", tile, host: on, end, user: null }, chain, spots);
  const ports = portsOf(host, hostSpot, end);
  const crowding = (port: Spot): number => spots.filter((other) => gap(squareAt(port), boxOf(other)) < 0).length;
  const joining = spot && (isSpinner(tile) ? spot : ahead(spot, spot[2], ends(tile)[0] === end ? -1 : 1));
  const [x, y] = joining ?? ports.sort((one, other) => crowding(one) - crowding(other))[0] ?? hostSpot;
  return { x, y, host: host.tile, ghost: spot && lying(tile, spot) };
}

/** A dot where two tiles meet, or a thread between two that had no room to. */
function joint({ chain, spots }: View, { host }: Bone, spot: Spot): object | undefined {
  const other = spots[chain.findIndex(({ id }) => id === host)];
  if (!other) return undefined;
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

export function boardContext(table: SynergyTable, choices: Choices): object {
  const { view } = table;
  const { chain, spots, options } = view;
  const tile = choices.tile(table);
  const total = choices.totals(table);
  const [left, top, right, bottom] = boundsOf(spots.length ? spots.map(boxOf) : [[0, 0, 0, 0]]);
  const tools = TOOLS.filter((tool) => tool === "roll" || options[tool]);
  const selectable = view.gm && !tile && tools.length > 1;

  const bones = chain.map((bone, at) => {
    const spot = spots[at] ?? [0, 0, 0];
    const tag = tagOf(table, bone.user ?? "");
    const free = [...new Set(freeEnds(chain, bone))].join(", ");
    const said = { tile: bone.tile, name: tag.name, free };
    return {
      ...lying(bone.tile, spot),
      id: bone.id,
      tag,
      label: t(free ? "DOMINOES.synergy.board.open" : "DOMINOES.synergy.board.closed", said),
      joint: joint(view, bone, spot),
      newest: at === chain.length - 1,
      selected: choices.selected.includes(bone.id),
    };
  });
  const links = tile ? offeredLinks(view, tile).reverse() : [];
  const lit = links
    .sort((one, other) => other.synergy - one.synergy)
    .map((link) => tile && { ...link, ...litEnd(view, tile, link), total: total(pipTotal(tile) + link.synergy) });

  return {
    frame: { x: (left + right) / 2, y: (top + bottom) / 2, w: right - left + MARGIN * 2, h: bottom - top + MARGIN * 2 },
    bones,
    lit,
    selectable,
    gm: view.gm,
    tools: tools.map((id) => ({ id, label: `DOMINOES.synergy.tools.${id}`, on: id === choices.tool })),
    first: tile && !chain.length && { tile, total: total(pipTotal(tile)) },
    blocked: view.gm && view.blocked,
  };
}
