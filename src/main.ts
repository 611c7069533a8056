import { looseHooks } from "./foundry/compat.ts";
import { registerPresets } from "./foundry/decks.ts";
import { guardDeletions } from "./foundry/deletion-guard.ts";
import { watchTerrain } from "./foundry/encounter/areas.ts";
import { registerFormerGms } from "./foundry/former-gms.ts";
import { watchSetupSecrets } from "./foundry/gm-secrets/watch.ts";
import { onGames, redrawGames } from "./foundry/registry.ts";
import { registerSettings } from "./foundry/settings.ts";
import { guardStacks } from "./foundry/stack-guard.ts";
import { report } from "./foundry/text.ts";
import { guardTracker } from "./foundry/tracker-guard.ts";
import { watchGames } from "./foundry/watch-games.ts";
import { ordersUi } from "./games/orders/index.ts";
import { skirmishUi } from "./games/skirmish/index.ts";
import { synergyUi } from "./games/synergy/index.ts";
import { forceLists } from "./tools/force-lists/index.ts";
import { listenForReplays, registerReplay } from "./tools/replay/index.ts";
import { registerSavedGames } from "./tools/saved-games/index.ts";
import { loadScenario, registerScenarios, showGallery } from "./tools/scenarios/index.ts";
import { registerSelfCheck } from "./tools/self-check/index.ts";
import { closeWelcome, registerWelcome } from "./tools/welcome/index.ts";
import { publishApi } from "./ui/api/publish.ts";
import { registerLayer } from "./ui/canvas/layer.ts";
import { spotlight } from "./ui/canvas/spotlight.ts";
import { dressCard } from "./ui/chat/cards.ts";
import { veilResults } from "./ui/fight/reveal/veil.ts";
import { gameNamed, type GameUi } from "./ui/game-ui.ts";
import { addLaunchers, addTools, listenForLaunches } from "./ui/launchers.ts";
import { listenForAgain } from "./ui/setup/again.ts";
import { offerInSetup } from "./ui/setup/force-lists.ts";
import { prepareAnnouncements } from "./ui/shared/announce.ts";
import { ignoreDoubleClicks } from "./ui/shared/double-click.ts";
import { applyLook, redrawCards, registerHelpers } from "./ui/shared/markup.ts";
import type { StackSheet } from "./ui/shared/stack-sheet.ts";
import { tellOfUndos } from "./ui/shared/undo-notice.ts";
import { terrainPainter } from "./ui/terrain/painter.ts";
import { trackerRendered, watchTrackers } from "./ui/tracker/tracker.ts";

const GAMES: GameUi[] = [skirmishUi, synergyUi, ordersUi];

async function showScenarios(): Promise<void> {
  await closeWelcome();
  await showGallery(GAMES);
}

async function loadExample(name: string): Promise<void> {
  await closeWelcome();
  await gameNamed(GAMES, name)?.loadExample();
}

const openGallery = (): void => void showScenarios().catch(report);

Hooks.once("init", () => {
  registerSettings(() => {
    applyLook();
    redrawGames();
  });
  watchTerrain();
  registerPresets();
  registerHelpers();
  registerLayer([terrainPainter(), ...GAMES.flatMap(({ painter }) => painter ?? []), spotlight]);
  guardStacks();
  guardTracker();
  guardDeletions();
  registerFormerGms();
  for (const each of GAMES) each.init();
  veilResults();
  registerWelcome(GAMES);
  registerScenarios(openGallery);
  registerSelfCheck(GAMES);
  registerSavedGames();
  registerReplay();
  offerInSetup(forceLists(GAMES));
  publishApi(GAMES, { loadExample, showScenarios, loadScenario: (file) => loadScenario(GAMES, file) });
});

/** The main page, or one that a window has been popped out to. */
function preparePage(page: Document): void {
  applyLook(page);
  ignoreDoubleClicks(page);
  listenForLaunches(page, GAMES, openGallery);
  listenForReplays(page);
  listenForAgain(page, GAMES);
}

Hooks.once("ready", () => {
  preparePage(document);
  prepareAnnouncements();
  onGames(tellOfUndos);
  watchTrackers(GAMES);
  watchGames(GAMES);
  watchSetupSecrets();
  redrawGames();
});

Hooks.on("getSceneControlButtons", (controls) => addTools(controls, GAMES));
Hooks.on("renderCombatTracker", (app) => trackerRendered(app, GAMES));
for (const hook of ["renderCardsConfig", "renderCardsDirectory"]) {
  looseHooks.on(hook, (_app: unknown, element: HTMLElement) => redrawCards(element));
}
looseHooks.on("renderCardsConfig", (sheet: StackSheet, element: HTMLElement) => {
  import("./ui/shared/stack-sheet.ts").then(({ showKnownBlanks }) => showKnownBlanks(sheet, element)).catch(report);
});
Hooks.on("renderChatMessageHTML", dressCard);
Hooks.on("renderCardsDirectory", (_app, element) => void addLaunchers(element, GAMES).catch(report));
looseHooks.on("openDetachedWindow", (_id: string, window: Window) => preparePage(window.document));
looseHooks.on("PopOut:loaded", (_app: unknown, node: HTMLElement) => preparePage(node.ownerDocument));
