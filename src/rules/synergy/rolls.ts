import { require } from "../decision.ts";
import { isRefusal, type Refusal } from "../game.ts";
import { ends, without, type Tile } from "../tiles/tile.ts";
import { synergyOn } from "./bonus.ts";
import { afterRemoval, cascading, gradeOf, linksTo, shattering, type Removal } from "./chain.ts";
import type { RollEvent, SynergyEvent } from "./events.ts";
import type { RollMode } from "./privacy.ts";
import { carryOf, notePlay, takeSeat } from "./seats.ts";
import { concealRoll, isPrivate } from "./secrets.ts";
import { holdingOf, inBoneyard, MOST_LASTS, playable, setHolding, withoutTiles } from "./state.ts";
import type { Draw, Speaker, State } from "./state.ts";
import type { Signature, StepOf } from "./steps.ts";
import { scoreOf } from "./score.ts";

type RollStep = StepOf<"play" | "shatter">;

function rollerOf(step: RollStep): Signature & { modifier: number; label?: string; mode: RollMode } {
  const { modifier = 0, mode = "public", label, speaker, signature } = step;
  return { modifier, mode, label, speaker, ...signature };
}

/** Remembers a character's tile for the tracker. */
function noteLast(state: State, step: RollStep, tile: Tile): void {
  const { speaker } = step;
  const who = (each: Speaker): string | undefined => each.token ?? each.actor;
  if (!speaker || !who(speaker) || isPrivate(step)) return;
  const others = state.lasts.filter((last) => who(last.speaker) !== who(speaker));
  state.lasts = [...others, { speaker, tile }].slice(-MOST_LASTS);
}

/** Takes the tile from where it is, and gives the draw that it came from. */
function takeUp(state: State, { user, tile }: StepOf<"play">): Draw | undefined {
  if (!user) {
    require(inBoneyard(state, [tile]), "DOMINOES.synergy.refusal.notInBoneyard");
    return undefined;
  }
  const holding = holdingOf(state, user);
  const [draw, ...draws] = holding.draws;
  if (draw) {
    require(without(draw.tiles, tile), "DOMINOES.synergy.refusal.holding");
    require(without(playable(holding), tile), "DOMINOES.synergy.refusal.lower");
  } else {
    // A record may play a refill before its time.
    require(without(holding.hand, tile), "DOMINOES.synergy.refusal.notHeld");
  }
  setHolding(state, { user, draws, hand: withoutTiles(holding.hand, draw ? [] : [tile]) });
  return draw;
}

export function play(state: State, step: StepOf<"play">): RollEvent {
  const { id, tile, on, user = null } = step;
  const { chain, options } = state;
  const draw = takeUp(state, step);
  const host = chain.find((bone) => bone.id === on);
  const link = host && linksTo(chain, host, tile).find(({ end }) => end === (step.end ?? end));
  require(on === undefined || link, "DOMINOES.synergy.refusal.noEnd");

  const laid = !!link || !chain.length || options.manyChains;
  if (laid) state.chain = [...chain, { id, tile, host: on ?? null, end: link?.end ?? ends(tile)[0], user }];
  const roller = rollerOf(step);
  const score = scoreOf(tile, link ? synergyOn(host.tile, options) : 0, roller.modifier, options);
  const seat = user ? takeSeat(state, user) : undefined;
  const carry = seat ? carryOf(seat, step) : "no";
  if (seat) notePlay(state, seat, { id, tile, ...score, carry, mode: roller.mode });
  noteLast(state, step, tile);
  return concealRoll({
    type: "played",
    id,
    user,
    tile,
    laid,
    link: link ? { host: host.tile, end: link.end } : null,
    edge: draw?.edge ?? "normal",
    passed: withoutTiles(draw?.tiles ?? [], [tile]),
    carry: carry === "ready" || undefined,
    sheet: step.sheet,
    ...roller,
    ...score,
  });
}

function remove(state: State, removal: Removal | Refusal): { taken: Tile[]; orphans: Tile[] } {
  if (isRefusal(removal)) throw removal;
  const { chain } = state;
  const tiles = (ids: string[]): Tile[] => ids.flatMap((id) => chain.find((bone) => bone.id === id)?.tile ?? []);
  state.chain = afterRemoval(chain, removal);
  return { taken: tiles(removal.taken), orphans: tiles(removal.orphans) };
}

export function shatter(state: State, step: StepOf<"shatter">): SynergyEvent {
  require(state.options.shatter, "DOMINOES.synergy.refusal.off");
  const removed = remove(state, shattering(state.chain, step.bone, step.keep));
  const [tile] = removed.taken;
  require(tile, "DOMINOES.synergy.refusal.gone");
  noteLast(state, step, tile);
  const roller = rollerOf(step);
  const score = scoreOf(tile, 0, roller.modifier, state.options);
  return concealRoll({ type: "shattered", tile, ...removed, ...roller, ...score });
}

export function cascade(state: State, { bones, keep, text }: StepOf<"cascade">): SynergyEvent {
  require(state.options.cascade, "DOMINOES.synergy.refusal.off");
  const removed = remove(state, cascading(state.chain, bones, keep));
  return { type: "cascaded", grade: gradeOf(removed.taken.length), ...removed, text };
}
