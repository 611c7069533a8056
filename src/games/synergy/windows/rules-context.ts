import { adviceOn } from "../../../foundry/gm-secrets/advice.ts";
import { boxesInSettings } from "../../../foundry/gm-secrets/boxes.ts";
import { worldStanding } from "../../../foundry/gm-secrets/vault.ts";
import { t } from "../../../foundry/text.ts";
import { DEFAULT_CAP } from "../../../rules/synergy/bonus.ts";
import { BAGS, spread, type BagName } from "../../../rules/synergy/bags.ts";
import { MOST_TILE_EVENTS, TILE_EVENT_KINDS, type TileEvent } from "../../../rules/synergy/events.ts";
import { readyPlay } from "../../../rules/synergy/seats.ts";
import { MOST_STAKE_LEVELS, STAKE_KINDS, type StakeLevel } from "../../../rules/synergy/stakes.ts";
import { BONUS_RULES, HAND_RULES, optionsSchema, type Options } from "../../../rules/synergy/state.ts";
import type { View } from "../../../rules/synergy/view.ts";
import { MOST_PIPS } from "../../../rules/tiles/tile.ts";
import { bagsInOrder, presetsInOrder } from "../documents/d20-system.ts";
import { runningEvening } from "../documents/evening.ts";
import { gainMethod } from "./gain-estimate.ts";

export const SWITCHES = ["cascade", "shatter", "criticals", "manyChains", "clearAfterCombat", "events"] as const;

interface Named {
  id: string;
  name: string;
}

export interface RulesContext {
  options: Options;
  running: boolean;
  presets: { id: string; on: boolean }[];
  bags: { id: BagName; bars: ReturnType<typeof spread> }[];
  hands: typeof HAND_RULES;
  switches: typeof SWITCHES;
  events: TileEvent[];
  kinds: typeof TILE_EVENT_KINDS;
  /** What an event can be tied to. */
  tiles: TileEvent["on"][];
  documents: { table: Named[]; macro: Named[] };
  full: boolean;
  /** Whether the key to the lists is on its way, and what to do if none has come. */
  sealed: { seeking: boolean; advice?: string };
  gainMethod: string[];
  bonuses: typeof BONUS_RULES;
  caps: { cap: number; on: boolean }[];
  stakes: { levels: (StakeLevel & { level: number })[]; kinds: typeof STAKE_KINDS; full: boolean };
}

export function sameRules(one: Options, other: Options): boolean {
  const keys = Object.keys(optionsSchema.entries);
  return JSON.stringify(one, keys) === JSON.stringify(other, keys);
}

/** What the GM must agree to, if these rules take tiles away. */
export function lossBy({ options, boneyard, seats }: View, next: Options): string | undefined {
  if (next.bag !== options.bag) {
    const waiting = seats.some((seat) => readyPlay(seat));
    return waiting || boneyard < BAGS[options.bag].tiles.length ? t("DOMINOES.synergy.ask.bag") : undefined;
  }
  return next.hands === "off" && seats.some(({ hand }) => hand.length) ? t("DOMINOES.synergy.ask.hands") : undefined;
}

export function rulesContext(options: Options, events: TileEvent[], levels: StakeLevel[]): RulesContext {
  const tiles = new Set([...events.map(({ on }) => on), ...BAGS[options.bag].tiles]);
  const named = ({ id, name }: Named): Named => ({ id, name });
  // A macro runs with the GM's rights, so one that a player can rewrite is not offered.
  const macros = game.macros.filter((macro) => !macro.hasPlayerOwner);
  const boxes = boxesInSettings();
  const caps = Array.from({ length: MOST_PIPS }, (_, at) => at + 1);
  return {
    options,
    events,
    running: !!runningEvening(),
    presets: presetsInOrder().map(([id, preset]) => ({ id, on: sameRules(preset, options) })),
    bags: bagsInOrder().map((id) => ({ id, bars: spread(id) })),
    hands: HAND_RULES,
    switches: SWITCHES,
    kinds: TILE_EVENT_KINDS,
    tiles: [...tiles].sort(new Intl.Collator("en", { numeric: true }).compare),
    documents: { table: game.tables.map(named), macro: macros.map(named) },
    full: events.length >= MOST_TILE_EVENTS,
    sealed: { seeking: worldStanding(boxes).seeking, advice: adviceOn(boxes, "events") },
    gainMethod: gainMethod(options),
    bonuses: BONUS_RULES,
    caps: caps.map((cap) => ({ cap, on: cap === (options.cap ?? DEFAULT_CAP) })),
    stakes: {
      levels: levels.map((level, at) => ({ ...level, level: at + 1 })),
      kinds: STAKE_KINDS,
      full: levels.length >= MOST_STAKE_LEVELS,
    },
  };
}
