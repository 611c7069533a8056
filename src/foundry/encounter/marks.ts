import type { Fallen, MarkPort, Shown } from "../../referee/reconcile/marks.ts";
import { dotted } from "../compat.ts";
import { flagOf } from "../flags.ts";
import { tokenByUuid } from "../names.ts";
import { OWN_WRITE } from "../own-write.ts";
import { PINNED, setStatus } from "../statuses.ts";
import type { RefereedGame } from "../running-game.ts";
import { pieceOf } from "./pieces.ts";

type Actor = globalThis.Actor.Implementation;
type Token = TokenDocument.Implementation;

function fallenOf(combatant: Combatant.Implementation | undefined): Fallen | null {
  const fallen = combatant && flagOf(combatant, "fallen");
  return fallen === "fire" || fallen === "map" ? fallen : null;
}

export function shownOn(combatant: Combatant.Implementation | undefined, actor: Actor | null | undefined): Shown {
  const { DEFEATED } = CONFIG.specialStatusEffects;
  return {
    defeated: !!combatant?.defeated,
    fallen: fallenOf(combatant),
    statuses: actor ? { dead: actor.statuses.has(DEFEATED), pinned: actor.statuses.has(PINNED) } : null,
  };
}

/** The marks of one game's tokens. Once its encounter is gone, `orphans` are their uuids. */
export function markPort(running: RefereedGame, orphans: () => string[]): MarkPort {
  const tokenOf = (id: string): Token | undefined =>
    running.combat ? (running.combat.combatants.get(id)?.token ?? undefined) : tokenByUuid(id);

  return {
    read() {
      const { combat } = running;
      const marked = running.rules.marks(running.state).map(({ id }) => id);
      const ids = combat ? marked.filter((id) => combat.combatants.has(id)) : orphans();
      const actors = ids.map((id) => tokenOf(id)?.actor);
      const holders = new Map<Actor | null | undefined, number>();
      for (const actor of actors) holders.set(actor, (holders.get(actor) ?? 0) + 1);
      // Figures that are linked to one actor between them get no statuses.
      const own = actors.map((actor) => (holders.get(actor) === 1 ? actor : null));
      return new Map(ids.map((id, index) => [id, shownOn(combat?.combatants.get(id), own[index])]));
    },
    taken(id) {
      const token = tokenOf(id);
      const piece = token && pieceOf(token);
      return !!piece && piece.running.id !== running.id;
    },
    async setFallen(rows) {
      const updates = rows.map(({ id, fallen }) =>
        dotted({ _id: id, defeated: !!fallen, "flags.dominoes.fallen": fallen ?? false }),
      );
      await running.combat?.updateEmbeddedDocuments(
        "Combatant",
        updates,
        dotted({ ...OWN_WRITE, turnEvents: false, render: false }),
      );
    },
    async setStatus(id, status, active) {
      const actor = tokenOf(id)?.actor;
      return !actor || setStatus(actor, status === "dead" ? CONFIG.specialStatusEffects.DEFEATED : PINNED, active);
    },
  };
}
