import * as v from "valibot";
import { markedByPerson } from "../../src/referee/reconcile/marks.ts";
import { isRefusal, type Game, type GameTypes, type Person } from "../../src/rules/game.ts";
import { orders, type OrdersTypes } from "../../src/rules/orders/game.ts";
import { standing } from "../../src/rules/orders/replay.ts";
import { PLAIN_UNIT } from "../../src/rules/orders/profile.ts";
import { needsSurvey } from "../../src/rules/orders/survey.ts";
import type { Random } from "../../src/rules/random.ts";
import { skirmish, type SkirmishTypes } from "../../src/rules/skirmish/game.ts";
import { deckOf } from "../../src/rules/skirmish/options.ts";
import { phaseOf, statusOf } from "../../src/rules/skirmish/state.ts";
import { survey } from "../../src/rules/skirmish/survey.ts";
import { boneyard } from "../../src/rules/synergy/state.ts";
import { copies } from "../../src/rules/skirmish/boneyard.ts";
import { BAGS } from "../../src/rules/synergy/bags.ts";
import { synergy, type Synergy } from "../../src/rules/synergy/game.ts";
import type { Tile } from "../../src/rules/tiles/tile.ts";
import { ordersMove, ordersSetup, ordersWorld } from "./orders-moves.ts";
import { shownOn } from "./ports.ts";
import type { Tokens } from "./world.ts";
import { skirmishMove, skirmishSetup, skirmishWorld } from "./skirmish-moves.ts";
import { synergyMove, synergySetup, synergyWorld } from "./synergy-moves.ts";

/** Ann and Amy are teammates. */
export const PLAYERS = ["ann", "amy", "bob"];

/** What the soak needs to know of a game: the part that a `Mode` plays in Foundry, and how to play it. */
export interface Script<T extends GameTypes = GameTypes> {
  game: Game<T>;
  setup(random: Random): T["setup"];
  figures(setup: T["setup"]): { id: string; side: string }[];
  members(state: T["state"]): { id: string; side: string }[];
  world(tokens: Tokens): T["world"];
  survey(state: T["state"], tokens: Tokens, undone: boolean): T["command"] | null;
  /** The GM's way to end the game, if it has an end. */
  end?: T["command"];
  /** What a replay of the record must give. */
  replayed(state: T["state"]): object;
  /** The combatants that a view shows, each with whether it is on one of the viewer's sides. */
  shown(view: T["view"]): { id: string; own: boolean }[];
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
  figures: ({ figures }) => figures,
  members: ({ figures }) => figures,
  world: () => skirmishWorld,
  survey(state, tokens, undone) {
    const present = Object.entries(tokens).map(([id, token]) => ({
      id,
      hidden: !!token.hidden,
      defeated: markedByPerson(shownOn(token), undone),
    }));
    const latecomers = Object.entries(tokens).map(([id, { side, hidden }]) => ({
      figure: { id, side, profile: {}, hidden },
      side: state.sides.find((each) => each.id === side) ?? { id: side, name: side, color: "#808080", users: [] },
    }));
    return survey(state, { present, latecomers, undone });
  },
  end: { do: "end", winners: [] },
  replayed: (state) => ({
    phase: phaseOf(state),
    turn: state.turn,
    figures: Object.fromEntries(state.figures.map((figure) => [figure.id, statusOf(figure)])),
    winners: state.ending?.winners ?? null,
  }),
  shown({ sides, figures }) {
    const teams = sides.filter(({ mine }) => mine).map(({ id, team }) => team || id);
    const friendly = sides.filter(({ id, team }) => teams.includes(team || id)).map(({ id }) => id);
    return figures.map(({ id, side }) => ({ id, own: friendly.includes(side) }));
  },
  move(state, by, random, onward) {
    if (state.ending) return null;
    const move = skirmishMove(state, by, random, onward ? 0 : 0.1);
    // Here the tokens say who is on the map.
    return move.do === "upkeep" ? { do: "reveal", turn: state.turn } : move;
  },
  carded: ["initiative", "reveal", "over"],
  tiles: ({ options, sets }) => copies(deckOf(options), sets),
};

const synergyScript: Script<Synergy> = {
  game: synergy,
  setup: () => synergySetup,
  figures: () => [],
  members: () => [],
  world: () => synergyWorld([...PLAYERS, "gm1", "gm2"]),
  survey: () => null,
  replayed: (state) => ({
    chain: state.chain.map(({ id }) => id),
    boneyard: boneyard(state).length,
    stakes: state.stakes,
  }),
  shown: () => [],
  move: (state, by, random) => synergyMove(state, by, random, PLAYERS),
  carded: ["played", "shattered", "cascaded", "cleared", "dealt"],
  tiles: ({ options }) => BAGS[options.bag].tiles,
};

const ordersScript: Script<OrdersTypes> = {
  game: orders,
  setup: () => ordersSetup(["ann", "amy"]),
  figures: ({ bases }) => bases,
  members: ({ units }) => units.flatMap(({ bases, side }) => bases.map((id) => ({ id, side }))),
  world(tokens) {
    const { bases } = ordersWorld();
    const newcomers = [];
    for (const id of bases.keys()) if (!tokens[id] || tokens[id].defeated) bases.delete(id);
    for (const [id, { side, defeated }] of Object.entries(tokens)) {
      if (!id.startsWith("late") || defeated) continue;
      bases.set(id, null);
      newcomers.push({ id, name: id, side, profile: PLAIN_UNIT });
    }
    return { bases, newcomers, hidden: new Set(Object.keys(tokens).filter((id) => tokens[id].hidden)) };
  },
  survey: (state, tokens) => (needsSurvey(state, ordersScript.world(tokens)) ? { do: "survey" } : null),
  end: { do: "end" },
  replayed: standing,
  shown: ({ units, own }) =>
    units.flatMap(({ bases, side }) => (bases.length === 1 ? { id: bases[0], own: own.includes(side) } : [])),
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
