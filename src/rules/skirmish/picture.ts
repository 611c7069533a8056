import type { Point } from "../geometry/base.ts";
import { numbered } from "../namesakes.ts";
import type { Audience, DrawnAim, DrawnArea, DrawnPiece, Picture, Reel, Shot, Tally } from "../records/picture.ts";
import { lastOf, partsOf } from "../records/run.ts";
import { liveryOf, mapFor, trailBetween } from "../records/scenery.ts";
import type { EventOf } from "./events.ts";
import { IndexedState } from "./indexed-state.ts";
import { identityOf } from "./memory.ts";
import type { SkirmishFrame } from "./replay.ts";
import { holdingOf, scoresOf } from "./scores.ts";
import { resultNow, type Figure, type State } from "./state.ts";
import { endingLine, objectiveName, resultWord, tell, tellAftermath, tellFirefight, tollLines } from "./telling.ts";
import type { Cast, Told } from "./telling.ts";

/** A frame, with the state that it came from. */
interface Stride extends SkirmishFrame {
  before: State;
}

/** Makes the cast of any state of one game. */
type Casting = (state: State) => Cast;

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

/** A hidden figure counts only once it has been killed. */
function talliesOf({ state, sees }: Cast): Tally[] {
  const scores = state.mission && scoresOf(state);
  return state.sides.map(({ id, name, color }, seat) => {
    const present = state.figures.filter(({ side }) => side === id);
    const gone = state.removed?.filter(({ side, killed }) => side === id && killed) ?? [];
    const lost = present.filter(({ out }) => out === "killed").length + gone.length;
    const left = present.filter((figure) => figure.out !== "killed" && sees(figure.id)).length;
    return { name, color, seat, lost, total: lost + left, ...(scores && { score: scores[id] }) };
  });
}

/** What a picture dwells on. */
interface Subject {
  lit(figure: string): boolean;
  trails: Map<string, Point[]>;
}

function stateOf({ out, doomed, pinned }: Figure): DrawnPiece["state"] {
  if (out === "killed" || out === "conceded" || doomed) return "out";
  return pinned ? "pinned" : "standing";
}

/** One that has just left is still drawn where it left. A reserve has no place until its side is ready. */
function isDrawn({ turn, placing }: State, { id, out, left, arrives = 0 }: Figure): boolean {
  if (arrives > turn || (arrives && placing?.includes(id))) return false;
  return out === "exited" || out === "fled" ? left === turn : true;
}

function noteOn(cast: Cast, figure: Figure): string | undefined {
  if (figure.out === "exited" || figure.out === "fled") return cast.say(`DOMINOES.skirmish.result.${figure.out}`);
  const result = resultNow(figure);
  return result && result !== "unhurt" ? resultWord(cast, result) : undefined;
}

function objectivesOf(cast: Cast): DrawnArea[] {
  const { state, say } = cast;
  const { options, map, sides } = state;
  if (!options.objectives?.length) return [];
  const game = new IndexedState(state);
  return options.objectives.flatMap((objective) => {
    const area = map?.areas?.find(({ id }) => id === objective.id);
    if (!area) return [];
    const { holders, contested } = holdingOf(game, objective);
    const holder = sides.find(({ id }) => id === holders[0]);
    const name = objectiveName(cast, objective.id);
    const side = contested ? say("DOMINOES.mission.contested") : holder?.name;
    const label = side ? say("DOMINOES.mission.labelHeld", { name, side }) : name;
    return { area, label, color: holder?.color };
  });
}

function pieceOf(cast: Cast, figure: Figure, { lit, trails }: Subject): DrawnPiece[] {
  const { id, place, tiles = [], aims = [] } = figure;
  if (!place || !isDrawn(cast.state, figure)) return [];
  const note = noteOn(cast, figure);
  const piece: DrawnPiece = {
    livery: liveryOf(cast.state.sides, figure.side),
    name: cast.name(id),
    note,
    place,
    faces: false,
    state: stateOf(figure),
    lit: lit(id) && (!figure.out || !!figure.result || !!note),
    trail: trails.get(id),
    tiles: tiles.slice(aims.length),
  };
  return [piece];
}

/** A figure's `tiles` are those that lie face up, so no secret is read here. */
function pictureOf(cast: Cast, subject: Subject, audience: Audience): Picture {
  const { figures, sides, map } = cast.state;
  const seen = figures.filter(({ id }) => cast.sees(id));
  const places = new Map(seen.map(({ id, place }) => [id, place]));
  const aimsOf = ({ id, side, place: from, aims = [], tiles = [] }: Figure): DrawnAim[] =>
    aims.flatMap(({ target }, slot) => {
      const to = places.get(target);
      const lit = subject.lit(id) && subject.lit(target);
      return from && to ? { livery: liveryOf(sides, side), from, to, tile: tiles[slot], lit } : [];
    });
  const pieces = seen.flatMap((figure) => pieceOf(cast, figure, subject));
  return { map: mapFor(map, audience), objectives: objectivesOf(cast), pieces, aims: seen.flatMap(aimsOf) };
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
