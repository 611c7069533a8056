import * as v from "valibot";
import type { Person } from "../../src/rules/game.ts";
import { below, pickOne, type Random } from "../../src/rules/random.ts";
import type { Command } from "../../src/rules/synergy/commands.ts";
import type { MapFacts } from "../../src/rules/synergy/decide.ts";
import type { Synergy } from "../../src/rules/synergy/outline.ts";
import { ROLL_MODES } from "../../src/rules/synergy/privacy.ts";
import { optionsSchema, type State } from "../../src/rules/synergy/state.ts";
import { view, type View } from "../../src/rules/synergy/view.ts";
import { legalCommands } from "../rules/synergy-legal.ts";

export const synergySetup: Synergy["setup"] = {
  options: v.parse(optionsSchema, { hands: "refilled", limit: 14, events: true }),
};

export function synergyFacts(users: string[]): MapFacts {
  return {
    users: users.map((id) => ({ id, name: id })),
    tileEvents: [{ on: "spinners", kind: "text", value: "A bell rings." }],
  };
}

/** How often each kind of command is sent, when it is legal. */
const WEIGHTS: Record<Command["do"], number> = {
  play: 12,
  draw: 8,
  carry: 2,
  shatter: 4,
  cascade: 4,
  deal: 1,
  return: 1,
  stakes: 1,
  options: 1,
  clear: 1,
  call: 1,
  answer: 1,
  excuse: 1,
  endCall: 1,
};

/** The GM's choices that `legalCommands` leaves out. */
function openChoices({ deals, options, call }: View, players: string[], random: Random): Command[] {
  return [
    { do: "deal", deals, users: players, late: false },
    { do: "options", options: { ...options, manyChains: random() < 0.3 } },
    {
      do: "call",
      after: call?.id ?? null,
      question: { label: "Stealth", target: 9, formula: "" },
      party: players.map((user) => ({ user, speaker: {} })),
    },
  ];
}

/** Fills in what a user types or selects. */
function filledIn(command: Command, random: Random): Command {
  const mode = random() < 0.8 ? "public" : pickOne(ROLL_MODES, random);
  const modifier = below(6, random) - 1;
  switch (command.do) {
    case "play":
      return {
        ...command,
        mode,
        modifier,
        label: "Stealth",
        speaker: { actor: `${command.user}-hero` },
        carry: random() < 0.2,
      };
    case "shatter":
      return { ...command, mode, modifier, speaker: { token: "ogre" } };
    case "cascade":
      return { ...command, text: "The rope frays." };
    default:
      return command;
  }
}

/** A command that `person` might well send. `players` are the ids of the users who are not GMs. */
export function synergyMove(state: State, person: Person, random: Random, players: string[]): Command {
  const seen = view(state, person);
  const open = person.gm ? openChoices(seen, players, random) : [];
  if (open[0] && !seen.deals && random() < 0.3) return open[0];
  const commands = [...legalCommands(seen), ...open];
  const kinds = [...new Set(commands.map((command) => command.do))];
  const weighted = kinds.flatMap((kind) => Array<Command["do"]>(WEIGHTS[kind]).fill(kind));
  const kind = pickOne(weighted, random);
  const ofKind = commands.filter((command) => command.do === kind);
  const joining = ofKind.filter((command) => command.do === "play" && typeof command.to === "object");
  return filledIn(pickOne(joining.length && random() < 0.9 ? joining : ofKind, random), random);
}
