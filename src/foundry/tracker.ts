import type { Row, TrackerPort } from "../referee/reconcile/tracker.ts";
import { dotted, looseHooks } from "./compat.ts";
import { OWN_WRITE } from "./own-write.ts";
import { notify, t } from "./text.ts";
import { steer } from "./steering.ts";

/** A step does not redraw the tracker, which is slow when long. Each screen does that itself, once the steps pause. */
const QUIET = { ...OWN_WRITE, render: false };

function updatesOf(rows: Row[]): { _id: string; initiative: number | null }[] {
  return rows.map(({ id, initiative }) => ({ _id: id, initiative }));
}

/**
 * Moves on by a plain update, with the hook that Foundry's own method would call. Game systems replace those methods
 * with their own way of dealing out the turns, and Foundry runs the turn events for any update.
 */
function advance(combat: Combat.Implementation, round: number, turn: number | null, rows: Row[] = []): Promise<void> {
  const newRound = round > combat.round;
  const delta = combat.getTimeDelta(combat.round, combat.turn, round, turn);
  const update = { round, turn, ...(rows.length > 0 && { combatants: updatesOf(rows) }) };
  const options = { ...QUIET, direction: 1, worldTime: { delta } };
  return steer(combat, () => {
    if (!combat.started) {
      looseHooks.callAll("combatStart", combat, update);
      return combat.update(dotted(update), dotted({ ...QUIET }));
    }
    looseHooks.callAll(newRound ? "combatRound" : "combatTurn", combat, update, options);
    return combat.update(dotted(update), dotted(options));
  });
}

export function trackerPort(combat: Combat.Implementation): TrackerPort {
  const place: TrackerPort["place"] = (round, turn) =>
    steer(combat, () => combat.update({ round, turn }, dotted({ ...QUIET, turnEvents: false })));

  return {
    gone: () => !game.combats.has(combat.id ?? ""),
    read: () => ({
      round: combat.round,
      turn: combat.turn,
      rows: combat.turns.map(({ id, initiative }) => ({ id: id ?? "", initiative })),
    }),
    async reorder(rows, turn) {
      const changed = updatesOf(
        rows.filter(({ id, initiative }) => combat.combatants.get(id)?.initiative !== initiative),
      );
      const options = dotted({ ...QUIET, turnEvents: false, ...(turn !== null && { combatTurn: turn }) });
      if (changed.length) await steer(combat, () => combat.updateEmbeddedDocuments("Combatant", changed, options));
      if (combat.started && combat.turn !== turn) await place(combat.round, turn);
    },
    place,
    nextTurn: () => advance(combat, combat.round, (combat.turn ?? -1) + 1),
    // The last to act may also act first: it can be both only if it moves up in the very update that ends the round.
    nextRound: (rows) => advance(combat, combat.round + 1, 0, rows),
    openRound: () => advance(combat, combat.round + 1, null),
    disobeyed: () => notify(t("DOMINOES.tracker.disobeyed"), "warn", true),
  };
}
