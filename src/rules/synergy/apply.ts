import { require } from "../decision.ts";
import { answerCall, endCall, excuse, startCall } from "./call-steps.ts";
import type { SynergyEvent } from "./events.ts";
import { arrange } from "./layout.ts";
import { cascade, play, shatter } from "./rolls.ts";
import { forgetReturned, forgetTotals, keepSeat, setCarry, takeSeat } from "./seats.ts";
import { boneyard, drawSize, HAND_SIZE, holdingOf, inBoneyard, setHolding, sharedTiles } from "./state.ts";
import type { Bone, Holding, Options, Spot, State, TilePlaces } from "./state.ts";
import type { ClearReason, StepOf, SynergyStep } from "./steps.ts";

/** No command takes more than one of these, so the count never runs ahead of the commands. */
const COUNTED = new Set<SynergyStep["do"]>([
  "draw",
  "play",
  "carry",
  "shatter",
  "cascade",
  "dealt",
  "stakes",
  "options",
  "call",
]);

function clear(state: State, reason: ClearReason): SynergyEvent[] {
  const count = state.chain.length;
  if (!count) return [];
  if (reason === "limit") state.stakes++;
  state.chain = [];
  return [{ type: "cleared", reason, count, stakes: state.stakes }];
}

function restock(state: State): SynergyEvent[] {
  return boneyard(state).length ? [] : clear(state, "empty");
}

function playAndClear(state: State, step: StepOf<"play">): SynergyEvent[] {
  const before = state.chain.length;
  const played = play(state, step);
  const { length } = state.chain;
  const reachesLimit = length > before && length >= (state.options.limit ?? Infinity);
  return [played, ...(reachesLimit ? clear(state, "limit") : restock(state))];
}

function draw(state: State, { user, tiles, edge, serial }: StepOf<"draw">): SynergyEvent[] {
  const holding = holdingOf(state, user);
  require(!holding.draws.length, "DOMINOES.synergy.refusal.holding");
  require(tiles.length === drawSize(edge), "DOMINOES.synergy.refusal.short");
  require(inBoneyard(state, tiles), "DOMINOES.synergy.refusal.notInBoneyard");
  setHolding(state, { ...holding, draws: [{ serial, tiles, edge }] });
  return [{ type: "drew", user, tiles, edge }];
}

function deal(state: State, { user, tiles }: StepOf<"deal">): SynergyEvent[] {
  const holding = holdingOf(state, user);
  const hand = [...holding.hand, ...tiles];
  require(state.options.hands !== "off", "DOMINOES.synergy.refusal.off");
  require(hand.length <= HAND_SIZE, "DOMINOES.synergy.refusal.fullHand");
  require(inBoneyard(state, tiles), "DOMINOES.synergy.refusal.notInBoneyard");
  setHolding(state, { ...holding, hand });
  return restock(state);
}

function giveBack(state: State, { user, what }: StepOf<"return">): void {
  setHolding(state, { ...holdingOf(state, user), [what]: [] });
  // A click on a tile that has gone back must not play the next one.
  if (what === "draws") takeSeat(state, user).plays++;
}

function configure(state: State, options: Options): void {
  if (options.bag !== state.options.bag) {
    Object.assign(state, { chain: [], holdings: [], lasts: [] } satisfies Partial<State>);
    for (const seat of state.seats) Object.assign(seat, { last: null, waiting: null });
  } else if (options.hands === "off") {
    for (const holding of state.holdings) setHolding(state, { ...holding, hand: [] });
  }
  state.options = options;
}

/**
 * Hands back, after an undo, the tiles that were seen. Ruling: a tile that the undo has put back on the chain or in
 * a hand could not have been drawn, so that draw is void.
 */
export function addSeen(places: TilePlaces, holdings: readonly Holding[]): void {
  for (const { user, hand, draws } of holdings) {
    const held = holdingOf(places, user);
    setHolding(places, { ...held, hand: [...held.hand, ...sharedTiles(hand, boneyard(places))] });
    for (const seen of draws) {
      const holding = holdingOf(places, user);
      if (inBoneyard(places, seen.tiles)) setHolding(places, { ...holding, draws: [...holding.draws, seen] });
    }
  }
}

function keepSeen(state: State, { holdings, seats = [], serial = state.serial }: StepOf<"seen">): void {
  state.holdings = [];
  addSeen(state, holdings);
  for (const kept of seats) keepSeat(state, kept);
  state.serial = serial;
}

function change(state: State, step: SynergyStep): SynergyEvent[] {
  switch (step.do) {
    case "play":
      return playAndClear(state, step);
    case "shatter":
      return [shatter(state, step)];
    case "cascade":
      return [cascade(state, step)];
    case "draw":
      return draw(state, step);
    case "deal":
      return deal(state, step);
    case "dealt":
      state.deals++;
      return [{ type: "dealt", users: step.users }];
    case "clear":
      return clear(state, step.reason ?? "gm");
    case "return":
      giveBack(state, step);
      return [];
    case "stakes":
      state.stakes = step.stakes;
      return [];
    case "options":
      configure(state, step.options);
      return [];
    case "seat":
      takeSeat(state, step.user).name = step.name;
      return [];
    case "carry":
      setCarry(takeSeat(state, step.user), step);
      return [];
    case "call":
      return startCall(state, step);
    case "answer":
      return answerCall(state, step);
    case "excuse":
      return excuse(state, step);
    case "endCall":
      return endCall(state, step);
    case "seen":
      keepSeen(state, step);
      return [];
  }
}

/** The rules of the game. No score depends on where the tiles lie, so a simulation needs no more than this. */
export function applyRules(state: State, step: SynergyStep): SynergyEvent[] {
  if (COUNTED.has(step.do)) state.serial++;
  const events = change(state, step);
  forgetReturned(state);
  forgetTotals(state);
  return events;
}

/** The layout reads each tile many times over, which is slow on an editable state, so it is given plain copies. */
function layOut(state: State, before: readonly Bone[]): void {
  const chain = state.chain.map((bone) => ({ ...bone }));
  const spots = state.spots.map(([x, y, turn]): Spot => [x, y, turn]);
  state.spots = arrange(chain, { chain: before, spots });
  state.chain = chain;
}

/** Play, undo and replay all come through here. */
export function apply(state: State, step: SynergyStep): SynergyEvent[] {
  const before = state.chain;
  const events = applyRules(state, step);
  if (state.chain !== before) layOut(state, before);
  return events;
}
