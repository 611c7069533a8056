import { BAG_NAMES, BAGS, type BagName } from "../../../rules/synergy/bags.ts";
import { PRESETS } from "../../../rules/synergy/presets.ts";
import type { Options } from "../../../rules/synergy/state.ts";

/** Systems whose checks are a d20 and a bonus. */
const D20_SYSTEMS = ["dnd5e", "pf2e", "pf1", "sf2e", "sfrpg", "D35E", "dnd4e", "a5e", "black-flag", "shadowdark"];

function isD20System(): boolean {
  return D20_SYSTEMS.includes(game.system.id);
}

/** The rules that a new evening is offered. */
export function firstOptions(): Options {
  return isD20System() ? PRESETS.d20 : PRESETS.written;
}

/** The bag that is offered comes first, and then those that stand in for the same dice. */
export function bagsInOrder(): BagName[] {
  const { bag } = firstOptions();
  const alike = BAG_NAMES.filter((name) => BAGS[name].dice === BAGS[bag].dice);
  return [...new Set([bag, ...alike, ...BAG_NAMES])];
}

export function presetsInOrder(): [string, Options][] {
  const first = firstOptions();
  return Object.entries(PRESETS).sort(([, one], [, other]) => Number(other === first) - Number(one === first));
}
