import type { Data } from "../common/data.ts";
import { ApplicationV2, instances } from "./applications/application.ts";
import { DialogV2 } from "./applications/dialog.ts";
import { HandlebarsApplicationMixin } from "./applications/parts.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./applications/templates.ts";
import { canvas, testCollision } from "./canvas/canvas.ts";
import { CanvasLayer } from "./canvas/layer.ts";
import { loadTexture } from "./canvas/textures.ts";
import { Token } from "./canvas/token.ts";
import { Color } from "./core/color.ts";
import { CONFIG } from "./core/config.ts";
import { CONST } from "./core/constants.ts";
import { helpers } from "./core/helpers.ts";
import { Hooks } from "./core/hooks.ts";
import { i18n } from "./core/i18n.ts";
import { ForcedDeletion, ForcedReplacement } from "./core/operators.ts";
import { session } from "./core/session.ts";
import { DEAD, PRONE, statusTable } from "./core/statuses.ts";
import { strict } from "./core/strict.ts";
import { Tour } from "./core/tour.ts";
import { ParentheticalTerm, Roll } from "./dice/roll.ts";
import { diceConfig, DiceTerm, Die, NumericTerm, OperatorTerm, RollTerm } from "./dice/terms.ts";
import { ActiveEffect, Actor } from "./documents/actor.ts";
import { Card, Cards } from "./documents/cards.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import { Combat } from "./documents/combat.ts";
import { Combatant } from "./documents/combatant.ts";
import { Document } from "./documents/document.ts";
import {
  CombatantGroup,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  RollTable,
  Setting,
  TableResult,
} from "./documents/plain.ts";
import { RegionDocument } from "./documents/region.ts";
import { DrawingDocument, Scene } from "./documents/scene.ts";
import { TokenDocument } from "./documents/token.ts";
import { User } from "./documents/user.ts";
import { WallDocument } from "./documents/walls.ts";
import { fromUuidSync } from "./documents/world.ts";
import { game } from "./game.ts";
import { ui } from "./interface/ui.ts";
import { ChatLog } from "./sidebar/chat-log.ts";
import { CombatTracker } from "./sidebar/combat-tracker.ts";

const documents = {
  ActiveEffect,
  Actor,
  Card,
  Cards,
  ChatMessage,
  Combat,
  Combatant,
  CombatantGroup,
  DrawingDocument,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  RegionDocument,
  RollTable,
  Scene,
  Setting,
  TableResult,
  TokenDocument,
  User,
  WallDocument,
};

/** The table has no sounds. It lists what was asked for in the global `soundsPlayed`. */
const soundsPlayed: unknown[] = [];
const AudioHelper = { play: async ({ src }: Data): Promise<void> => void soundsPlayed.push(src) };

/** Makes each of these nested objects strict. */
function namespace(name: string, members: Data, optional: string[] = []): Data {
  const entries = Object.entries(members).map(([key, value]) => {
    const nested = typeof value === "object" && value?.constructor === Object && key !== "utils" && key !== "CONST";
    return [key, nested ? namespace(`${name}.${key}`, value as Data, optional) : value];
  });
  return strict(name, Object.fromEntries(entries) as Data, optional);
}

export function exposeGlobals(): void {
  const v14 = session.generation === 14;
  for (const documentClass of Object.values(documents)) {
    Object.assign(CONFIG, { [documentClass.documentName]: { documentClass } });
  }
  Object.assign(CONFIG, {
    Dice: diceConfig,
    statusEffects: statusTable([DEAD, PRONE]),
    ui: { combat: CombatTracker },
  });
  CONFIG.Cards.presets = {};
  CONFIG.Canvas.polygonBackends = { sight: { testCollision }, move: { testCollision } };

  const members = {
    CONST,
    documents,
    utils: helpers,
    abstract: { Document },
    applications: {
      instances,
      api: { ApplicationV2, DialogV2, HandlebarsApplicationMixin },
      handlebars: { getTemplate, loadTemplates, renderTemplate },
      sidebar: { tabs: { ChatLog, CombatTracker } },
    },
    audio: { AudioHelper },
    canvas: { loadTexture, layers: { CanvasLayer }, placeables: { Token } },
    data: v14 ? { operators: { ForcedDeletion, ForcedReplacement } } : {},
    dice: { Roll, terms: { DiceTerm, Die, NumericTerm, OperatorTerm, ParentheticalTerm, RollTerm } },
    helpers: {
      interaction: { KeyboardManager: { MODIFIER_KEYS: { CONTROL: "Control", SHIFT: "Shift", ALT: "Alt" } } },
    },
    nue: { Tour },
  };
  Object.assign(globalThis, documents, {
    canvas,
    CONFIG,
    CONST,
    Color,
    game,
    Hooks,
    Roll,
    ui,
    soundsPlayed,
    fromUuidSync,
    foundry: namespace("foundry", members, ["operators", "modifyBatch"]),
    fromUuid: async (uuid: string) => fromUuidSync(uuid),
  });
  if (v14) {
    Object.assign(globalThis, { _del: new ForcedDeletion(), _replace: ForcedReplacement.create, _loc: i18n.localize });
    Object.defineProperty(ApplicationV2.prototype, "parent", { get: () => null });
  } else {
    delete ChatLog.CHAT_COMMANDS;
    Reflect.deleteProperty(ChatMessage, "applyMode");
  }
}
