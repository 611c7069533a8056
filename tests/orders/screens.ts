import { readdirSync } from "node:fs";
import { drawn, words } from "../lang/host.ts";
import { getProperty, setProperty } from "../../sandbox/common/data.ts";
import { chat } from "../../src/foundry/chat.ts";
import { renderTemplate, t, templatePath } from "../../src/foundry/text.ts";
import { cardsFor } from "../../src/games/orders/chat/cards.ts";
import { ORDERS_CARDS } from "../../src/games/orders/chat/kinds.ts";
import { describe, explain } from "../../src/games/orders/describe.ts";
import { mayCommand } from "../../src/games/orders/maneuvers/party.ts";
import { ordersBarContext } from "../../src/games/orders/windows/bar/context.ts";
import { CardSteps } from "../../src/referee/reconcile/cards.ts";
import { undoTarget } from "../../src/referee/undo.ts";
import { orders } from "../../src/rules/orders/game.ts";
import { ann, battle, bob, gm } from "../rules/orders.ts";

export { ann, bob, gm, words };

const BAR_FILES = readdirSync("templates/orders/bar").map((file) => `bar/${file.replace(".hbs", "")}`);
const SHARED_PARTIALS = ["setup/again", "setup/save-button", "secrets/file-buttons"].map(
  (name) => `modules/dominoes/templates/${name}.hbs`,
);
const PARTIALS = ["order", ...BAR_FILES].map((name) => templatePath(`orders/${name}`));
const BAR_PARTS = ["orders/bar/calls", "turn-bar/prompt", "orders/bar/actions", "turn-bar/tools", "orders/bar/drawer"];

class Die {
  constructor(readonly data) {}
}

/** A chat log that keeps each update as it was sent. */
function chatLog() {
  const messages = new Map();
  const updates = [];
  async function create(data) {
    const message = { ...structuredClone(data), toObject: () => message, update };
    async function update(changes) {
      updates.push(changes);
      for (const [path, value] of Object.entries(changes)) setProperty(message, path, structuredClone(value));
    }
    messages.set(data._id, message);
  }
  Object.assign(game, { messages });
  Object.assign(foundry, { dice: { terms: { Die } } });
  Object.assign(globalThis, {
    ChatMessage: { implementation: { create } },
    Roll: { fromTerms: ([{ data }]) => `1d${data.faces}=${data.results[0].result}` },
  });
  return { messages, updates };
}

export function sitAs({ id, gm: isGM }) {
  const users = new Map([ann, bob, gm].map((each) => [each.id, { name: each.id.toUpperCase() }]));
  Object.assign(game, { user: { id, isGM }, users });
}

/** The rules' small battle, with its log, its chat and each user's screen, and no browser. Pips come from a die. */
export function shownBattle({ options = { pips: "die" }, blue } = {}) {
  const played = battle({ options, blue });
  const entries = [];
  const { messages, updates } = chatLog();
  const log = (by, { events, undo }, undoes) =>
    entries.push({ seq: entries.length + 1, turn: played.state.bound, by: by.id, events, undo, undoes });
  const { send, undo } = played;
  const combatantOf = (id) => ({ id, token: { uuid: `Token.${id}`, isOwner: true } });

  const refereed = {
    id: "battle",
    entries,
    combat: { combatants: { get: combatantOf } },
    history: () => entries,
    get state() {
      return played.state;
    },
  };
  const steps = new CardSteps("battle", { chat, cards: (entry) => cardsFor(entry, refereed) }, {});
  let followed = 0;

  function screenOf(viewer) {
    sitAs(viewer);
    const view = orders.view(played.state, viewer);
    const target = undoTarget(entries, viewer);
    return {
      id: "battle",
      combat: refereed.combat,
      view,
      umpireView: orders.view(played.state, viewer.gm ? { id: "", gm: true } : viewer),
      inPlay: !view.over,
      undoTarget: target,
      canUndo: !target.refused,
      undoLabel: "Undo",
      explain: ({ refused, data = {} }) => t(refused, explain(data, view)),
    };
  }

  /** Writes the cards that are owed, and gives the messages of one kind. */
  async function posted(kind) {
    for (const entry of entries.slice(followed)) for (const write of steps.writes(entry, entries)) await write;
    followed = entries.length;
    return [...messages.values()].filter((each) => getProperty(each, "flags.dominoes.card.kind") === `orders-${kind}`);
  }

  /** With a unit, its drawer is open unless another is named. Null shuts them all. */
  async function barHtml(viewer, id, drawer = id ? "unit" : "armies") {
    const screen = screenOf(viewer);
    const unit = screen.view.units.find((each) => each.id === id);
    await foundry.applications.handlebars.loadTemplates([...PARTIALS, ...SHARED_PARTIALS]);
    const isOwn = unit && mayCommand(screen.view, unit);
    const party = isOwn ? { battle: screen, units: [unit], facts: { bases: new Map() } } : undefined;
    const context = { ...ordersBarContext(screen, { battles: [screen], unit, party, drawer }), drawer };
    return (await Promise.all(BAR_PARTS.map((part) => renderTemplate(part, context)))).join("");
  }

  return Object.assign(played, {
    entries,
    messages,
    updates,
    refereed,
    screenOf,
    posted,
    barHtml,
    send(by, fields, roll) {
      const decision = send(by, fields, roll);
      if (typeof decision === "string") throw new Error(`${fields.do} was refused: ${decision}`);
      log(by, decision);
      return decision;
    },
    undo() {
      const { seq } = undoTarget(entries, gm);
      log(gm, { ...undo(), undo: "upkeep" }, seq);
    },
    /** The words of each card of one kind, as a reader's screen draws it. */
    cards: async (kind) =>
      Promise.all((await posted(kind)).map(async (each) => words(await drawn(ORDERS_CARDS, each)))),
    bar: async (viewer, id, drawer) => words(await barHtml(viewer, id, drawer)),
    latestFor: (viewer) => describe(entries.at(-1), screenOf(viewer)),
  });
}

/** Red's first bound, with 5 pips for each command and the legion in the warband's radius. */
export function engagedBattle(setup) {
  const shown = shownBattle(setup);
  shown.place("legion", { y: 5 });
  shown.send(gm, { do: "bound" }, 80);
  return shown;
}
