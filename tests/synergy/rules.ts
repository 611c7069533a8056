import * as v from "valibot";
import { isRefusal } from "../../src/rules/game.ts";
import { seeded } from "../../src/rules/random.ts";
import { synergy } from "../../src/rules/synergy/game.ts";
import { boneyard, holdingOf } from "../../src/rules/synergy/state.ts";
import { upright } from "../../src/rules/tiles/tile.ts";
import { synergyFacts } from "../soak/synergy-moves.ts";

export const PLAYERS = ["ann", "bob", "cy"];
export const plainFacts = synergyFacts(["gm", ...PLAYERS]);
export const person = (id) => ({ id, gm: id === "gm" });

/** Plays an evening as the referee would, keeping its log. */
export function evening(options = {}, seed = 1, world = plainFacts) {
  const random = seeded(seed);
  const setup = v.parse(synergy.schemas.setup, { options });
  const log = [];
  const night = {
    state: synergy.start(setup).state,
    log,
    plays: (user) => night.state.seats.find((seat) => seat.user === user)?.plays ?? 0,
    holding: (user) => holdingOf(night.state, user),
    send(by, command, source = random) {
      const parsed = v.parse(synergy.schemas.command, command);
      const decision = synergy.decide(night.state, parsed, { by: person(by), random: source, world });
      if (isRefusal(decision)) return decision.refused.split(".").at(-1);
      log.push({ ...decision, by, before: night.state });
      night.state = decision.state;
      return decision;
    },
    /** Draws just these tiles, lying upright. */
    draw(user, tiles, edge) {
      const left = boneyard(night.state);
      const picks = tiles.flatMap((tile) => {
        const [at, count] = [left.indexOf(upright(tile)), left.length];
        left.splice(at, 1);
        return [(at + 0.5) / count, 0];
      });
      return night.send(user, { do: "draw", user, plays: night.plays(user), edge }, () => picks.shift());
    },
    play: (user, tile, to, more) => night.send(user, { do: "play", user, plays: night.plays(user), tile, to, ...more }),
    roll(user, tile, to, more) {
      night.draw(user, [tile]);
      return night.play(user, tile, to, more);
    },
    undo() {
      const entry = log.findLast((each) => each.before && !each.undone && each.undo !== "upkeep");
      if (!entry || entry.undo === "never") return;
      for (const each of log.slice(log.indexOf(entry))) each.undone = true;
      const outcome = synergy.undo(entry.before, night.state, entry.events);
      log.push(outcome);
      night.state = outcome.state;
    },
    record: () => ({
      format: 1,
      game: "synergy",
      ...synergy.recordSetup(setup),
      steps: log.flatMap((entry) => (entry.undone ? [] : entry.steps.map(synergy.recordStep))),
    }),
  };
  return night;
}

export const onLast = (night, end) => ({ on: night.state.chain.at(-1).id, end });
