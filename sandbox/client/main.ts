import "./styles/table.css";
import "./sheets/documents.ts";
import type { SystemId } from "../common/systems.ts";
import { showScene, startCanvas } from "./canvas/canvas.ts";
import { registerMapKeys } from "./canvas/map-keys.ts";
import { registerCoreSettings } from "./core/core-settings.ts";
import { Hooks } from "./core/hooks.ts";
import { startKeybindings } from "./core/keybindings.ts";
import { loadModule } from "./core/modules.ts";
import { registerPause } from "./core/pause.ts";
import { connect, openGate, session } from "./core/session.ts";
import { startTooltips } from "./core/tooltip.ts";
import { actorTypes } from "./documents/actor.ts";
import { collections, currentUser } from "./documents/world.ts";
import { describeGame, game, loadDocuments } from "./game.ts";
import { exposeGlobals } from "./globals.ts";
import { applyTheme, loadExample } from "./interface/table-bar.ts";
import { layOut, registerDismissKey, startInterface } from "./interface/ui.ts";
import { loadNeighbor } from "./neighbor.ts";
import { SYSTEMS } from "./systems/index.ts";

async function start(): Promise<void> {
  layOut();
  await Promise.all([connect(), document.fonts.load("1em Signika", "Ał")]);
  const system = SYSTEMS[session.system as SystemId];
  actorTypes.push(...system.actorTypes);
  describeGame(system);
  exposeGlobals();
  registerCoreSettings();
  registerPause();
  applyTheme();
  system.load();
  const translate = await loadModule();
  if (session.neighbor) loadNeighbor();

  Hooks.callAll("init");
  registerMapKeys();
  registerDismissKey();
  startKeybindings();
  translate();
  Hooks.callAll("i18nInit");
  loadDocuments();
  Hooks.callAll("setup");

  document.title = `${currentUser().name} · ${document.title}`;
  startTooltips();
  await startInterface();
  startCanvas();
  await showScene(collections.Scene.active ?? null);
  openGate();
  game.ready = true;
  document.body.dataset.ready = "";
  Hooks.callAll("ready");
  if (session.example) await loadExample(session.example);
}

void start();
