/** Import this first in a unit test of Skirmish's interface. It plays the real rules, with no browser and no referee. */
import * as v from "valibot";
import { drawn, TEXT_ALONE, words } from "../lang/host.ts";
import { t } from "../../src/foundry/text.ts";
import { skirmishAdapter } from "../../src/games/skirmish/adapter.ts";
import { CARD_KINDS } from "../../src/games/skirmish/chat/kinds.ts";
import { skirmishScreen } from "../../src/games/skirmish/screen.ts";
import { notUndone, undoTarget } from "../../src/referee/undo.ts";
import { isRefusal } from "../../src/rules/game.ts";
import { seeded } from "../../src/rules/random.ts";
import { skirmish } from "../../src/rules/skirmish/game.ts";

export { speak, words } from "../lang/host.ts";

/** Nothing can hurt it. */
export const SAFE = { defense: 50 };
/** It kills whatever is not safe. */
export const DEADLY = { attack: 20 };

const SPACE = 100;

/** Foundry's collections are maps whose array methods go over the values. */
function collection(items) {
  return Object.assign(items, { contents: items, get: (id) => items.find((each) => each.id === id) });
}

/** A wall is its ends, then its `sight` if that is not solid. An area is its kind, then its box in inches. */
function sceneWith(walls, areas) {
  const regions = areas.map(([kind, ...box], index) => {
    const [x, y, width, height] = box.map((inches) => inches * SPACE);
    const _source = { shapes: [{ type: "rectangle", x, y, width, height }], elevation: {} };
    return { id: `area${index}`, name: kind, flags: { dominoes: { area: { kind } } }, _source };
  });
  return {
    id: "field",
    grid: { isGridless: true, type: 0, size: SPACE, distance: 1, units: "in" },
    dimensions: { sceneX: 0, sceneY: 0, sceneWidth: 16 * SPACE, sceneHeight: 10 * SPACE },
    walls: collection(walls.map((c) => ({ c, sight: c[4] ?? 20, move: 20, threshold: {}, _source: {} }))),
    regions: collection(regions),
  };
}

/** Its id is its name in lower case, so that a test can tell which of the two has been stored. */
function combatantFor(name, [x, y], hidden, scene) {
  const id = name.toLowerCase();
  const _source = { x: x * SPACE, y: y * SPACE, rotation: 0, elevation: 0 };
  const getSize = () => ({ width: SPACE, height: SPACE });
  const uuid = `Scene.field.Token.${id}`;
  const token = { id, uuid, name, hidden, parent: scene, width: 1, height: 1, ..._source, _source, getSize };
  return { id, name, hidden: false, tokenId: id, sceneId: scene.id, token };
}

/** Two sides of two, five inches apart. `changes` adds to figures, by name. */
export function twoASide(changes = {}) {
  const figure = (name, at) => ({ at, ...changes[name] });
  return {
    Red: { A: figure("A", [7, 2]), B: figure("B", [7, 6]) },
    Blue: { X: figure("X", [13, 2]), Y: figure("Y", [13, 6]) },
  };
}

/**
 * Starts a game in which the first side has the first move. `forces` gives each side's figures: a place in inches
 * (`at`), a profile, and `hidden` or `character`. A side's id, and its player's, is its name in lower case.
 */
export function play(forces, { options = {}, teams = {}, walls = [], areas = [], seed = 1 } = {}) {
  const scene = sceneWith(walls, areas);
  const sides = Object.keys(forces).map((name) => {
    const id = name.toLowerCase();
    return { id, name, color: "#808080", users: [id], team: teams[name] };
  });
  const listed = Object.entries(forces).flatMap(([side, figures]) =>
    Object.entries(figures).map(([name, figure]) => ({ side: side.toLowerCase(), name, ...figure })),
  );
  const figures = listed.map((figure) => ({ ...figure, id: figure.name.toLowerCase(), profile: figure }));
  const combatants = collection(listed.map(({ name, at, hidden = false }) => combatantFor(name, at, hidden, scene)));
  const combat = { scene, combatants };

  const users = collection([{ id: "gm", name: "GM", isGM: true, active: true }]);
  users.push(...sides.map(({ id, name }) => ({ id, name, isGM: false, active: true })));
  Object.assign(users, { activeGM: users[0] });
  const settings = { playerView: false, opponentPace: "watch" };
  Object.assign(game, { users, user: users[0], settings: { get: (_module, key) => settings[key] } });

  const random = seeded(seed);
  const person = (id) => ({ id, gm: id === "gm" });
  const context = (by) => ({ by: person(by), random, world: skirmishAdapter.world(combat) });
  const setup = v.parse(skirmish.schemas.setup, { options, sides, figures });
  let started = skirmish.start(setup, context("gm"));
  while (![null, sides[0].id].includes(skirmish.view(started.state, person("gm")).side)) {
    started = skirmish.start(setup, context("gm"));
  }

  const entries = [];
  /** The state after each entry. */
  const states = [];
  function log({ state, events, steps }, more) {
    entries.push({ seq: entries.length + 1, turn: skirmish.turn(state), events, steps, ...more });
    states.push(state);
  }
  log(started, { by: "gm", undo: "never" });

  function decide(command, by) {
    const whole = v.parse(skirmish.schemas.command, { turn: states.at(-1).turn, ...command });
    const decision = skirmish.decide(states.at(-1), whole, context(by));
    if (isRefusal(decision)) return decision;
    log(decision, { by, undo: decision.undo });
    return null;
  }

  function gameIn(user) {
    return {
      id: "game",
      rules: skirmish,
      combat,
      entries,
      open: true,
      inPlay: true,
      history: () => entries,
      get state() {
        return states.at(-1);
      },
      get view() {
        return skirmish.view(this.state, { id: user, gm: user === "gm" && !settings.playerView });
      },
      get umpireView() {
        return user === "gm" ? skirmish.view(this.state, { id: "", gm: true }) : this.view;
      },
      get undoTarget() {
        return undoTarget(entries, person(user));
      },
      get canUndo() {
        return !isRefusal(this.undoTarget);
      },
      send: async (command) => !decide(command, user),
    };
  }
  const tabs = new Map(users.map(({ id }) => [id, gameIn(id)]));

  const table = {
    combat,
    settings,
    entries,
    /** The game in a user's tab. That user is `game.user` from then on. */
    as(user) {
      game.user = users.get(user);
      return tabs.get(user);
    },
    /** Why a command is refused, as its sender reads it. Null if it is not. */
    refusal(command, by = "gm") {
      const refusal = decide(command, by);
      return refusal && t(refusal.refused, skirmishScreen.explain(refusal.data ?? {}, table.as(by)));
    },
    send(command, by = "gm") {
      const refusal = table.refusal(command, by);
      if (refusal) throw new Error(`${JSON.stringify(command)}: ${refusal}`);
      return table;
    },
    aim(figure, target, more = {}, by = "gm") {
      const { aims } = tabs.get("gm").umpireView.figures.find(({ id }) => id === figure);
      return table.send({ do: "aim", figure, target, aims: aims.length, ...more }, by);
    },
    hold(...ids) {
      for (const figure of ids) table.send({ do: "finish", figure });
      return table;
    },
    reveal: () => table.send({ do: "reveal" }),
    /** Draws for the first move until the first side has it. */
    nextTurn() {
      table.send({ do: "initiative" });
      if (tabs.get("gm").view.side === sides[0].id) return table;
      entries.pop();
      states.pop();
      return table.nextTurn();
    },
    undo() {
      const { seq, events } = undoTarget(entries, person("gm"));
      log(skirmish.undo(states[seq - 2], states.at(-1), events), { by: "gm", undo: "upkeep", undoes: seq });
      return table;
    },
    /** The cards of the latest entry, each with what is stored and the words that a reader gets from it. */
    cards() {
      const cards = skirmishAdapter.cards(entries.at(-1), table.as("gm")).map(async (card) => {
        const stored = await card.content();
        return { ...card, stored, read: async () => words(await drawn(CARD_KINDS, stored)) };
      });
      return Promise.all(cards);
    },
    chat: async () => Promise.all((await table.cards()).map((card) => card.read())),
    report: () => skirmishAdapter.report(notUndone(entries), table.as("gm"), TEXT_ALONE),
  };
  return table;
}
