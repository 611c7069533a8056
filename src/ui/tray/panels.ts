import { shownName } from "../../foundry/names.ts";
import { carried } from "../../foundry/synergy/dnd5e.ts";
import { rollMode } from "../../foundry/synergy/roll-modes.ts";
import { nameOnScreen, speakerFor } from "../../foundry/synergy/speakers.ts";
import { playersPresent, seatOf, type SynergyTable } from "../../foundry/synergy/table.ts";
import { t } from "../../foundry/text.ts";
import { isRefusal } from "../../rules/game.ts";
import { gradeOf, linksFor } from "../../rules/synergy/chain.ts";
import type { SeatView } from "../../rules/synergy/view.ts";
import { pipTotal, upright, type Tile } from "../../rules/tiles/tile.ts";
import { signed } from "../shared/markup.ts";
import { offeredLinks, tagOf } from "./board.ts";
import type { Choices } from "./choices.ts";

export function statusContext(table: SynergyTable): object {
  const { options, chain, boneyard, stakes, gm } = table.view;
  const current = game.combat?.started ? game.combat.combatant : undefined;
  return {
    gm,
    boneyard,
    stakes,
    bag: `DOMINOES.synergy.bags.${options.bag}.name`,
    length: chain.length,
    limit: options.limit,
    turn: current && shownName(current),
    mine: current?.isOwner && !game.user.isGM,
    canUndo: table.canUndo,
  };
}

/** Tiles to pick from. Of two alike, only the first shows as picked. */
function pickable(tiles: Tile[], { user, playable }: SeatView, allowed: boolean, picked?: Tile): object[] {
  const at = tiles.findIndex((tile) => picked && upright(tile) === upright(picked));
  return tiles.map((tile, index) => ({
    user,
    tile: index === at ? picked : tile,
    picked: index === at,
    allowed: allowed && playable.includes(tile),
  }));
}

export function partyContext(table: SynergyTable, choices: Choices): object {
  const { seats, options, gm } = table.view;
  const hands = options.hands !== "off";
  const busy = seats.filter(({ hand, draws, user }) => hand.length || draws.length || game.users.get(user)?.active);
  const users = new Set([...busy.map(({ user }) => user), ...playersPresent()]);
  const rows = [...users].map((user) => {
    const seat = seatOf(table, user);
    const { hand, draws, last } = seat;
    const picked = user === choices.user && !draws.length ? choices.tile(table) : undefined;
    return {
      ...tagOf(table, user),
      user,
      away: !game.users.get(user)?.active,
      hand: pickable(hand, seat, (gm || user === game.user.id) && !draws.length, picked),
      drawn: draws.flatMap((draw) => draw.tiles),
      last,
      mark: last && last.outcome !== "normal" && `DOMINOES.synergy.outcome.${last.outcome}`,
      takeOver: gm && draws.length > 0 && user !== choices.user,
      giveBack: gm && hand.length + draws.length > 0,
      deal: gm && hands && !hand.length,
    };
  });
  const rank = ({ user }: { user: string }): number => Number(user !== game.user.id);
  rows.sort((one, other) => rank(one) - rank(other) || one.name.localeCompare(other.name));
  return { rows, hands, deal: gm && hands };
}

/** The typed values are left out, so that typing does not redraw the fields. */
export function bonusContext(table: SynergyTable, choices: Choices): object {
  const { named } = choices.memory;
  const { tool, user, rollTable } = choices;
  const tables = game.tables.map(({ id, name }) => ({ id, name, selected: id === rollTable }));
  if (tool === "cascade") return { cascade: true, tables };
  return { user, named, mayCarry: choices.mayCarry(table), carry: choices.bonus(table).carry };
}

function rollControls(table: SynergyTable, choices: Choices): object {
  const { view } = table;
  const seat = seatOf(table, choices.user);
  const [draw] = seat.draws;
  const tile = choices.tile(table);
  if (!tile) {
    const own = choices.user === game.user.id;
    const waiting = own ? carried(table, choices.user) : undefined;
    const sample = own && rollMode() !== "public";
    const prompt = sample ? "sample" : seat.hand.length ? "drawOrHand" : "draw";
    const offer = choices.mayCarry(table) && seat.last?.carry === "no" && seat.last;
    return { draw: true, sample, waiting, offer, prompt: t(`DOMINOES.synergy.prompt.${prompt}`) };
  }
  const links = offeredLinks(view, tile).length;
  const two = seat.playable.length > 1 && draw;
  const prompt = !view.chain.length ? "first" : links ? "choose" : "noMatch";
  const unattached = !view.chain.length ? "first" : view.options.manyChains ? "another" : "loose";
  return {
    held: pickable(draw?.tiles ?? [tile], seat, true, tile),
    prompt: `${two ? t("DOMINOES.synergy.prompt.either") : ""} ${t(`DOMINOES.synergy.prompt.${prompt}`)}`,
    loose: t(`DOMINOES.synergy.place.${unattached}`, { total: choices.totals(table)(pipTotal(tile)) }),
    only: !links,
    turnable: linksFor(view.chain, tile).length > links,
    cancel: !draw || choices.user !== game.user.id,
  };
}

function removalControls(table: SynergyTable, choices: Choices): object {
  const { tool } = choices;
  const removal = choices.removal(table);
  if (!removal) return { prompt: t(`DOMINOES.synergy.prompt.${tool}`) };
  if (isRefusal(removal)) return { prompt: table.explain(removal) };
  const { taken, orphans, smallest } = removal;
  const bone = table.view.chain.find(({ id }) => id === taken[0]);
  const total = choices.totals(table)(bone ? pipTotal(bone.tile) : 0);
  return {
    prompt: t("DOMINOES.synergy.prompt.takes", { taken: taken.length, orphans: orphans.length }),
    confirm: t(`DOMINOES.synergy.confirm.${tool}`, {
      total,
      grade: t(`DOMINOES.synergy.grade.${gradeOf(taken.length)}`),
    }),
    tied: smallest.length > 1,
  };
}

export function controlsContext(table: SynergyTable, choices: Choices): object {
  const { user, tool } = choices;
  const modifier = tool === "cascade" ? 0 : choices.modifier(table);
  return {
    ...(tool === "roll" ? rollControls(table, choices) : removalControls(table, choices)),
    name: tool !== "cascade" && nameOnScreen(speakerFor(user), user),
    modifier: modifier && !isRefusal(modifier) && signed(modifier),
    fault: isRefusal(modifier) && table.explain(modifier),
    standingIn: user !== game.user.id && seatOf(table, user).name,
  };
}
