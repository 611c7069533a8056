import type { Person } from "../../src/rules/game.ts";
import type { Area } from "../../src/rules/geometry/areas.ts";
import type { Place } from "../../src/rules/geometry/map.ts";
import { below, pickOne, type Random } from "../../src/rules/random.ts";
import type { Command } from "../../src/rules/skirmish/commands.ts";
import { legalCommands, readyFigures } from "../../src/rules/skirmish/legal.ts";
import type { MapFacts } from "../../src/rules/skirmish/map-facts.ts";
import type { Objective } from "../../src/rules/skirmish/objective.ts";
import { PRESETS, PREVIEWS } from "../../src/rules/skirmish/options.ts";
import { READY_PROFILES, type Profile } from "../../src/rules/skirmish/profile.ts";
import { RESULTS, STATUSES, type Setup, type State } from "../../src/rules/skirmish/state.ts";
import { view, type View } from "../../src/rules/skirmish/view.ts";
import { MAP } from "../rules/skirmish.ts";

const PROFILES: Profile[] = [{}, {}, { move: 6, range: 20 }, { weapons: 0 }, ...Object.values(READY_PROFILES)];

const placeAt = (x: number, y: number): Place => ({ x, y, width: 100, height: 100, round: true });

const strip = (id: string, kind: Area["kind"], x: number, width: number, sides?: string[]): Area => ({
  id,
  kind,
  sides,
  shapes: [{ type: "rectangle", x, y: 0, width, height: 1000 }],
});

const AREAS = [
  strip("hill", "hold", 0, 400),
  strip("farm", "hold", 300, 300),
  strip("ford", "exit", 550, 100),
  strip("road", "exit", 600, 100),
  strip("camp", "deploy", 0, 500, ["gray", "red"]),
  strip("lane", "entry", 500, 500, ["gray", "white"]),
];

/** A map with a mission's areas, on which the figures are somewhere else at every look. */
export function missionWorld(random: Random): MapFacts {
  return { ...skirmishWorld, areas: () => AREAS, placeOf: () => placeAt(below(1000, random), below(1000, random)) };
}

/** Two or three sides with random options and profiles. Side `n` is played by `users[n]`, counting round. */
export function skirmishSetup(random: Random, users: string[] = ["ann", "bob"]): Setup {
  const coin = (): boolean => random() < 0.5;
  const sides = ["gray", "white", "red"].slice(0, 2 + below(2, random)).map((id, seat) => ({
    id,
    name: id,
    color: "#808080",
    users: users.slice(seat % users.length, (seat % users.length) + 1),
    ...(seat === 2 && coin() && { team: "gray" }),
  }));
  return {
    options: {
      ...PRESETS.asWritten,
      ...(random() < 0.2 && { tiles: ["0-0", "1-3", "2-2", "6-5", "4-0"] }),
      preview: pickOne(PREVIEWS, random),
      hand: 1 + below(5, random),
      strict: coin(),
      autoReveal: coin(),
      confirm: coin(),
    },
    map: MAP,
    sides,
    figures: sides.flatMap(({ id: side }) =>
      Array.from({ length: 2 + below(3, random) }, (_, index) => ({
        id: `${side}${index}`,
        side,
        profile: pickOne(PROFILES, random),
        character: index === 0,
        place: placeAt(100 * index, 100 * side.length),
      })),
    ),
  };
}

function objectivesFor({ sides }: Setup, random: Random): Objective[] {
  return AREAS.flatMap(({ id, kind }): Objective[] => {
    if ((kind !== "hold" && kind !== "exit") || random() < 0.3) return [];
    const open = random() < 0.4 && { sides: [pickOne(sides, random).id] };
    return [{ id, kind, points: 1 + below(4, random), ...open, ...(random() < 0.3 && { when: "end" }) }];
  });
}

/** The same forces, with objectives, values, reserves and a break point. */
export function withMission(setup: Setup, random: Random): Setup {
  const objectives = objectivesFor(setup, random);
  const turnLimit = pickOne([0, 3, 4, 6], random);
  return {
    ...setup,
    options: { ...setup.options, objectives, turnLimit, breakAt: pickOne([0.25, 0.5, 0.75, 1], random) },
    figures: setup.figures.map((figure) => ({
      ...figure,
      ...(random() < 0.6 && { value: 1 + below(3, random) }),
      ...(random() < 0.3 && { arrives: 1 + below(3, random) }),
    })),
  };
}

/** The same answer for the same pair, with some in contact, out of range or behind a wall. */
export const skirmishWorld: MapFacts = {
  measure(shooter, target) {
    const distance = [...(shooter + target)].reduce((sum, letter) => sum + letter.charCodeAt(0) * 7, 0) % 24;
    return { distance, contact: distance < 4, blocked: distance === 9 };
  },
  placeOf: (id) => placeAt(id.length, id.charCodeAt(id.length - 1)),
};

function aside({ turn, sides, figures, options, mission }: View, by: Person, random: Random): Command {
  const { id: figure, cover } = pickOne(figures, random);
  const { id: side, holding } = pickOne(sides, random);
  const anyone: Command[] = [
    { do: "cover", figure, cover: !cover },
    { do: "modifier", figure, aim: 0, modifier: below(5, random) - 2 },
    { do: "hold", turn, side, hold: !holding },
  ];
  const joined = [{ id: `new${below(1e6, random)}`, side, profile: pickOne(PROFILES, random) }];
  const gm: Command[] = [
    { do: "overrule", figure, result: pickOne(RESULTS, random) },
    { do: "overrule", figure, status: pickOne(STATUSES, random) },
    { do: "edit", figures: [{ id: figure, profile: pickOne(PROFILES, random) }] },
    { do: "edit", figures: [{ id: figure, side }] },
    { do: "options", options: { ...options, preview: pickOne(PREVIEWS, random) } },
    { do: "upkeep", [pickOne(["deleted", "defeated", "revived"], random)]: [figure] },
    { do: "upkeep", joined },
    { do: "upkeep", hidden: [figure] },
    { do: "upkeep", renamed: [{ id: figure, name: `Name ${below(9, random)}` }] },
    { do: "place", places: { [figure]: placeAt(below(1000, random), below(1000, random)) } },
  ];
  if (mission) {
    gm.push(
      { do: "edit", figures: [{ id: figure, value: below(3, random), arrives: below(turn + 3, random) }] },
      {
        do: "options",
        options: { ...options, breakAt: pickOne([0.3, 1], random), turnLimit: turn + below(3, random) },
      },
    );
  }
  if (random() < 0.02) return { do: "concede", side };
  return pickOne(by.gm ? [...anyone, ...gm] : anyone, random);
}

function activation(seen: View, random: Random): Command {
  const legal = legalCommands(seen, [pickOne(readyFigures(seen), random)]);
  const aims = legal.filter((command) => command.do === "aim");
  if (aims.length && random() < 0.6) return { ...pickOne(aims, random), modifier: below(3, random) - 1 };
  const others = legal.filter((command) => command.do !== "aim");
  const command = pickOne(others, random);
  const from = { x: below(1000, random), y: below(1000, random) };
  if (command.do === "move") return { ...command, from, distance: below(9, random) };
  return command.do === "pick" ? { ...command, from } : command;
}

/** A command that `by` might send now. Most are legal if it is their go. `asides` is the share made out of turn. */
export function skirmishMove(state: State, by: Person, random: Random, asides = 0.15): Command {
  const seen = view(state, by);
  const { turn, figures, pickable } = seen;
  if (figures.length && random() < asides) return aside(seen, by, random);
  if (seen.placing?.figures.length && random() < 0.3) {
    const place = placeAt(below(1000, random), below(1000, random));
    return { do: "deploy", turn, figure: pickOne(seen.placing.figures, random), place };
  }
  if (readyFigures(seen).length) return activation(seen, random);
  const legal = legalCommands(seen);
  if (legal.length) return pickOne(legal, random);
  const doomed = figures.find((figure) => figure.doomed);
  if (doomed) return { do: "confirm", figure: doomed.id };
  // Nothing is asked of them, and they try all the same.
  const figure = seen.acting?.figure ?? pickable[0];
  return figure ? { do: "finish", turn, figure } : { do: "reveal", turn };
}
