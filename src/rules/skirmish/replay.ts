import * as v from "valibot";
import type { Frame } from "../game.ts";
import { mapSchema } from "../geometry/map.ts";
import { colorSchema, idSchema, LIMITS, listSchema, nameSchema } from "../limits.ts";
import { framesOf, parseRecord, type StepFrame } from "../records/frames.ts";
import { setUp } from "./apply.ts";
import type { SkirmishEvent } from "./events.ts";
import { IndexedState } from "./indexed-state.ts";
import { optionsSchema } from "./options.ts";
import { profileSchema, sparse } from "./profile.ts";
import { scoresOf } from "./scores.ts";
import { phaseOf, recruitSchema, statusOf } from "./state.ts";
import type { Phase, Result, Setup, State, Status } from "./state.ts";
import { applyAlong } from "./stepper.ts";
import { stepSchema, type SkirmishStep } from "./steps.ts";

const UNKNOWN_COLOR = "#808080";

/** The outcome owes nothing to the fields that have a fallback, so a mistake in one is no reason to refuse a record. */
const recordSchema = v.object({
  /** A record that does not speak of `confirm` was played without it. */
  options: v.optional(v.object({ ...optionsSchema.entries, confirm: v.optional(v.boolean(), false) }), {}),
  map: v.fallback(v.optional(mapSchema), undefined),
  sides: listSchema(idSchema, LIMITS.sides),
  names: v.fallback(v.record(idSchema, nameSchema), {}),
  colors: v.fallback(v.record(idSchema, colorSchema), {}),
  auto: v.fallback(listSchema(idSchema, LIMITS.sides), []),
  teams: v.optional(v.record(idSchema, nameSchema), {}),
  figures: listSchema(
    v.object({ ...v.omit(recruitSchema, ["profile"]).entries, ...profileSchema.entries }),
    LIMITS.figures,
  ),
  steps: listSchema(stepSchema, LIMITS.steps),
});
type RecordSetup = Omit<v.InferInput<typeof recordSchema>, "steps" | "auto"> & { auto?: string[] };

export function recordSetup({ options, map, sides, figures }: Setup): RecordSetup {
  const teams = sides.flatMap(({ id, team }): [string, string][] => (team ? [[id, team]] : []));
  const auto = sides.filter((side) => side.auto).map(({ id }) => id);
  return {
    options,
    ...(map && { map }),
    sides: sides.map(({ id }) => id),
    names: Object.fromEntries(sides.map(({ id, name }) => [id, name])),
    colors: Object.fromEntries(sides.map(({ id, color }) => [id, color])),
    ...(teams.length > 0 && { teams: Object.fromEntries(teams) }),
    ...(auto.length > 0 && { auto }),
    figures: figures.map(({ profile, owners: _owners, ...figure }) => ({ ...figure, ...sparse(profile) })),
  };
}

export type SkirmishFrame = StepFrame<State, SkirmishEvent, SkirmishStep>;

export function* replay(record: unknown): Generator<SkirmishFrame> {
  const { options, map, sides, names, colors, teams, auto, figures, steps } = parseRecord(recordSchema, record);
  const state = setUp({
    options,
    map,
    sides: sides.map((id) => ({
      id,
      name: names[id] ?? id,
      color: colors[id] ?? UNKNOWN_COLOR,
      users: [],
      team: teams[id],
      auto: auto.includes(id),
    })),
    figures: figures.map((figure) => ({ ...figure, profile: figure })),
  });
  yield* framesOf<State, SkirmishStep, SkirmishEvent>(
    { state, events: [] },
    steps,
    applyAlong(new IndexedState(state)),
  );
}

export interface SkirmishOutput {
  phase: Phase;
  side: string | null;
  forced: string | null;
  figures: Record<string, Status>;
  results: Record<string, Result>[];
  turn: number;
  scores: Record<string, number>;
  /** Null until the game is over, and empty for a draw. */
  winners: string[] | null;
}

function noteResults(results: SkirmishOutput["results"], event: SkirmishEvent, { figures }: State): void {
  if (event.type === "reveal") {
    results.push(Object.fromEntries(figures.flatMap(({ id, result }) => (result ? [[id, result]] : []))));
  }
  if (event.type !== "amend" || event.change.do !== "overrule") return;
  const { figure, result } = event.change;
  const latest = results.at(-1);
  if (latest && result) latest[figure] = result;
}

/** What the command line prints of a record. */
export function skirmishOutput(frames: Iterable<Frame<State, SkirmishEvent>>): SkirmishOutput {
  const results: SkirmishOutput["results"] = [];
  let state: State | undefined;
  for (const frame of frames) {
    state = frame.state;
    for (const event of frame.events) noteResults(results, event, state);
  }
  if (!state) throw new RangeError("a replay has no frames");
  const side = new IndexedState(state).sideToMove()?.id ?? null;
  return {
    phase: phaseOf(state),
    side,
    forced: side && state.acting?.forced ? state.acting.figure : null,
    figures: Object.fromEntries(state.figures.map((figure) => [figure.id, statusOf(figure)])),
    results,
    turn: state.turn,
    scores: scoresOf(state),
    winners: state.ending?.winners ?? null,
  };
}
