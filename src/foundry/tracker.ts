import type { Row, TrackerPort } from "../referee/lane/tracker.ts";
import { dotted } from "./gaps.ts";
import { notify, t } from "./text.ts";

const steered = new Set<Combat.Implementation>();

/** Whether this tab is stepping the tracker. Foundry's turn methods take no options by which to mark a write. */
export function steering(combat: Combat.Implementation): boolean {
  return steered.has(combat);
}

/** A step does not redraw the tracker, which is slow when long. Each screen does that itself, once the steps pause. */
const UNDRAWN = { render: false };

function updatesOf(rows: Row[]): { _id: string; initiative: number | null }[] {
  return rows.map(({ id, initiative }) => ({ _id: id, initiative }));
}

export function trackerPort(combat: Combat.Implementation): TrackerPort {
  const steer = async (write: () => Promise<unknown>): Promise<void> => {
    steered.add(combat);
    try {
      await write();
    } finally {
      steered.delete(combat);
    }
  };
  const place: TrackerPort["place"] = (round, turn) =>
    steer(() => combat.update({ round, turn }, dotted({ turnEvents: false })));

  return {
    read: () => ({
      round: combat.round,
      turn: combat.turn,
      rows: combat.turns.map(({ id, initiative }) => ({ id: id ?? "", initiative })),
    }),
    async reorder(rows, turn) {
      const changed = rows.filter(({ id, initiative }) => combat.combatants.get(id)?.initiative !== initiative);
      const options = dotted({ ...UNDRAWN, turnEvents: false, ...(turn !== null && { combatTurn: turn }) });
      if (changed.length) await steer(() => combat.updateEmbeddedDocuments("Combatant", updatesOf(changed), options));
      if (combat.started && combat.turn !== turn) await place(combat.round, turn);
    },
    place,
    nextTurn() {
      const hook = Hooks.on("combatTurn", (changing, _update, options) => {
        if (changing === combat) Object.assign(options, UNDRAWN);
      });
      return steer(() => combat.nextTurn()).finally(() => Hooks.off("combatTurn", hook));
    },
    nextRound: (rows) =>
      steer(async () => {
        if (!combat.started) return combat.startCombat();
        // The last to act also acts first: it can be both only if it moves up in the very update that ends the round.
        const hook = Hooks.on("combatRound", (changing, update) => {
          if (changing === combat && rows.length) Object.assign(update, { turn: 0, combatants: updatesOf(rows) });
        });
        return combat.nextRound().finally(() => Hooks.off("combatRound", hook));
      }),
    openRound: () => steer(() => combat.update({ round: combat.round + 1, turn: null })),
    disobeyed: () => notify(t("DOMINOES.tracker.disobeyed"), "warn", true),
  };
}
