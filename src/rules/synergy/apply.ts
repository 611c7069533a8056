import { isRefusal, refuse, type Refusal } from "../game.ts";
import { ends, pipTotal, without, type Tile } from "../tiles/tile.ts";
import { outcomeOf } from "./bags.ts";
import { afterRemoval, cascading, gradeOf, linksTo, shattering, type Removal } from "./chain.ts";
import type { SynergyEvent } from "./events.ts";
import { boneyard, emptyTable, HAND_SIZE, holdingOf, inBoneyard, lessTiles, splitHand, withHolding } from "./state.ts";
import type { Draw, Holding, Options, Score, Table } from "./state.ts";
import type { ClearReason, StepOf, SynergyStep } from "./steps.ts";

export interface Applied {
  table: Table;
  events: SynergyEvent[];
}

export function scoreOf(tile: Tile, synergy: number, modifier: number, options: Options): Score {
  const natural = pipTotal(tile);
  return { natural, synergy, total: natural + synergy + modifier, outcome: outcomeOf(tile, options) };
}

/** A draw comes before the hand, and disadvantage leaves only its lower tile. */
export function playable(holding: Holding): Tile[] {
  const [draw] = holding.draws;
  if (!draw) return splitHand(holding).hand;
  const least = Math.min(...draw.tiles.map(pipTotal));
  return draw.tiles.filter((tile) => draw.edge !== "disadvantage" || pipTotal(tile) === least);
}

function clear({ table, events }: Applied, reason: ClearReason): Applied {
  const count = table.chain.length;
  if (!count) return { table, events };
  const stakes = table.stakes + Number(reason === "limit");
  return { table: { ...table, chain: [], stakes }, events: [...events, { type: "cleared", reason, count, stakes }] };
}

function restock(applied: Applied): Applied {
  return boneyard(applied.table).length ? applied : clear(applied, "empty");
}

function takeUp(table: Table, { user, tile }: StepOf<"play">): { table: Table; draw?: Draw } | Refusal {
  if (!user) return inBoneyard(table, [tile]) ? { table } : refuse("DOMINOES.synergy.refusal.notInBoneyard");
  const holding = holdingOf(table, user);
  const [draw, ...draws] = holding.draws;
  // A record may play a refill before its time.
  if (!without(draw ? playable(holding) : holding.hand, tile)) {
    if (!draw) return refuse("DOMINOES.synergy.refusal.notHeld");
    return refuse(without(draw.tiles, tile) ? "DOMINOES.synergy.refusal.lower" : "DOMINOES.synergy.refusal.holding");
  }
  return { table: withHolding(table, { user, draws, hand: lessTiles(holding.hand, draw ? [] : [tile]) }), draw };
}

function play(before: Table, step: StepOf<"play">): Applied | Refusal {
  const { id, tile, on, modifier = 0, user = null } = step;
  const { chain, options } = before;
  const taken = takeUp(before, step);
  if (isRefusal(taken)) return taken;

  const host = chain.find((bone) => bone.id === on);
  const link = host && linksTo(chain, host, tile).find(({ end }) => end === (step.end ?? end));
  if (on !== undefined && !link) return refuse("DOMINOES.synergy.refusal.noEnd");

  const laid = !!link || !chain.length || options.manyChains;
  const bone = { id, tile, host: on ?? null, end: link?.end ?? ends(tile)[0], user };
  const table = laid ? { ...taken.table, chain: [...chain, bone] } : taken.table;
  const played: SynergyEvent = {
    type: "played",
    id,
    user,
    tile,
    modifier,
    laid,
    link: link ? { host: host.tile, end: link.end } : null,
    edge: taken.draw?.edge ?? "normal",
    passed: lessTiles(taken.draw?.tiles ?? [], [tile]),
    ...scoreOf(tile, link?.synergy ?? 0, modifier, options),
  };
  const applied = { table, events: [played] };
  return laid && table.chain.length >= (options.limit ?? Infinity) ? clear(applied, "limit") : restock(applied);
}

function removed(table: Table, removal: Removal): { table: Table; taken: Tile[]; orphans: Tile[] } {
  const tiles = (ids: string[]): Tile[] => ids.flatMap((id) => table.chain.find((bone) => bone.id === id)?.tile ?? []);
  return {
    table: { ...table, chain: afterRemoval(table.chain, removal) },
    taken: tiles(removal.taken),
    orphans: tiles(removal.orphans),
  };
}

function shatter(before: Table, { bone, keep, modifier = 0 }: StepOf<"shatter">): Applied | Refusal {
  if (!before.options.shatter) return refuse("DOMINOES.synergy.refusal.off");
  const removal = shattering(before.chain, bone, keep);
  if (isRefusal(removal)) return removal;
  const { table, taken, orphans } = removed(before, removal);
  const events = taken.slice(0, 1).map((tile): SynergyEvent => {
    return { type: "shattered", tile, modifier, taken, orphans, ...scoreOf(tile, 0, modifier, table.options) };
  });
  return { table, events };
}

function cascade(before: Table, { bones, keep }: StepOf<"cascade">): Applied | Refusal {
  if (!before.options.cascade) return refuse("DOMINOES.synergy.refusal.off");
  const removal = cascading(before.chain, bones, keep);
  if (isRefusal(removal)) return removal;
  const { table, taken, orphans } = removed(before, removal);
  return { table, events: [{ type: "cascaded", grade: gradeOf(taken.length), taken, orphans }] };
}

export function drawSize(edge: Draw["edge"]): number {
  return edge === "normal" ? 1 : 2;
}

function draw(table: Table, { user, tiles, edge, serial }: StepOf<"draw">): Applied | Refusal {
  const holding = holdingOf(table, user);
  if (holding.draws.length) return refuse("DOMINOES.synergy.refusal.holding");
  if (tiles.length !== drawSize(edge)) return refuse("DOMINOES.synergy.refusal.short");
  if (!inBoneyard(table, tiles)) return refuse("DOMINOES.synergy.refusal.notInBoneyard");
  const events: SynergyEvent[] = [{ type: "drew", user, tiles, edge }];
  return { table: withHolding(table, { ...holding, draws: [{ serial, tiles, edge }] }), events };
}

function deal(table: Table, { user, tiles }: StepOf<"deal">): Applied | Refusal {
  const holding = holdingOf(table, user);
  const hand = [...holding.hand, ...tiles];
  if (table.options.hands === "off") return refuse("DOMINOES.synergy.refusal.off");
  if (hand.length > HAND_SIZE) return refuse("DOMINOES.synergy.refusal.fullHand");
  if (!inBoneyard(table, tiles)) return refuse("DOMINOES.synergy.refusal.notInBoneyard");
  return restock({ table: withHolding(table, { ...holding, hand }), events: [] });
}

function configure(table: Table, options: Options): Table {
  if (options.bag !== table.options.bag) return { ...emptyTable(options), stakes: table.stakes };
  const kept = options.hands === "off" ? table.holdings.map((holding) => ({ ...holding, hand: [] })) : [];
  return kept.reduce(withHolding, { ...table, options });
}

/**
 * Hands back, after an undo, the tiles that were seen. Ruling: a tile that the undo has put back on the chain or in
 * a hand could not have been drawn, so that draw is void.
 */
export function addSeen(before: Table, holdings: readonly Holding[]): Table {
  let table = before;
  for (const { user, hand, draws } of holdings) {
    const held = holdingOf(table, user);
    const free = lessTiles(hand, lessTiles(hand, boneyard(table)));
    table = withHolding(table, { ...held, hand: [...held.hand, ...free] });
    for (const seen of draws) {
      const holding = holdingOf(table, user);
      if (inBoneyard(table, seen.tiles)) table = withHolding(table, { ...holding, draws: [...holding.draws, seen] });
    }
  }
  return table;
}

/** The rules of the game. Play and replay both come through here. */
export function applyStep(table: Table, step: SynergyStep): Applied | Refusal {
  switch (step.do) {
    case "play":
      return play(table, step);
    case "shatter":
      return shatter(table, step);
    case "cascade":
      return cascade(table, step);
    case "draw":
      return draw(table, step);
    case "deal":
      return deal(table, step);
    case "clear":
      return clear({ table, events: [] }, step.reason ?? "gm");
    case "return":
      return { table: withHolding(table, { ...holdingOf(table, step.user), [step.what]: [] }), events: [] };
    case "stakes":
      return { table: { ...table, stakes: step.stakes }, events: [] };
    case "options":
      return { table: configure(table, step.options), events: [] };
    case "seen":
      return { table: addSeen({ ...table, holdings: [] }, step.holdings), events: [] };
  }
}
