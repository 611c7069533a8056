import { gameNamed, type GameUi } from "../../ui/game-ui.ts";
import type { ForceListTool } from "../../ui/setup/force-lists.ts";

export function forceLists(games: GameUi[]): ForceListTool {
  return async (host) => {
    const [kind, { openForces }] = await Promise.all([
      gameNamed(games, host.draft.game)?.forceList?.(),
      import("./window.ts"),
    ]);
    if (kind) await openForces(kind, host);
  };
}
