import type { Mark } from "../../rules/game.ts";
import type { Writes } from "./writes.ts";
import type { Repeats } from "./repeats.ts";

export type Status = "dead" | "pinned";

/** Who marked a combatant defeated, once the game knows of it: the game's `fire`, or a person on the `map`. */
export type Fallen = "fire" | "map";

/** What one combatant shows now. */
export interface Shown {
  /** The tracker's mark. */
  defeated: boolean;
  fallen: Fallen | null;
  /** Null if it can carry none: statuses live on actors, and it has no actor to itself. */
  statuses: Record<Status, boolean> | null;
}

export interface MarkPort {
  /** By combatant id or, once the encounter is gone, by any key that `setStatus` takes. */
  read(): ReadonlyMap<string, Shown>;
  /** Whether another game, which is running, has this combatant's token. */
  taken(id: string): boolean;
  /** Writes the tracker's marks. A `fallen` of null takes the mark off. */
  setFallen(rows: { id: string; fallen: Fallen | null }[]): Promise<void>;
  /** Resolves to whether the game system let it be. */
  setStatus(id: string, status: Status, active: boolean): Promise<boolean>;
}

/** Whether a person has marked a living figure defeated. An undo forgets such marks, which are then read again. */
export function markedByPerson({ defeated, fallen, statuses }: Shown, undone: boolean): boolean {
  const down = defeated || !!statuses?.dead;
  return down && (!fallen || (undone && fallen === "map"));
}

/** Makes the tracker's defeated marks and the tokens' statuses match a game's plan. */
export class MarkSteps {
  /** Statuses that the game system will not have, by combatant. */
  readonly #refused = new Set<string>();

  constructor(
    private readonly port: MarkPort,
    private readonly repeats: Repeats,
  ) {}

  /** A dead status goes before its mark and comes after it, so that it is never taken for a person's doing. */
  *writes(plan: Mark[]): Writes {
    if (!plan.length) return;
    const all = this.port.read();
    const marks = plan.flatMap((mark) => {
      const shown = all.get(mark.id);
      return shown ? { ...mark, shown } : [];
    });
    const raised = marks.filter(({ dead, shown }) => !dead && shown.fallen);
    const felled = marks.filter(({ dead, shown }) => dead && !(shown.fallen && shown.defeated));
    for (const { id, shown } of raised) yield* this.#status(id, shown, "dead", false);
    yield* this.#rows([
      ...raised.map(({ id }) => ({ id, fallen: null })),
      ...felled.map(({ id, shown }) => ({ id, fallen: causeOf(shown) })),
    ]);
    for (const { id, dead, pinned, shown } of marks) {
      if (dead) yield* this.#status(id, shown, "dead", true);
      yield* this.#status(id, shown, "pinned", pinned);
    }
  }

  /** Stands up every token of a game that is put away. */
  *unpin(): Writes {
    for (const [id, shown] of this.port.read()) yield* this.#status(id, shown, "pinned", false);
  }

  *#rows(wanted: { id: string; fallen: Fallen | null }[]): Writes {
    const rows = wanted.filter(({ id }) => !this.port.taken(id));
    if (!rows.length || !this.repeats.allows("defeated")) return;
    yield this.port.setFallen(rows);
    this.repeats.made("defeated");
  }

  *#status(id: string, { statuses }: Shown, status: Status, active: boolean): Writes {
    const write = `${id}/${status}/${active}`;
    if (!statuses || statuses[status] === active || this.#refused.has(write)) return;
    if (this.port.taken(id) || !this.repeats.allows(write)) return;
    yield this.port.setStatus(id, status, active).then((done) => {
      if (!done) this.#refused.add(write);
    });
    this.repeats.made(write);
  }
}

function causeOf(shown: Shown): Fallen {
  return shown.fallen ?? (markedByPerson(shown, false) ? "map" : "fire");
}
