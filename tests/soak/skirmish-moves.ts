import type { Person } from "../../src/rules/game.ts";
import type { Place } from "../../src/rules/geometry/map.ts";
import { below, pickOne, type Random } from "../../src/rules/random.ts";
import type { Command } from "../../src/rules/skirmish/commands.ts";
import { legalCommands, readyFigures } from "../../src/rules/skirmish/legal.ts";
import type { MapFacts } from "../../src/rules/skirmish/map-facts.ts";
import { PRESETS, PREVIEWS } from "../../src/rules/skirmish/options.ts";
import { READY_PROFILES, type Profile } from "../../src/rules/skirmish/profile.ts";
import { RESULTS, STATUSES, type Setup, type State } from "../../src/rules/skirmish/state.ts";
import { view, type View } from "../../src/rules/skirmish/view.ts";
import { MAP } from "../rules/skirmish.ts";

const PROFILES: Profile[] = [{}, {}, { move: 6, range: 20 }, { weapons: 0 }, ...Object.values(READY_PROFILES)];

const placeAt = (x: number, y: number): Place => ({ x, y, width: 100, height: 100, round: true });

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

/** The same answer for the same pair, with some in contact, out of range or behind a wall. */
export const skirmishWorld: MapFacts = {
  measure(shooter, target) {
    const distance = [...(shooter + target)].reduce((sum, letter) => sum + letter.charCodeAt(0) * 7, 0) % 24;
    return { distance, contact: distance < 4, blocked: distance === 9 };
  },
  placeOf: (id) => placeAt(id.length, id.charCodeAt(id.length - 1)),
};

function aside({ turn, sides, figures, options }: View, by: Person, random: Random): Command {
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
  if (readyFigures(seen).length) return activation(seen, random);
  const legal = legalCommands(seen);
  if (legal.length) return pickOne(legal, random);
  const doomed = figures.find((figure) => figure.doomed);
  if (doomed) return { do: "confirm", figure: doomed.id };
  // Nothing is asked of them, and they try all the same.
  const figure = seen.acting?.figure ?? pickable[0];
  return figure ? { do: "finish", turn, figure } : { do: "reveal", turn };
}
