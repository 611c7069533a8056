import { markedByPerson } from "../../src/referee/reconcile/marks.ts";
import { pickOne, seeded } from "../../src/rules/random.ts";
import { skirmish } from "../../src/rules/skirmish/game.ts";
import type { SkirmishTypes } from "../../src/rules/skirmish/outline.ts";
import { deckOf } from "../../src/rules/skirmish/options.ts";
import { scoresOf } from "../../src/rules/skirmish/scores.ts";
import { phaseOf, statusOf } from "../../src/rules/skirmish/state.ts";
import { survey } from "../../src/rules/skirmish/survey.ts";
import { copies } from "../../src/rules/fight/sets.ts";
import { shownOn } from "./ports.ts";
import { missionWorld, skirmishMove, skirmishSetup, withMission } from "./skirmish-moves.ts";
import { PLAYERS, type Script } from "./script.ts";
import { briefingsFor, reseated } from "./seats.ts";

export const skirmishScript: Script<SkirmishTypes> = {
  game: skirmish,
  setup(random) {
    const forces = skirmishSetup(random);
    const setup = random() < 0.5 ? withMission(forces, random) : forces;
    setup.sides[0]?.users.push("amy");
    // An evening is short, and should still see pins.
    for (const figure of setup.figures) if (random() < 0.25) figure.pinned = true;
    for (const figure of setup.figures) {
      if (random() < 0.15) figure.profile = { ...figure.profile, area: 12 };
      if (random() < 0.25) figure.owners = [pickOne(PLAYERS, random)];
    }
    const briefings = briefingsFor(setup.sides, random);
    for (const side of setup.sides) if (briefings[side.id]) side.briefing = briefings[side.id];
    return setup;
  },
  figures: ({ figures }) => figures,
  members: ({ figures }) => figures,
  world: (tokens) => missionWorld(seeded(JSON.stringify(tokens).length)),
  survey(state, tokens, undone) {
    const present = Object.entries(tokens).map(([id, token]) => ({
      id,
      hidden: !!token.hidden,
      defeated: markedByPerson(shownOn(token), undone),
      owners: token.owners,
    }));
    const latecomers = Object.entries(tokens).map(([id, { side, hidden }]) => ({
      figure: { id, side, profile: {}, hidden },
      side: state.sides.find((each) => each.id === side) ?? { id: side, name: side, color: "#808080", users: [] },
    }));
    return survey(state, { present, latecomers, undone });
  },
  end: { do: "end", winners: [] },
  reseat(state, user, random) {
    const changed = reseated(state.sides, user, random).filter((side) => !state.sides.includes(side));
    return changed.map(({ id, name, color, users, team }) => ({ do: "side", side: { id, name, color, users, team } }));
  },
  replayed: (state) => ({
    phase: phaseOf(state),
    turn: state.turn,
    figures: Object.fromEntries(state.figures.map((figure) => [figure.id, statusOf(figure)])),
    scores: scoresOf(state),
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
    // Most activations end at once, so that most evenings come to a reveal.
    const lingers = move.do === "pick" || move.do === "move";
    if (lingers && random() < 0.5) {
      return { do: random() < 0.3 ? "other" : "finish", turn: move.turn, figure: move.figure };
    }
    // Here the tokens say who is on the map.
    return move.do === "upkeep" ? { do: "reveal", turn: state.turn } : move;
  },
  carded: ["initiative", "reveal", "reserves", "over"],
  tiles: ({ options, sets }) => copies(deckOf(options), sets),
};
