import * as v from "valibot";
import type { Person } from "../../src/rules/game.ts";
import { below, pickOne, type Random } from "../../src/rules/random.ts";
import { playable } from "../../src/rules/synergy/apply.ts";
import { linksFor } from "../../src/rules/synergy/chain.ts";
import { commandSchema, type Command } from "../../src/rules/synergy/commands.ts";
import type { World } from "../../src/rules/synergy/decide.ts";
import type { Synergy } from "../../src/rules/synergy/game.ts";
import { EDGES, holdingOf, optionsSchema, type State } from "../../src/rules/synergy/state.ts";

export const synergySetup: Synergy["setup"] = {
  options: v.parse(optionsSchema, { hands: "refilled", limit: 14, events: true }),
};

export function synergyWorld(users: string[]): World {
  return {
    users: users.map((id) => ({ id, name: id })),
    tileEvents: [{ on: "spinners", kind: "text", value: "A bell rings." }],
  };
}

function gmMove(state: State, players: string[], random: Random): object | undefined {
  const roll = random();
  const user = pickOne(players, random);
  const plays = state.seats.find((seat) => seat.user === user)?.plays ?? 0;
  if (roll < 0.04 || (!state.deals && roll < 0.3)) return { do: "deal", deals: state.deals, users: players };
  if (roll < 0.07) return { do: "return", user, plays };
  if (roll < 0.09) return { do: "stakes", from: state.stakes, stakes: 0 };
  if (roll < 0.12) return { do: "options", options: { ...state.options, manyChains: random() < 0.3 } };
  if (roll > 0.4 || !state.chain.length) return undefined;
  const { id, store } = pickOne(state.chain, random);
  if (roll < 0.14) return { do: "clear", bone: id };
  if (roll < 0.27) return { do: "shatter", bone: id, modifier: below(5, random), speaker: { token: "ogre" } };
  return { do: "cascade", bones: store ? [id, store] : [id], text: "The rope frays." };
}

function roll(state: State, user: string, random: Random): object {
  const seat = state.seats.find((each) => each.user === user);
  const holding = holdingOf(state, user);
  const plays = seat?.plays ?? 0;
  if (seat?.last?.carry === "ready" && random() < 0.5) return { do: "carry", user, play: seat.last.id, carry: "spent" };
  if (!holding.draws.length && (!holding.hand.length || random() < 0.5)) {
    return { do: "draw", user, plays, edge: random() < 0.7 ? "normal" : pickOne(EDGES, random) };
  }
  const tile = pickOne(playable(holding), random);
  const links = linksFor(state.chain, tile);
  const unattached = state.chain.length ? "loose" : "first";
  const to = links.length && random() < 0.9 ? pickOne(links, random) : unattached;
  const speaker = { actor: `${user}-hero` };
  return { do: "play", user, plays, tile, to, speaker, modifier: below(6, random) - 1, carry: random() < 0.2 };
}

/** A command that `person` might well send. Most are legal. `players` are the ids of the users who are not GMs. */
export function synergyMove(state: State, person: Person, random: Random, players: string[]): Command {
  const user = person.gm ? pickOne([person.id, ...players], random) : person.id;
  return v.parse(commandSchema, (person.gm && gmMove(state, players, random)) || roll(state, user, random));
}
