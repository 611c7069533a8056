import * as v from "valibot";
import { isRefusal, refuse } from "../game.ts";
import { describeIssue, idSchema, LIMITS, listSchema, nameSchema } from "../limits.ts";
import type { ReplayResult } from "../records/replay-result.ts";
import { aim, finish, needAim, pick } from "./activation.ts";
import { amend, settle } from "./amend.ts";
import { beginTurn, deal, showFirstMove } from "./first-move.ts";
import { setUp } from "./flow.ts";
import { optionsSchema } from "./options.ts";
import { attempt, need, type Play } from "./play.ts";
import { lay } from "./preview.ts";
import { profileSchema } from "./profile.ts";
import { reveal } from "./reveal.ts";
import { phaseOf, recruitSchema, statusOf, type Phase, type Result, type Status } from "./state.ts";
import { stepSchema, type SkirmishStep, type StepOf } from "./steps.ts";
import { needInStock } from "./boneyard.ts";
import { keep } from "./undo.ts";

const recordSchema = v.object({
  options: v.optional(optionsSchema, {}),
  sides: listSchema(idSchema, LIMITS.sides),
  teams: v.optional(v.record(idSchema, nameSchema), {}),
  figures: listSchema(
    v.object({ ...v.omit(recruitSchema, ["profile"]).entries, ...profileSchema.entries }),
    LIMITS.figures,
  ),
  steps: listSchema(stepSchema, LIMITS.steps),
});

export interface SkirmishOutput {
  phase: Phase;
  side: string | null;
  forced: string | null;
  figures: Record<string, Status>;
  results: Record<string, Result>[];
  turn: number;
  /** Null until the game is over, and empty for a draw. */
  winners: string[] | null;
}

function dealAsRecorded(play: Play, { hands }: StepOf<"deal">): void {
  const { stage, options } = play.state;
  play.needPhase("initiative");
  need(stage === "between" && options.preview === "hand", "wrongDeal");
  beginTurn(play);
  need(Object.keys(hands).length === play.livingSides().length, "wrongDeal");
  deal(play, (side, stock) => {
    const hand = hands[side.id];
    const tile = hand?.[side.hand?.length ?? 0];
    need(tile && hand.length === options.hand, "wrongDeal");
    needInStock(stock, [tile]);
    return tile;
  });
}

function take(play: Play, step: SkirmishStep): void {
  switch (step.do) {
    case "deal":
      return dealAsRecorded(play, step);
    case "initiative":
      play.needPhase("initiative");
      if (play.state.stage === "between") {
        need(play.state.options.preview !== "hand", "wrongDeal");
        beginTurn(play);
      }
      return showFirstMove(play, step.tiles);
    case "aim":
    case "act":
    case "tile": {
      const figure = play.figure(step.figure);
      pick(play, figure);
      if (step.do === "tile") return lay(play, figure, step.slot, step.tile);
      for (const each of step.do === "aim" ? [step] : (step.aims ?? [])) {
        needAim(play, figure, each.target);
        aim(play, figure, each);
      }
      return step.do === "act" ? finish(play, figure) : undefined;
    }
    case "reveal":
      play.needPhase("reveal");
      return reveal(play, step.tiles);
    case "keep":
      return keep(play, step);
    default:
      amend(play, step);
  }
}

export function replaySkirmish(record: unknown): ReplayResult<SkirmishOutput> {
  const parsed = v.safeParse(recordSchema, record, { abortEarly: true });
  if (!parsed.success) {
    return { step: 0, refusal: refuse("DOMINOES.records.invalid", { cause: describeIssue(parsed.issues) }) };
  }
  const { options, sides, teams, figures, steps } = parsed.output;
  let taken = 0;
  const output = attempt((): SkirmishOutput => {
    const play = setUp({
      options,
      sides: sides.map((id) => ({ id, name: id, color: "#000000", users: [], team: teams[id] })),
      figures: figures.map((figure) => ({ ...figure, profile: figure })),
    });
    const { state } = play;
    const results: Record<string, Result>[] = [];
    for (const step of steps) {
      taken++;
      play.events = [];
      play.steps = [];
      take(play, step);
      settle(play);
      if (step.do === "reveal") {
        results.push(Object.fromEntries(state.figures.flatMap(({ id, result }) => (result ? [[id, result]] : []))));
      }
      if (step.do === "overrule" && step.result) Object.assign(results.at(-1) ?? {}, { [step.figure]: step.result });
    }
    const side = play.sideToMove()?.id ?? null;
    return {
      phase: phaseOf(state),
      side,
      forced: side && state.acting?.forced ? state.acting.figure : null,
      figures: Object.fromEntries(state.figures.map((figure) => [figure.id, statusOf(figure)])),
      results,
      turn: state.turn,
      winners: state.ending?.winners ?? null,
    };
  });
  return isRefusal(output) ? { step: taken, refusal: output } : { output };
}
