import type { Point } from "../geometry/base.ts";
import type { Audience, Reel, Shot } from "../records/picture.ts";
import { lastOf, partsOf } from "../records/run.ts";
import { trailBetween } from "../records/scenery.ts";
import { castingOf, type Casting } from "./casting.ts";
import type { EventOf } from "./events.ts";
import { pictureOf, talliesOf, type Subject } from "./picture.ts";
import type { SkirmishFrame } from "./replay.ts";
import type { State } from "./state.ts";
import { endingLine, tell, tellAftermath, tellFirefight, tollLines, type Told } from "./telling.ts";

/** A frame, with the state that it came from. */
interface Stride extends SkirmishFrame {
  before: State;
}

/** A figure that comes out of hiding leaves no trail from where it hid, nor does one that is being placed. */
function trailsOf(strides: Stride[], casting: Casting): Subject["trails"] {
  const trails = new Map<string, Point[]>();
  for (const { before, state, step } of strides) {
    const [earlier, later] = [casting(before), casting(state)];
    const places = new Map(before.figures.map(({ id, place }) => [id, place]));
    for (const { id, place } of state.figures) {
      const trail = trailBetween(places.get(id), place);
      if (!earlier.sees(id) || !later.sees(id) || before.placing?.includes(id)) trails.delete(id);
      else if (trail) trails.set(id, [...(trails.get(id) ?? []), ...trail, ...waypointsOf(step, id)]);
    }
  }
  return trails;
}

function waypointsOf(step: Stride["step"], id: string): Point[] {
  return step?.do === "move" && step.figure === id ? (step.via ?? []) : [];
}

/** The table while only some firefights have been turned over. */
function partlyRevealed({ before, state }: Stride, fights: EventOf<"reveal">["fights"]): State {
  const turned = new Set(fights.flat().map(({ figure }) => figure));
  const waiting = new Map(before.figures.map((figure) => [figure.id, figure]));
  const figures = state.figures.map((figure) => {
    const earlier = waiting.get(figure.id) ?? figure;
    if (!turned.has(figure.id)) return earlier;
    return figure.out === "exited" || figure.out === "fled" ? { ...figure, out: earlier.out } : figure;
  });
  return { ...state, figures, mission: before.mission };
}

function joined(told: Told[]): Told {
  return {
    lines: told.flatMap(({ lines }) => lines),
    about: told.flatMap(({ about }) => about),
    tiles: told.flatMap(({ tiles = [] }) => tiles),
  };
}

class Filming {
  constructor(
    private readonly casting: Casting,
    private readonly audience: Audience,
  ) {}

  /** `state` is made only when the shot is looked at. */
  #shot({ lines, about, tiles = [] }: Told, state: () => State, strides: Stride[] = []): Shot {
    const { casting, audience } = this;
    const lit = (id: string): boolean => about.includes(id);
    return {
      lines,
      tiles,
      tallies: () => talliesOf(casting(state())),
      picture: () => pictureOf(casting(state()), { lit, trails: trailsOf(strides, casting) }, audience),
    };
  }

  #plainShot(line: string, state: State): Shot {
    return this.#shot({ lines: [line], about: [] }, () => state);
  }

  /** Tokens that were put somewhere by no move of the game. */
  #shifts(stride: Stride): Told[] {
    if (stride.step?.do !== "place") return [];
    const { name, say } = this.casting(stride.state);
    return [...trailsOf([stride], this.casting).keys()].map((id) => ({
      lines: [say("DOMINOES.replay.moved", { name: name(id) })],
      about: [id],
    }));
  }

  /** Firefight by firefight, and then the whole table. */
  #reveal(stride: Stride, event: EventOf<"reveal">): Shot[] {
    const { fights } = event;
    const cast = this.casting(stride.state);
    if (!fights.length) return [this.#plainShot(cast.say("DOMINOES.replay.skirmish.noFire"), stride.state)];
    const shots = fights.map((fight, index) =>
      this.#shot(tellFirefight(cast, fight), () => partlyRevealed(stride, fights.slice(0, index + 1))),
    );
    if (fights.length === 1) return shots;
    const about = stride.state.figures.map(({ id }) => id);
    return [...shots, this.#shot({ lines: tollLines(cast, event), about }, () => stride.state)];
  }

  #shots(stride: Stride): Shot[] {
    const { state, events } = stride;
    const cast = this.casting(state);
    const reveal = events.find((event) => event.type === "reveal");
    const over = events.find((event) => event.type === "over");
    const told = joined([...events.flatMap((event) => tell(cast, event)), ...this.#shifts(stride)]);
    const scored = joined(events.flatMap((event) => tellAftermath(cast, event)));
    const shots = told.lines.length ? [this.#shot(told, () => state, [stride])] : [];
    if (reveal) shots.push(...this.#reveal(stride, reveal));
    if (scored.lines.length) shots.push(this.#shot(scored, () => state));
    if (over) shots.push(this.#plainShot(endingLine(cast, over), state));
    return shots;
  }

  reel(strides: [Stride, ...Stride[]]): Reel {
    const { casting, audience } = this;
    const { state } = lastOf(strides);
    const title = state.turn
      ? audience.say("DOMINOES.replay.turn", { turn: state.turn })
      : audience.say("DOMINOES.replay.deployment");
    const shots = strides.flatMap((stride) => this.#shots(stride));
    if (!state.turn) shots.unshift(this.#plainShot(audience.say("DOMINOES.replay.deployed"), strides[0].state));
    if (!shots.length) shots.push(this.#plainShot(audience.say("DOMINOES.replay.skirmish.begun"), state));
    const whole = (): Subject => ({ lit: () => true, trails: trailsOf(strides, casting) });
    return { title, shots, picture: () => pictureOf(casting(state), whole(), audience) };
  }
}

export function skirmishReels(frames: SkirmishFrame[], audience: Audience): Reel[] {
  const strides = frames.map((frame, index) => ({ ...frame, before: (frames[index - 1] ?? frame).state }));
  const filming = new Filming(castingOf(frames, audience), audience);
  return partsOf(strides, ({ before, state }) => state.turn !== before.turn).map((turn) => filming.reel(turn));
}
