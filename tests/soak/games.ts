import * as v from "valibot";
import { isRefusal, type Game, type GameTypes, type Person } from "../../src/rules/game.ts";
import { orders, type OrdersTypes } from "../../src/rules/orders/game.ts";
import { needsSurvey } from "../../src/rules/orders/survey.ts";
import type { Random } from "../../src/rules/random.ts";
import { skirmish, type SkirmishTypes } from "../../src/rules/skirmish/game.ts";
import { deckOf } from "../../src/rules/skirmish/options.ts";
import { copies } from "../../src/rules/skirmish/stock.ts";
import { BAGS } from "../../src/rules/synergy/bags.ts";
import { synergy, type Synergy } from "../../src/rules/synergy/game.ts";
import type { Tile } from "../../src/rules/tiles/tile.ts";
import { ordersMove, ordersSetup, ordersWorld } from "./orders-moves.ts";
import { skirmishMove, skirmishSetup, skirmishWorld } from "./skirmish-moves.ts";
import { synergyMove, synergySetup, synergyWorld } from "./synergy-moves.ts";

/** Ann and Amy are teammates. */
export const PLAYERS = ["ann", "amy", "bob"];

/** What the soak needs to know of a game: the part that a `Mode` plays in Foundry, and how to play it. */
export interface Script<T extends GameTypes = GameTypes> {
  game: Game<T>;
  setup(random: Random): T["setup"];
  figures(setup: T["setup"]): string[];
  world(deleted: string[]): T["world"];
  survey(state: T["state"], deleted: string[], undone: boolean): T["command"] | null;
  /** Null once the game is over. With `onward`, nothing out of turn. */
  move(state: T["state"], by: Person, random: Random, onward: boolean): T["command"] | null;
  /** The events that get a chat card. */
  carded: T["event"]["type"][];
  /** Every tile that the game is played with. */
  tiles(state: T["state"]): readonly Tile[];
}

const skirmishScript: Script<SkirmishTypes> = {
  game: skirmish,
  setup(random) {
    const setup = skirmishSetup(random);
    setup.sides[0]?.users.push("amy");
    return setup;
  },
  figures: ({ figures }) => figures.map(({ id }) => id),
  world: () => skirmishWorld,
  survey({ figures, ending, stage, options, turn }, gone, undone) {
    if (ending) return null;
    const deleted = figures.map(({ id }) => id).filter((id) => gone.includes(id));
    if (deleted.length) return { do: "upkeep", deleted };
    return stage === "reveal" && options.autoReveal && !undone ? { do: "reveal", turn } : null;
  },
  move: (state, by, random, onward) => (state.ending ? null : skirmishMove(state, by, random, onward ? 0 : 0.1)),
  carded: ["initiative", "reveal", "over"],
  tiles: ({ options, sets }) => copies(deckOf(options), sets),
};

const synergyScript: Script<Synergy> = {
  game: synergy,
  setup: () => synergySetup,
  figures: () => [],
  world: () => synergyWorld([...PLAYERS, "gm1", "gm2"]),
  survey: () => null,
  move: (state, by, random) => synergyMove(state, by, random, PLAYERS),
  carded: ["played", "shattered", "cascaded", "cleared", "dealt"],
  tiles: ({ options }) => BAGS[options.bag].tiles,
};

const ordersScript: Script<OrdersTypes> = {
  game: orders,
  setup: () => ordersSetup(["ann", "amy"]),
  figures: ({ bases }) => bases.map(({ id }) => id),
  world(deleted) {
    const world = ordersWorld();
    for (const id of deleted) world.bases.delete(id);
    return world;
  },
  survey: (state, deleted) => (needsSurvey(state, ordersScript.world(deleted)) ? { do: "survey" } : null),
  move: (state, by, random) => (state.over ? null : ordersMove(state, by, random)),
  carded: ["bound", "over"],
  tiles: () => [],
};

/** The real game, except that a command's `ticket` goes into the log: a count that owes nothing to request ids. */
function ticketed({ game, ...script }: Script): Script {
  const command = v.intersect([game.schemas.command, v.object({ ticket: v.optional(v.number()) })]);
  const decide: Game["decide"] = (state, sent, context) => {
    const { ticket, ...plain } = sent as { do: string; ticket?: number };
    const decision = game.decide(state, plain, context);
    if (isRefusal(decision) || !ticket) return decision;
    return { ...decision, steps: [...decision.steps, { do: "ticket", ticket }] };
  };
  return { ...script, game: { ...game, decide, schemas: { ...game.schemas, command } } };
}

export const SCRIPTS = [skirmishScript, synergyScript, ordersScript].map(ticketed);
