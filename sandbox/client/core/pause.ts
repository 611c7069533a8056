import { currentUser } from "../documents/world.ts";
import { Hooks } from "./hooks.ts";
import { keybindings } from "./keybindings.ts";
import { notifications } from "./notifications.ts";
import { session } from "./session.ts";
import { settings } from "./settings.ts";

interface PauseOptions {
  broadcast?: boolean;
  userId?: string;
}

let paused = false;

/** The table's own screens, which leave the hook to modules. */
export const pauseListeners: (() => void)[] = [];

export function isPaused(): boolean {
  return paused;
}

function show(pause: boolean, options: PauseOptions): void {
  paused = pause;
  for (const listener of pauseListeners) listener();
  Hooks.callAll("pauseGame", pause, options);
}

/** Only a GM's `broadcast` reaches the other tabs. Any other call pauses this tab alone. */
export function togglePause(pause = !paused, { broadcast = false }: PauseOptions = {}): boolean {
  if (broadcast && currentUser().isGM) void settings.set("table", "paused", pause);
  show(pause, { broadcast, userId: session.userId });
  return pause;
}

/** Whether the pause keeps this user from moving tokens by hand. If so, it tells them. */
export function heldByPause(): boolean {
  const held = paused && !currentUser().isGM;
  if (held) notifications.warn("You cannot do that while the game is paused.");
  return held;
}

export function registerPause(): void {
  settings.register("table", "paused", {
    scope: "world",
    default: false,
    onChange(pause, _options, userId) {
      if (pause !== paused) show(pause === true, { broadcast: true, userId });
    },
  });
  paused = settings.get("table", "paused") === true;
  keybindings.register("core", "pause", {
    name: "Pause Game",
    editable: [{ key: "Space" }],
    restricted: true,
    precedence: 2,
    onDown() {
      togglePause(!paused, { broadcast: true });
      return true;
    },
  });
}
