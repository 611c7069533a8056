import { shownName } from "../../../foundry/names.ts";
import { carried, carryObstacle } from "../documents/dnd5e.ts";
import { nameOnScreen, partysCombatant, speakerFor } from "../documents/speakers.ts";
import { mustWait, playersPresent, seatOf, type RunningEvening } from "../documents/evening.ts";
import { rounded } from "../documents/words.ts";
import { isRefusal } from "../../../rules/game.ts";
import { gradeOf, linksFor } from "../../../rules/synergy/chain.ts";
import { pipTotal, upright, type Tile } from "../../../rules/tiles/tile.ts";
import { offeredLinks, tagOf } from "./board.ts";
import type { Choices } from "./choices.ts";

export function statusContext({ view, canUndo, undoLabel }: RunningEvening): object {
  const { options, chain, boneyard, stakes, gm } = view;
  const current = partysCombatant();
  const turn = current && { name: shownName(current), mine: current.isOwner && !game.user.isGM };
  return { gm, boneyard, stakes, options, canUndo, undoLabel, turn, paused: mustWait(), length: chain.length };
}

/** Tiles to pick from, each with the most Synergy that it can score. Of two alike, only the first shows as picked. */
function pickable({ view }: RunningEvening, tiles: Tile[], playable: Tile[], picked?: Tile): object[] {
  const at = tiles.findIndex((tile) => picked && upright(tile) === upright(picked));
  return tiles.map((tile, index) => ({
    tile: index === at ? picked : tile,
    picked: index === at,
    allowed: playable.includes(tile),
    synergy: Math.max(0, ...linksFor(view.chain, tile).map((link) => link.synergy)),
  }));
}

export function partyContext(evening: RunningEvening, choices: Choices): object {
  const { seats, options, gm } = evening.view;
  const players = playersPresent();
  const holding = seats.filter(({ playable }) => playable.length).map(({ user }) => user);
  const rows = [...new Set([...holding, ...players])].map((user) => {
    const { hand, refills, draws, last } = seatOf(evening, user);
    const own = user === game.user.id;
    const acting = user === choices.user;
    const free = (gm || own) && !draws.length;
    return {
      ...tagOf(evening, user),
      user,
      own,
      acting,
      refills,
      last: last && { ...last, total: rounded(last.total) },
      player: players.includes(user),
      here: game.users.get(user)?.active,
      hand: pickable(evening, hand, free ? hand : [], free && acting ? choices.tile(evening) : undefined),
      drawn: draws.flatMap((draw) => draw.tiles),
    };
  });
  rows.sort((one, other) => Number(other.own) - Number(one.own) || one.name.localeCompare(other.name));
  return { rows, gm, deals: gm && options.hands !== "off" };
}

/** The typed values are left out, so that typing does not redraw the fields. */
export function bonusContext(evening: RunningEvening, choices: Choices): object {
  const { tool, user, rollTable, memory } = choices;
  if (tool === "cascade") return { tool, rollTable, tables: game.tables.map(({ id, name }) => ({ id, name })) };
  return { user, named: memory.named, mayCarry: choices.mayCarry(evening), carry: choices.roller(evening).carry };
}

function rollControls(evening: RunningEvening, choices: Choices): object {
  const { chain, options } = evening.view;
  const { hand, draws, playable, last } = seatOf(evening, choices.user);
  const [draw] = draws;
  const tile = choices.tile(evening);
  if (!tile) {
    const own = choices.user === game.user.id;
    const waiting = own && carried(evening, choices.user);
    const obstacle = waiting && carryObstacle();
    return {
      inHand: hand.length,
      waiting,
      obstacle: obstacle && evening.explain(obstacle),
      offer: choices.mayCarry(evening) && last?.carry === "no" && last,
    };
  }
  const links = offeredLinks(evening.view, tile).length;
  return {
    links,
    draw,
    options,
    held: pickable(evening, draw?.tiles ?? [tile], playable, tile),
    either: draw && playable.length > 1,
    first: !chain.length,
    total: choices.totals(evening)(pipTotal(tile)),
    turnable: linksFor(chain, tile).length > links,
  };
}

function removalControls(evening: RunningEvening, choices: Choices): object {
  const removal = choices.removal(evening);
  if (!removal) return {};
  if (isRefusal(removal)) return { fault: evening.explain(removal) };
  const bone = evening.view.chain.find(({ id }) => id === removal.taken[0]);
  return { removal, grade: gradeOf(removal.taken.length), total: bone && choices.totals(evening)(pipTotal(bone.tile)) };
}

export function controlsContext(evening: RunningEvening, choices: Choices): object {
  const { user, tool } = choices;
  const modifier = tool === "cascade" ? 0 : choices.modifier(evening);
  return {
    user,
    tool,
    name: nameOnScreen(speakerFor(user), user),
    privately: choices.roller(evening).mode !== "public",
    standingIn: user !== game.user.id && seatOf(evening, user).name,
    ...(isRefusal(modifier) ? { fault: evening.explain(modifier) } : { modifier: modifier && rounded(modifier) }),
    ...(tool === "roll" ? rollControls : removalControls)(evening, choices),
  };
}
