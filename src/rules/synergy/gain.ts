import { seeded, type Random } from "../random.ts";
import { drawBlind, pipTotal, type Tile } from "../tiles/tile.ts";
import { applyRules } from "./apply.ts";
import { BAGS } from "./bags.ts";
import { scoredLinks, type ScoredLink } from "./bonus.ts";
import { boneyard, firstState, HAND_SIZE, holdingOf, tilesToDeal, type Options, type State } from "./state.ts";
import type { SynergyStep } from "./steps.ts";
import { isBlocked } from "./view.ts";

/** The table that is simulated, as far as the rules leave it open. */
export const SIMULATED = { rolls: 10_000, players: 4, rollsANight: 60, rollsACombat: 20 };
const PLAYERS = Array.from({ length: SIMULATED.players }, (_, seat) => `player${seat}`);

/** Averages over all rolls, with no modifier. */
export interface Gain {
  synergy: number;
  total: number;
  /** The average of the dice that the bag stands in for. */
  dice: number;
}

interface Simulation {
  rolls?: number;
  seed?: number;
  /** Awaited after each roll. It may throw, to stop the run. */
  pause?: () => Promise<void> | void;
  /** Told of each step, so that a run can be written down as a record. */
  onStep?: (step: SynergyStep) => void;
}

interface Table {
  state: State;
  random: Random;
  take(step: SynergyStep): void;
}

interface Choice {
  tile: Tile;
  link?: ScoredLink;
  total: number;
}

/** As `/domino` plays: for the highest total, and among equals on the newest end. */
function bestOf(state: State, tiles: readonly Tile[]): Choice | undefined {
  const choices = tiles.flatMap((tile): Choice[] => [
    { tile, total: pipTotal(tile) },
    ...scoredLinks(state, tile).map((link) => ({ tile, link, total: pipTotal(tile) + link.synergy })),
  ]);
  return choices.sort((one, other) => one.total - other.total).at(-1);
}

function blind({ state, random }: Table, count: number): Tile[] {
  return drawBlind(boneyard(state), count, random).drawn;
}

function dealHands(table: Table): void {
  for (const user of PLAYERS) table.take({ do: "return", user, what: "hand" });
  if (boneyard(table.state).length < tilesToDeal(PLAYERS.length)) table.take({ do: "clear", reason: "empty" });
  for (const user of PLAYERS) table.take({ do: "deal", user, tiles: blind(table, HAND_SIZE) });
}

/** All that the GM does before a roll. */
function tend(table: Table, rollsMade: number): void {
  const { hands, clearAfterCombat, manyChains } = table.state.options;
  if (clearAfterCombat && rollsMade % SIMULATED.rollsACombat === 0) table.take({ do: "clear", reason: "combat" });
  if (hands !== "off" && rollsMade % SIMULATED.rollsANight === 0) dealHands(table);
  if (!manyChains && isBlocked(table.state)) table.take({ do: "clear", reason: "gm" });
}

/** A player uses their hand when it beats `usual`, and draws otherwise. */
function roll(table: Table, user: string, usual: number): void {
  const { state } = table;
  const held = bestOf(state, holdingOf(state, user).hand);
  const fromHand = held !== undefined && held.total >= usual;
  const choice = fromHand ? held : bestOf(state, blind(table, 1));
  if (!choice) throw new RangeError("the rules never leave the boneyard empty");
  const { tile, link } = choice;
  table.take({ do: "play", id: `p${state.serial + 1}`, tile, on: link?.on, end: link?.end, ...(fromHand && { user }) });
  if (fromHand && state.options.hands === "refilled") table.take({ do: "deal", user, tiles: blind(table, 1) });
}

/** Plays one long evening by these rules, with no Cascade and no shatter. The same rules give the same figures. */
export async function simulateGain(options: Options, simulation: Simulation = {}): Promise<Gain> {
  const { rolls = SIMULATED.rolls, seed = 1, pause, onStep } = simulation;
  const { count, faces } = BAGS[options.bag].dice;
  const dice = (count * (faces + 1)) / 2;
  const sums = { synergy: 0, total: 0 };
  const state = firstState(options);
  const take = (step: SynergyStep): void => {
    onStep?.(step);
    for (const event of applyRules(state, step)) {
      if (event.type !== "played") continue;
      sums.synergy += event.synergy;
      sums.total += event.natural + event.synergy;
    }
  };
  const table = { state, random: seeded(seed), take };
  for (let made = 0; made < rolls; made++) {
    tend(table, made);
    roll(table, `player${made % SIMULATED.players}`, made ? sums.total / made : dice);
    await pause?.();
  }
  return { synergy: sums.synergy / rolls, total: sums.total / rolls, dice };
}
