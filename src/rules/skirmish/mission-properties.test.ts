import { expect, test } from "vitest";
import { forSeeds, GM, playGame } from "../../../tests/rules/random-skirmish.ts";
import { skirmish } from "./game.ts";
import { skirmishOutput } from "./replay.ts";

/** A mission's rules, written out a second time in one pass, for games in which nobody meddles. */
function referee({ options, sides, teams = {}, figures }) {
  const team = (side) => teams[side] ?? side;
  const all = figures.map((figure) => ({ ...figure, team: team(figure.side), fate: null }));
  const byId = (id) => all.find((figure) => figure.id === id);
  const scores = Object.fromEntries(sides.map((side) => [team(side), 0]));
  const broken = new Set();
  const open = (objective, to) => !objective.sides || objective.sides.some((side) => team(side) === to);
  const teamsOf = (some) => [...new Set(some.map((figure) => figure.team))];
  let winners = null;

  function reveal({ turn, fights }, inside = {}) {
    const fates = fights.flat().filter(({ fate }) => fate);
    const pinned = fates.filter(({ fate }) => fate.result === "pinned").map(({ figure }) => figure);
    const within = ({ id }) => (inside[id] ?? []).map(byId).filter((each) => !each.fate && !pinned.includes(each.id));
    for (const { figure, fate } of fates.filter(({ fate }) => fate.result === "killed")) {
      byId(figure).fate = "killed";
      const slayers = fate.attacks.filter(({ total, against }) => total > against).map((each) => byId(each.figure));
      for (const each of teamsOf(slayers)) scores[each] += byId(figure).value ?? 0;
    }
    for (const objective of options.objectives.filter(({ kind }) => kind === "exit")) {
      for (const figure of within(objective).filter((each) => open(objective, each.team))) {
        figure.fate = "exited";
        scores[figure.team] += objective.points;
      }
    }
    for (const each of teamsOf(all)) {
      const own = all.filter((figure) => figure.team === each);
      if (own.filter(({ fate }) => fate === "killed").length < options.breakAt * own.length) continue;
      broken.add(each);
      for (const figure of own) figure.fate ??= "fled";
    }
    const ends = turn === options.turnLimit || teamsOf(all.filter(({ fate }) => !fate)).length <= 1;
    for (const objective of options.objectives.filter(({ kind, when }) => kind === "hold" && (ends || !when))) {
      const [holder, rival] = teamsOf(within(objective));
      if (holder && !rival && open(objective, holder)) scores[holder] += objective.points;
    }
    if (!ends) return;
    const unbroken = teamsOf(all).filter((each) => !broken.has(each));
    const best = unbroken.filter((each) => unbroken.every((other) => scores[each] >= scores[other]));
    winners = best.length === 1 ? sides.filter((side) => team(side) === best[0]) : [];
  }

  const outcome = () => ({
    winners,
    scores: Object.fromEntries(sides.map((side) => [side, scores[team(side)]])),
    figures: Object.fromEntries(all.filter(({ fate }) => fate).map(({ id, fate }) => [id, fate])),
  });
  return { reveal, outcome };
}

test("scores, exits, breaks and winners are those of a second reading of the rules", () => {
  const reasons = new Set();
  forSeeds(5, 120, (seed) => {
    const { state, record } = playGame(seed, null, { mission: true, meddling: 0 });
    const second = referee(record);
    const frames = [...skirmish.replay(record)];
    for (const { events, step } of frames) {
      events.filter(({ type }) => type === "reveal").forEach((event) => second.reveal(event, step.inside));
    }
    // Play stops at a turn's start, or at the end, so no death waits for the GM.
    expect(skirmishOutput(frames)).toMatchObject(second.outcome());
    reasons.add(state.ending?.why);
  });
  expect([...reasons]).toEqual(expect.arrayContaining(["points", "limit", "break", "exit"]));
});

test("through any ruling the score events add up to the ledger, and each score has a cause that still holds", () => {
  forSeeds(6, 40, (seed) => {
    const { record } = playGame(seed, null, { mission: true });
    let told = 0;
    for (const { state, events } of skirmish.replay(record)) {
      for (const { points, revoked } of events.filter(({ type }) => type === "score")) {
        told += revoked ? -points : points;
      }
      const { figures, mission, turn, ending } = skirmish.view(state, GM);
      const { awards = [], broken = [], losses = {} } = mission ?? {};
      expect(awards.reduce((sum, { points }) => sum + points, 0)).toBe(told);
      for (const award of awards) {
        const status = figures.find(({ id }) => id === award.figure)?.status;
        if (status) expect(status).toBe(award.cause === "kill" ? "killed" : "exited");
        if (award.final) expect(ending).not.toBeNull();
      }
      expect(broken.filter((side) => losses[side].killed < losses[side].breaksAt)).toEqual([]);
      expect(figures.filter(({ status, arrives }) => status === "reserve" && arrives <= turn)).toEqual([]);
      expect(figures.filter(({ living, arrives }) => living && arrives > turn)).toEqual([]);
    }
  });
});
