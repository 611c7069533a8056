import { registerPresets } from "./foundry/decks.ts";
import { looseHooks } from "./foundry/gaps.ts";
import { registerSettings } from "./foundry/settings.ts";
import { guardStacks } from "./foundry/stack-guard.ts";
import { redrawTables, watchTables } from "./foundry/tables.ts";
import { guardTracker } from "./foundry/tracker-guard.ts";
import { publishApi } from "./ui/api/publish.ts";
import { registerLayer } from "./ui/canvas/layer.ts";
import { spotlight } from "./ui/canvas/spotlight.ts";
import { registerCare } from "./ui/care/menu.ts";
import { dressCard } from "./ui/chat/cards.ts";
import { GAMES } from "./ui/games.ts";
import { addTools, listenForLaunches } from "./ui/launchers.ts";
import { registerSelfCheck } from "./ui/self-check/menu.ts";
import { prepareAnnouncements } from "./ui/shared/announce.ts";
import { applyLook, redrawCards, registerHelpers } from "./ui/shared/markup.ts";
import { trackerRendered, watchTrackers } from "./ui/tracker/tracker.ts";
import { registerWelcome } from "./ui/welcome/window.ts";

Hooks.once("init", () => {
  registerSettings(() => {
    applyLook();
    redrawTables();
  });
  registerPresets();
  registerHelpers();
  registerLayer([...GAMES.flatMap(({ painter }) => painter ?? []), spotlight]);
  guardStacks();
  guardTracker();
  for (const each of GAMES) each.init();
  registerWelcome();
  registerSelfCheck();
  registerCare();
  publishApi();
});

Hooks.once("ready", () => {
  applyLook();
  prepareAnnouncements();
  listenForLaunches(document, GAMES);
  watchTrackers(GAMES);
  watchTables(GAMES.map(({ mode }) => mode));
  redrawTables();
});

Hooks.on("getSceneControlButtons", (controls) => addTools(controls, GAMES));
Hooks.on("renderCombatTracker", (app) => trackerRendered(app, GAMES));
for (const hook of ["renderCardsConfig", "renderCardsDirectory"])
  looseHooks.on(hook, (_app: unknown, element: HTMLElement) => redrawCards(element));
Hooks.on("renderChatMessageHTML", dressCard);
looseHooks.on("openDetachedWindow", (_id: string, window: Window) => {
  applyLook(window.document);
  listenForLaunches(window.document, GAMES);
});
