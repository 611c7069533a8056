import type { GameUi } from "./game-ui.ts";
import { ordersUi } from "./orders/game-ui.ts";
import { skirmishUi } from "./skirmish/game-ui.ts";
import { synergyUi } from "./tray/game-ui.ts";

export const GAMES: GameUi[] = [skirmishUi, synergyUi, ordersUi];
