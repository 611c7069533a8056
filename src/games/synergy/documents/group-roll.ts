import type { GroupRoll } from "../../../api-types.ts";
import { passes, tally, type Call } from "../../../rules/synergy/call.ts";

/** A call as the API and its hook give it. */
export function groupRollOf(call: Call): GroupRoll {
  const { label, target, status } = call;
  const party = call.party.map(({ user, name, answer, excused = false }) => {
    const passed = answer ? passes(call, answer) : null;
    return { user, name, excused, tile: answer?.tile ?? null, total: answer?.total ?? null, passed };
  });
  return { label, target, status, success: tally(call).success, party };
}
