/** Import this first in a unit test of Synergy's interface. It gives one screen at an evening, with no browser. */
import { drawn, words } from "../lang/host.ts";
import { vi } from "vitest";
import { Roll } from "../../sandbox/client/dice/roll.ts";
import { NumericTerm, OperatorTerm } from "../../sandbox/client/dice/terms.ts";
import { readable } from "../../src/foundry/registry.ts";
import { renderTemplate, t } from "../../src/foundry/text.ts";
import { CARD_KINDS, cardsFor } from "../../src/games/synergy/chat.ts";
import { signature } from "../../src/games/synergy/documents/speakers.ts";
import { ACTIONS } from "../../src/games/synergy/windows/actions.ts";
import { Choices } from "../../src/games/synergy/windows/choices.ts";
import { TRAY_PARTS, trayContext } from "../../src/games/synergy/windows/tray-context.ts";
import { synergy } from "../../src/rules/synergy/game.ts";
import { evening, person, plainFacts } from "./rules.ts";

// The practice table's dice need a page only to post themselves.
vi.mock("../../sandbox/client/documents/chat-message.ts", () => ({}));

const NAMES = { gm: "Gamemaster", ann: "Ann", bob: "Bob" };

function collection(documents = []) {
  return Object.assign(documents, { get: (id) => documents.find((each) => each.id === id) });
}

/** A world in which `user` looks at a new evening. */
export function screenOf(user: string, options = {}, tileEvents = []) {
  const settings = { "core.messageMode": "public", "core.diceConfiguration": {} };
  const notices = [];
  const posted = [];
  const users = Object.entries(NAMES).map(([id, name]) => {
    return { id, name, isGM: id === "gm", active: true, color: { css: "#123456" }, flags: {} };
  });
  const scene = { id: "cave", tokens: collection() };
  Object.assign(game, {
    users: collection(users),
    user: users.find(({ id }) => id === user),
    actors: collection(),
    scenes: collection([scene]),
    combats: collection(),
    tables: collection(),
    system: { id: "dnd5e" },
    release: { generation: 14 },
    paused: false,
    settings: {
      get: (scope, key) => settings[`${scope}.${key}`],
      set: async (scope, key, value) => Object.assign(settings, { [`${scope}.${key}`]: value }),
    },
  });
  Object.assign(foundry, { dice: { terms: { NumericTerm, OperatorTerm } } });
  Object.assign(globalThis, {
    Roll,
    canvas: { ready: false },
    ui: { notifications: { warn: (text) => notices.push(words(text)), info: (text) => notices.push(words(text)) } },
    ChatMessage: { implementation: { create: async (message) => posted.push(message) } },
    CONFIG: {
      sounds: {},
      Dice: { randomUniform: Math.random, fulfillment: { methods: { manual: { interactive: true } } } },
    },
  });

  const night = evening(options, 1, { ...plainFacts, tileEvents, sign: signature });
  const running = {
    id: "evening",
    rules: synergy,
    open: true,
    undoLabel: "",
    setup: JSON.stringify({ options }),
    get view() {
      return synergy.view(night.state, person(game.user.id));
    },
    get entries() {
      return night.log;
    },
    send: async (command) => typeof night.send(game.user.id, command) === "object",
    explain: ({ refused, data }) => t(refused, data),
  };
  readable.set(running.id, running);
  const choices = new Choices();

  return {
    night,
    running,
    choices,
    settings,
    notices,
    posted,
    /** Puts a token on the map, and gives the speaker that names it. */
    addToken(name, more = {}) {
      scene.tokens.push({
        id: `t${scene.tokens.length}`,
        uuid: `Scene.cave.Token.t${scene.tokens.length}`,
        name,
        ...more,
      });
      return { scene: scene.id, token: scene.tokens.at(-1).id };
    },
    act: (name, data = {}) => ACTIONS[name](running, choices, data),
    context: (size?) => trayContext(running, choices, size),
    /** The words of the whole tray. */
    async tray() {
      const context = trayContext(running, choices);
      return words((await Promise.all(TRAY_PARTS.map((part) => renderTemplate(`synergy/${part}`, context)))).join(" "));
    },
    /** The messages of the latest command. */
    messages: () => Promise.all(cardsFor(night.log.at(-1)).map((card) => card.content())),
  };
}

/** The words of a message, as a screen draws them from its data. */
export async function read(message) {
  return words(await drawn(CARD_KINDS, message));
}
