// A skirmish in words, for one who watches it again.
import type { Audience, Shot } from "../records/picture.ts";
import type { Amendment } from "./commands.ts";
import type { EventOf, Fighter, SkirmishEvent } from "./events.ts";
import type { Result, State } from "./state.ts";

/** Who is who at one point of a game, as its audience may know it. */
export interface Cast {
  state: State;
  say: Audience["say"];
  sees(figure: string): boolean;
  name(figure: string): string;
}

/** Some lines, and the figures that they are about. */
export interface Told extends Pick<Shot, "lines"> {
  about: string[];
  tiles?: Shot["tiles"];
}

function sideName({ state }: Cast, id: string): string {
  return state.sides.find((side) => side.id === id)?.name ?? id;
}

/** To one decimal, which also hides the hair by which a sum of fractions is off. */
function rounded(value: number): number {
  return Math.round(value * 10) / 10;
}

export function resultWord({ say }: Pick<Cast, "say">, result: Result): string {
  return say(`DOMINOES.replay.result.${result}`);
}

function fateLine(cast: Cast, { figure, fate }: Fighter): string[] {
  if (!fate) return [];
  const outcome = { name: cast.name(figure), result: resultWord(cast, fate.result) };
  const attack = fate.attacks.find(({ counts }) => counts);
  if (!attack) return [cast.say("DOMINOES.replay.skirmish.tooFew", { ...outcome, hits: fate.hits })];
  const sums = { attack: rounded(attack.total), defense: rounded(attack.against) };
  return [cast.say("DOMINOES.replay.skirmish.fate", { ...outcome, ...sums, shooter: cast.name(attack.figure) })];
}

export function tellFirefight(cast: Cast, fight: Fighter[]): Told {
  const tiles = fight.flatMap(({ figure, aims, sideways }) =>
    [...aims.map(({ tile }) => tile), ...sideways].map((tile) => ({ tile, owner: cast.name(figure) })),
  );
  return { lines: fight.flatMap((each) => fateLine(cast, each)), about: fight.map(({ figure }) => figure), tiles };
}

/** What a reveal has cost each side. */
export function tollLines(cast: Cast, { fights }: EventOf<"reveal">): string[] {
  const fighters = fights.flat();
  const lines = cast.state.sides.flatMap(({ id, name }) => {
    const results = fighters.filter(({ side }) => side === id).map(({ fate }) => fate?.result);
    const counts = (["killed", "wounded", "pinned"] as const).flatMap((result) => {
      const count = results.filter((each) => each === result).length;
      return count ? cast.say.plural(`DOMINOES.replay.skirmish.count.${result}`, count) : [];
    });
    return counts.length ? cast.say("DOMINOES.replay.skirmish.toll", { side: name, toll: cast.say.list(counts) }) : [];
  });
  return lines.length ? lines : [cast.say("DOMINOES.replay.skirmish.noToll")];
}

function tellFirstMove(cast: Cast, { draws, first }: EventOf<"initiative">): Told {
  const tiles = draws.flat().map(({ side, tile }) => ({ tile, owner: sideName(cast, side) }));
  return { lines: [cast.say("DOMINOES.replay.skirmish.first", { side: sideName(cast, first) })], about: [], tiles };
}

/** Of a hidden figure nothing is told but its part in a fight. */
function ofEach(cast: Cast, figures: string[] | undefined, line: (name: string) => string): Told[] {
  return (figures ?? []).filter(cast.sees).map((id) => ({ lines: [line(cast.name(id))], about: [id] }));
}

function tellAim(cast: Cast, { figure, target, melee, caught }: EventOf<"aim">): Told[] {
  if (!cast.sees(figure) && !cast.sees(target)) return [];
  const names = { name: cast.name(figure), target: cast.name(target) };
  const aimed = melee ? "DOMINOES.replay.skirmish.melee" : "DOMINOES.replay.skirmish.aim";
  const line = cast.say(caught ? "DOMINOES.replay.skirmish.caught" : aimed, names);
  return [{ lines: [line], about: [figure, target] }];
}

function tellChange(cast: Cast, change: Amendment): Told[] {
  const { say } = cast;
  switch (change.do) {
    case "upkeep": {
      const joined = change.joined?.map(({ id }) => id);
      return [
        ...ofEach(cast, joined, (name) => say("DOMINOES.replay.skirmish.joined", { name })),
        ...ofEach(cast, change.deleted, (name) => say("DOMINOES.replay.skirmish.deleted", { name })),
        ...ofEach(cast, change.defeated, (name) => say("DOMINOES.replay.skirmish.defeated", { name })),
        ...ofEach(cast, change.revived, (name) => say("DOMINOES.replay.skirmish.revived", { name })),
      ];
    }
    case "cover": {
      const key = change.cover ? "DOMINOES.replay.skirmish.cover" : "DOMINOES.replay.skirmish.uncovered";
      return ofEach(cast, [change.figure], (name) => say(key, { name }));
    }
    case "overrule":
    case "confirm":
      return ofEach(cast, [change.figure], (name) => say("DOMINOES.replay.skirmish.ruling", { name }));
    case "concede":
      return [{ lines: [say("DOMINOES.replay.skirmish.concede", { side: sideName(cast, change.side) })], about: [] }];
    default:
      return [];
  }
}

function tellReady(cast: Cast, side: string): Told {
  const { figures, turn } = cast.state;
  const placed = figures.filter((figure) => figure.side === side && (figure.arrives || 1) === turn);
  const line = cast.say("DOMINOES.replay.skirmish.placed", { side: sideName(cast, side) });
  return { lines: [line], about: placed.map(({ id }) => id) };
}

export function objectiveName({ state, say }: Cast, id: string | undefined): string {
  const { name, kind = "hold" } = state.options.objectives?.find((objective) => objective.id === id) ?? {};
  return name || say(`DOMINOES.mission.unnamed.${kind}`);
}

function scoreLine(cast: Cast, { side, points, cause, figure, objective, revoked }: EventOf<"score">): string {
  const reason = cast.say(`DOMINOES.replay.skirmish.cause.${cause}`, {
    name: figure ? cast.name(figure) : "",
    objective: objectiveName(cast, objective),
  });
  const key = revoked ? "DOMINOES.replay.skirmish.revoked" : "DOMINOES.replay.skirmish.score";
  return cast.say(key, { side: sideName(cast, side), points, reason });
}

/** What follows a reveal or a ruling in a mission. */
export function tellAftermath(cast: Cast, event: SkirmishEvent): Told[] {
  const { say } = cast;
  switch (event.type) {
    case "exit": {
      const objective = objectiveName(cast, event.objective);
      return ofEach(cast, [event.figure], (name) => say("DOMINOES.replay.skirmish.exit", { name, objective }));
    }
    case "break":
    case "rally": {
      const line = say(`DOMINOES.replay.skirmish.${event.type}`, { side: sideName(cast, event.side) });
      return [{ lines: [line], about: event.type === "break" ? event.fled : [] }];
    }
    case "score":
      return [{ lines: [scoreLine(cast, event)], about: event.figure ? [event.figure] : [] }];
    default:
      return [];
  }
}

export function endingLine(cast: Cast, { winners }: EventOf<"over">): string {
  if (!winners.length) return cast.say("DOMINOES.replay.drawn");
  const names = winners.map((id) => sideName(cast, id));
  return cast.say("DOMINOES.replay.won", { side: cast.say.list(names, "and") });
}

/** All but a reveal, its aftermath and the ending, which are shots of their own. */
export function tell(cast: Cast, event: SkirmishEvent): Told[] {
  const { say } = cast;
  switch (event.type) {
    case "arrive":
      return ofEach(cast, event.figures, (name) => say("DOMINOES.replay.skirmish.arrives", { name }));
    case "reserves":
      return ofEach(cast, event.figures, (name) => say("DOMINOES.replay.skirmish.due", { name }));
    case "ready":
      return event.sides.map((side) => tellReady(cast, side));
    case "initiative":
      return [tellFirstMove(cast, event)];
    case "move": {
      const way = { distance: rounded(event.distance), units: cast.state.map?.grid.units ?? "" };
      const length = say("DOMINOES.replay.length", way).trim();
      return ofEach(cast, [event.figure], (name) => say("DOMINOES.replay.skirmish.move", { name, length }));
    }
    case "aim":
      return tellAim(cast, event);
    case "other":
      return ofEach(cast, [event.figure], (name) => say("DOMINOES.replay.skirmish.other", { name }));
    case "finish": {
      if (event.aims || event.other) return [];
      const key = event.stood ? "DOMINOES.replay.skirmish.stood" : "DOMINOES.replay.skirmish.held";
      return ofEach(cast, [event.figure], (name) => say(key, { name }));
    }
    case "afresh":
      return [{ lines: [say("DOMINOES.newTiles.told", { side: sideName(cast, event.side) })], about: [] }];
    case "amend":
      return tellChange(cast, event.change);
    case "result": {
      const result = resultWord(cast, event.result);
      return ofEach(cast, [event.figure], (name) => say("DOMINOES.replay.skirmish.result", { name, result }));
    }
    default:
      return [];
  }
}
