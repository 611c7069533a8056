import { expectSame, type Checks } from "../../foundry/trial/expect.ts";
import { litter } from "../../foundry/trial/scratch.ts";
import { journal, markup, members, socket, writes } from "./checks/host.ts";
import { groupMove, throughWall } from "./checks/moves.ts";
import { regions } from "./checks/regions.ts";
import { secrets } from "./checks/secrets.ts";
import { openRound, turnOrder } from "./checks/tracker.ts";

/** What every game needs of Foundry comes first, then each game's own checks, and last a look for leftovers. */
export function allChecks(ofGames: Checks[]): Checks {
  return {
    turnOrder,
    openRound,
    members,
    writes,
    journal,
    socket,
    secrets,
    groupMove,
    throughWall,
    regions,
    markup,
    ...Object.fromEntries(ofGames.flatMap((checks) => Object.entries(checks))),
    tidy: () => expectSame(litter(), []),
  };
}
