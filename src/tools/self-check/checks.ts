import { expectSame, type Checks } from "../../foundry/trial/expect.ts";
import { litter } from "../../foundry/trial/scratch.ts";
import { markup, members, socket, writes } from "./checks/host.ts";
import { journal, journalGuard, reportPage } from "./checks/journal.ts";
import { groupMove, throughWall } from "./checks/moves.ts";
import { regionChanges, regions } from "./checks/regions.ts";
import { secrets } from "./checks/secrets.ts";
import { storage } from "./checks/storage.ts";
import { openRound, turnOrder } from "./checks/tracker.ts";

/** What every game needs of Foundry comes first, then each game's own checks, and last a look for leftovers. */
export function allChecks(ofGames: Checks[]): Checks {
  return {
    turnOrder,
    openRound,
    members,
    writes,
    journal,
    journalGuard,
    reportPage,
    socket,
    secrets,
    storage,
    groupMove,
    throughWall,
    regions,
    regionChanges,
    markup,
    ...Object.fromEntries(ofGames.flatMap((checks) => Object.entries(checks))),
    tidy: () => expectSame(litter(), []),
  };
}
