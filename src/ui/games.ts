/// <reference types="vite/client" />
import type { GameUi } from "./game-ui.ts";

const found = import.meta.glob<Record<string, GameUi>>("./*/game-ui.ts", { eager: true });

export const GAMES: GameUi[] = ["skirmish", "tray", "orders"].flatMap((folder) =>
  Object.values(found[`./${folder}/game-ui.ts`] ?? {}),
);
