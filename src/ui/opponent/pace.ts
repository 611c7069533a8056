import { redrawGames } from "../../foundry/registry.ts";
import type { RunningGame } from "../../foundry/running-game.ts";
import { settingLabels } from "../../foundry/settings.ts";
import { t } from "../../foundry/text.ts";

/** Milliseconds before each of the opponent's steps. */
const PACES = { step: 0, watch: 900, quick: 0 } as const;
type Pace = keyof typeof PACES;
const PACE_NAMES = Object.keys(PACES) as Pace[];

declare global {
  interface SettingConfig {
    "dominoes.opponentPace": Pace;
  }
}

export interface OpponentControls {
  /** It has a step to play, and must be told to. */
  waits: boolean;
  paces: { id: string; label: string; chosen: boolean }[];
}

function pace(): Pace {
  return game.settings.get("dominoes", "opponentPace");
}

function labelKey(name: Pace): string {
  return `DOMINOES.skirmish.pace.${name}`;
}

export function registerPace(): void {
  game.settings.register("dominoes", "opponentPace", {
    ...settingLabels("opponentPace"),
    scope: "world",
    config: true,
    type: String,
    choices: Object.fromEntries(PACE_NAMES.map((name) => [name, labelKey(name)])),
    default: "watch",
    onChange: () => redrawGames(),
  });
}

export function paceDelay(): number {
  return PACES[pace()];
}

export async function setPace({ value }: { value: string }): Promise<void> {
  const chosen = PACE_NAMES.find((name) => name === value);
  if (chosen) await game.settings.set("dominoes", "opponentPace", chosen);
}

export function wasUndone({ entries }: RunningGame): boolean {
  return !!entries.at(-1)?.undoes;
}

/** After an undo the opponent waits to be told, or it would do the same again at once. */
export function opponentPaused(running: RunningGame): boolean {
  return pace() === "step" || wasUndone(running);
}

export function opponentControls(running: RunningGame, isWaitedFor: boolean): OpponentControls {
  return {
    waits: isWaitedFor && opponentPaused(running),
    paces: PACE_NAMES.map((id) => ({ id, label: t(labelKey(id)), chosen: id === pace() })),
  };
}
