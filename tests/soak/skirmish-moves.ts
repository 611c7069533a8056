import type { Person } from "../../src/rules/game.ts";
import { below, pickOne, type Random } from "../../src/rules/random.ts";
import type { Command } from "../../src/rules/skirmish/commands.ts";
import type { World } from "../../src/rules/skirmish/decide.ts";
import { PRESETS, PREVIEWS } from "../../src/rules/skirmish/options.ts";
import { READY_PROFILES, type Profile } from "../../src/rules/skirmish/profile.ts";
import { RESULTS, STATUSES, type Setup, type State } from "../../src/rules/skirmish/state.ts";
import { view, type View } from "../../src/rules/skirmish/view.ts";

const PROFILES: Profile[] = [{}, {}, { move: 6, range: 20 }, { weapons: 0 }, ...Object.values(READY_PROFILES)];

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
    sides,
    figures: sides.flatMap(({ id: side }) =>
      Array.from({ length: 2 + below(3, random) }, (_, index) => ({
        id: `${side}${index}`,
        side,
        profile: pickOne(PROFILES, random),
        character: index === 0,
      })),
    ),
  };
}

/** The same answer for the same pair, with some in contact, out of range or behind a wall. */
export const skirmishWorld: World = {
  measure(shooter, target) {
    const distance = [...(shooter + target)].reduce((sum, letter) => sum + letter.charCodeAt(0) * 7, 0) % 24;
    return { distance, contact: distance < 4, blocked: distance === 9 };
  },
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
  ];
  if (random() < 0.02) return { do: "concede", side };
  return pickOne(by.gm ? [...anyone, ...gm] : anyone, random);
}

/** A command that `by` might send now. Most are legal if it is their go. `asides` is the share made out of turn. */
export function skirmishMove(state: State, by: Person, random: Random, asides = 0.15): Command {
  const seen = view(state, by);
  const { turn, acting, pickable, figures } = seen;
  if (figures.length && random() < asides) return aside(seen, by, random);
  const choice = seen.choices.find(({ tiles }) => tiles.length);
  if (choice) {
    const { side, figure, slot, tiles } = choice;
    return { do: "choose", turn, side, ...(figure && { figure }), slot, tile: pickOne(tiles, random) };
  }
  const doomed = figures.find((figure) => figure.doomed);
  if (doomed) return { do: "confirm", figure: doomed.id };
  if (seen.phase !== "action") return { do: seen.next ?? "reveal", turn };
  // A hidden figure's go shows to its enemies as nobody's.
  if (!acting && !pickable.length) return { do: "reveal", turn };
  const figure = acting?.figure ?? pickOne(pickable, random);
  const targets = [...seen.targets, ...(acting?.unseen ?? [])];
  const aims = figures.find(({ id }) => id === figure)?.aims.length ?? 0;
  const from = { x: below(1000, random), y: below(1000, random) };
  const luck = random();
  if (luck < 0.1) return { do: "pick", turn, figure, from };
  if (luck < 0.2) return { do: "move", turn, figure, from, distance: below(9, random) };
  if (luck < 0.4 || !targets.length) return { do: "finish", turn, figure };
  return { do: "aim", turn, figure, aims, target: pickOne(targets, random), modifier: below(3, random) - 1 };
}
