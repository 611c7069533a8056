import type { GameUi } from "./game-ui.ts";
import { ordersUi } from "../games/orders/index.ts";
import { skirmishUi } from "../games/skirmish/index.ts";
import { synergyUi } from "../games/synergy/index.ts";

export const GAMES: GameUi[] = [skirmishUi, synergyUi, ordersUi];
