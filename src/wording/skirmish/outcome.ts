import type { Attack, SkirmishEvent } from "../../rules/skirmish/events.ts";
import { scoresOf } from "../../rules/skirmish/scores.ts";
import type { Result, State } from "../../rules/skirmish/state.ts";
import type { Outcome } from "../outcome.ts";
import { sideText, type Cast } from "./cast.ts";

/** What one reveal did to a figure, as the GM's rulings left it. */
interface Blow {
  target: string;
  result: Result;
  attacks: Attack[];
}

interface Member {
  id: string;
  side: string;
  dead: boolean;
}

interface Deeds {
  kills: number;
  wounds: number;
  pins: number;
}

const DEED_OF = { killed: "kills", wounded: "wounds", pinned: "pins" } as const;

function membersOf({ figures, removed = [] }: State): Member[] {
  return [
    ...figures.map(({ id, side, out }) => ({ id, side, dead: out === "killed" })),
    ...removed.flatMap(({ id, side, killed = false, gone }) => (killed || gone ? { id, side, dead: killed } : [])),
  ];
}

function blowsIn(events: SkirmishEvent[]): Blow[] {
  const blows: Blow[] = [];
  for (const event of events) {
    if (event.type === "reveal") {
      for (const { figure, fate } of event.fights.flat()) {
        if (fate) blows.push({ target: figure, result: fate.result, attacks: fate.attacks });
      }
    } else if (event.type === "result") {
      const ruled = blows.findLast(({ target }) => target === event.figure);
      if (ruled) ruled.result = event.result;
    }
  }
  return blows;
}

/** By victim. A figure that the GM has brought back was not killed. */
function deathBlows(blows: Blow[], members: Member[]): Map<string, Blow> {
  const dead = new Set(members.filter((each) => each.dead).map(({ id }) => id));
  const deadly = blows.filter(({ target, result }) => result === "killed" && dead.has(target));
  return new Map(deadly.map((blow) => [blow.target, blow]));
}

/** The attack that counted. If none did and the GM ruled otherwise, the strongest. */
function dealerOf({ attacks }: Blow): string | undefined {
  return (attacks.find(({ counts }) => counts) ?? attacks[0])?.figure;
}

/** Most kills, then most wounds, then most pins. Of equals, the first to have hit. */
function bestOf(blows: Blow[]): [string, Deeds] | undefined {
  const done = new Map<string, Deeds>();
  for (const blow of blows) {
    const dealer = dealerOf(blow);
    if (!dealer || blow.result === "unhurt") continue;
    const deeds = done.get(dealer) ?? { kills: 0, wounds: 0, pins: 0 };
    deeds[DEED_OF[blow.result]]++;
    done.set(dealer, deeds);
  }
  const ranked = [...done].sort(
    ([, one], [, other]) => other.kills - one.kills || other.wounds - one.wounds || other.pins - one.pins,
  );
  return ranked[0];
}

/** Outside a mission, a side scores each figure that it killed. With two sides, that is every loss of the other. */
export function outcomeOf(state: State, events: SkirmishEvent[], cast: Cast): Outcome {
  const members = membersOf(state);
  const sideOf = new Map([...state.figures, ...(state.removed ?? [])].map(({ id, side }) => [id, side]));
  const blows = blowsIn(events);
  const kills = [...deathBlows(blows, members).values()];

  const points = state.mission && scoresOf(state);

  function scoreOf(side: string): number {
    if (points) return points[side] ?? 0;
    if (state.sides.length === 2) return members.filter((each) => each.dead && each.side !== side).length;
    return kills.filter((blow) => sideOf.get(dealerOf(blow) ?? "") === side).length;
  }

  const sides = state.sides.map(({ id, name, color }) => {
    const known = members.filter((each) => each.side === id && (each.dead || !cast.figure(each.id).hidden));
    return { name, color, lost: known.filter(({ dead }) => dead).length, fielded: known.length, score: scoreOf(id) };
  });
  const best = bestOf(blows.filter((blow) => blow.result !== "killed" || kills.includes(blow)));
  if (!best) return { of: "figures", sides };
  const [id, deeds] = best;
  return {
    of: "figures",
    sides,
    best: { who: cast.figure(id), side: sideText(cast.side(sideOf.get(id) ?? "")), deeds },
  };
}
