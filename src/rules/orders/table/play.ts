import { isRefusal, type Outcome, type Person, type Refusal } from "../../game.ts";
import type { Random } from "../../random.ts";
import type { OrdersCommand } from "../commands.ts";
import type { StoredEvent } from "../events.ts";
import { orders } from "../game.ts";
import { general, type General } from "../general/general.ts";
import { withPlaces, type MapFacts } from "../map-facts.ts";
import { wholeUnit } from "../secrets.ts";
import type { OrdersSetup } from "../setup.ts";
import type { OrdersState } from "../state.ts";
import { orderInBattle } from "../written.ts";
import { sidesToAsk } from "./asked.ts";
import { knownFacts } from "./known-facts.ts";
import type { BattleTable } from "./table.ts";
import { takeTurn } from "./turn.ts";

/** A battle that is undecided after so many rounds is a draw. */
const MOST_ROUNDS = 30;
/** More commands than this for each unit, in one bound, mean that a general will never end it. */
const MOST_COMMANDS = 50;
const UMPIRE: Person = { id: "gm", gm: true };

export interface BattleOptions {
  /** By side. Any other side is played by the module's general, at the side's level. */
  policies?: Record<string, General>;
  /** Awaited between commands and while a side thinks. It may throw, to stop the battle. */
  pause?: () => Promise<void> | void;
  /** Told of each command that was carried out, with the map after it. */
  watch?: (command: OrdersCommand, outcome: Outcome<OrdersState, StoredEvent>, facts: MapFacts) => void;
}

/** Nobody is there to type pips. */
function unattended({ options, sides, ...setup }: OrdersSetup): OrdersSetup {
  const pips = options.pips === "typed" ? "die" : options.pips;
  return { ...setup, options: { ...options, pips }, sides: sides.map((side) => ({ ...side, auto: true })) };
}

function refused(what: string, { refused: key, data }: Refusal): Error {
  return new Error(`The referee refused ${what}: ${key} ${JSON.stringify(data ?? {})}`);
}

/** One battle's referee, with a map that follows its word. */
class Umpire {
  state: OrdersState;
  facts: MapFacts;

  constructor(
    private readonly table: BattleTable,
    private readonly random: Random,
    private readonly options: BattleOptions,
  ) {
    this.facts = table.facts;
    const begun = orders.start(unattended(table.setup), { by: UMPIRE, random, world: this.facts });
    if (isRefusal(begun)) throw refused("the set-up", begun);
    this.state = begun.state;
  }

  /** An order that the rules refuse is left out, as at the real table. */
  giveWrittenOrders(): void {
    const grid = this.facts.scene?.map.grid;
    for (const [base, written] of this.table.written) {
      const found = this.state.units.find(({ bases }) => bases.includes(base));
      const unit = found && wholeUnit(this.state, found);
      if (!unit || unit.order || !grid) continue;
      const order = orderInBattle(written, unit, this.state.units, grid.size / grid.distance);
      this.#decide({ do: "order", unit: unit.id, serial: unit.serial, order, cost: 0, decree: true }, UMPIRE);
    }
  }

  /** Carries out the next command of the first side that has one. With none, it begins the next bound. */
  async step(): Promise<void> {
    const { policies, pause } = this.options;
    for (const side of sidesToAsk(this.state)) {
      const by: Person = { id: side, gm: false, sides: [side] };
      const view = orders.view(this.state, by);
      const known = knownFacts(view, side, this.facts);
      const outcome = await takeTurn(view, {
        think: (shown) => (policies?.[side] ?? general)(shown, known, side, pause),
        send: (command) => this.#decide(command, by),
        forgiving: this.facts.hidden.size > 0 || !!this.facts.scene?.map.veiled,
      });
      if (isRefusal(outcome)) throw refused(`a command of ${side}`, outcome);
      if (outcome) return;
    }
    const refusal = this.#decide({ do: "bound", bound: this.state.bound }, UMPIRE);
    if (refusal) throw refused("the next bound", refusal);
  }

  #decide(command: OrdersCommand, by: Person): Refusal | null {
    const outcome = orders.decide(this.state, command, { by, random: this.random, world: this.facts });
    if (isRefusal(outcome)) return outcome;
    this.state = outcome.state;
    for (const event of outcome.events) {
      if (event.type === "placed") this.facts = withPlaces(this.facts, event.places);
    }
    this.options.watch?.(command, outcome, this.facts);
    return null;
  }
}

/**
 * Fights a battle to its end, and gives its last state. Each side has a player's view and rights, and a command that the
 * referee refuses is an error, unless it is a maneuver where enemies may be unseen.
 */
export async function playBattle(
  table: BattleTable,
  random: Random,
  options: BattleOptions = {},
): Promise<OrdersState> {
  const umpire = new Umpire(table, random, options);
  umpire.giveWrittenOrders();
  let commands = 0;
  while (!umpire.state.over) {
    const { bound, units } = umpire.state;
    await umpire.step();
    commands = umpire.state.bound === bound ? commands + 1 : 0;
    if (commands > MOST_COMMANDS * units.length) throw new Error(`Bound ${bound} does not end.`);
    if (umpire.state.round > MOST_ROUNDS && !umpire.state.over) {
      return { ...umpire.state, round: MOST_ROUNDS, over: true };
    }
    await options.pause?.();
  }
  return umpire.state;
}
