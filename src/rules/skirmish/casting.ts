import { numbered } from "../namesakes.ts";
import type { Audience } from "../records/picture.ts";
import { identityOf } from "./memory.ts";
import type { SkirmishFrame } from "./replay.ts";
import type { State } from "./state.ts";
import type { Cast } from "./telling.ts";

/** Makes the cast of any state of one game. */
export type Casting = (state: State) => Cast;

/** An older record has its namesakes unnumbered. */
function namerOf(setUp: State | undefined): (state: State, id: string) => string {
  const hidden = new Set(setUp?.hidden);
  const given = setUp?.figures.map(({ id, name }) => ({ id, name, given: name, hidden: hidden.has(id) })) ?? [];
  const first = new Map(numbered(given).map((figure) => [figure.id, figure]));
  return (state, id) => {
    const { name } = identityOf(state, id);
    const known = first.get(id);
    return (known && known.given === name ? known.name : name) || id;
  };
}

/**
 * Who is hidden at the end may have been hidden only a little late, and so is not shown at all, unless it fell in plain
 * sight. A record with no map did not note hiding as it happened, so there the same holds for all who were ever hidden.
 */
function neverShown(frames: SkirmishFrame[]): Set<string> {
  const lists = new Set(frames.map(({ state }) => (state.map ? undefined : state.hidden)));
  const ever = [...lists].flatMap((list) => list ?? []);
  const last = new Set(frames.at(-1)?.state.hidden);
  for (const { state } of last.size ? frames : []) {
    for (const { id, out } of state.figures) if (out === "killed" && !identityOf(state, id).hidden) last.delete(id);
  }
  return new Set([...ever, ...last]);
}

export function castingOf(frames: SkirmishFrame[], { gm, say }: Audience): Casting {
  const always = neverShown(frames);
  const nameOf = namerOf(frames[0]?.state);
  return (state) => {
    const sees = (id: string): boolean => gm || !(always.has(id) || identityOf(state, id).hidden);
    const name = (id: string): string => (sees(id) ? nameOf(state, id) : say("DOMINOES.unseen"));
    return { state, say, sees, name };
  };
}
