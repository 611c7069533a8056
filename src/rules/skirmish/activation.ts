import type { Warning } from "./events.ts";
import { need, put, type Play } from "./play.ts";
import { stat } from "./profile.ts";
import { teamOf, type Acting, type Aim, type Figure, type Position } from "./state.ts";

function begin(play: Play, figure: Figure, forced: boolean, from?: Position): Acting {
  const { state } = play;
  if (state.round !== state.turn) {
    for (const each of state.figures) delete each.order;
    state.round = state.turn;
    state.picks = 0;
  }
  figure.order = ++state.picks;
  play.events.push({ type: "pick", figure: figure.id, side: figure.side, forced, ...(from && { from }) });
  return (state.acting = { figure: figure.id, laid: 0, ...(forced && { forced }), ...(from && { from }) });
}

/** The activation of `figure`, which starts here if it may. A pick leaves no step: its `act` says it all. */
export function pick(play: Play, figure: Figure, from?: Position): Acting {
  const { acting } = play.state;
  play.needPhase("action");
  if (acting?.figure === figure.id) return acting;
  need(!figure.out, "out", { figure: figure.id });
  need(!figure.acted, "acted", { figure: figure.id });
  if (acting) need(false, acting.forced ? "otherForced" : "otherActing", { figure: acting.figure });
  const side = play.sideToMove()?.id ?? "";
  need(side === figure.side, "otherSide", { side });
  return begin(play, figure, false, from);
}

export function needAim(play: Play, figure: Figure, id: string): void {
  const target = play.figure(id);
  const weapons = stat(figure, "weapons");
  need(!figure.pinned, "pinned", { figure: figure.id });
  need((figure.aims?.length ?? 0) < weapons, weapons ? "noWeaponLeft" : "unarmed", { figure: figure.id });
  need(!target.out, "out", { figure: id });
  need(teamOf(play.side(target.side)) !== teamOf(play.side(figure.side)), "friend", { target: id });
}

/** Lays an aim of the acting figure, once `needAim` has allowed it. */
export function aim(play: Play, figure: Figure, { target, modifier, melee }: Aim, warnings: Warning[] = []): void {
  const made = { target, ...(modifier ? { modifier } : {}), ...(melee && { melee }) };
  figure.aims = [...(figure.aims ?? []), made];
  if (!play.figure(target).acted && !play.state.waiting.includes(target)) play.state.waiting.push(target);
  play.underFire.add(target);
  play.events.push({ type: "aim", figure: figure.id, ...made, warnings });
  play.steps.push({ do: "aim", figure: figure.id, ...made });
}

export function finish(play: Play, figure: Figure): void {
  const { state, steps } = play;
  play.events.push({ type: "finish", figure: figure.id, aims: figure.aims?.length ?? 0, stood: !!figure.pinned });
  const last = steps.at(-1);
  if (last?.do === "aim") {
    const { do: _do, figure: _figure, ...made } = last;
    steps.splice(-1, 1, { do: "act", figure: figure.id, aims: [made] });
  } else steps.push({ do: "act", figure: figure.id });
  figure.acted = true;
  put(figure, "pinned", false);
  play.unacted.get(figure.side)?.delete(figure);
  if (state.waiting[0] === figure.id) state.waiting.shift();
  state.acting = null;
  state.due = state.sides.indexOf(play.side(figure.side)) + 1;
}

/** Finds who acts next: the first target waiting, else the next side with a figure left, else nobody. */
export function settleAction(play: Play): void {
  const { state } = play;
  state.stage = "action";
  if (state.acting) return;
  const [forced] = state.waiting;
  if (forced) return void begin(play, play.figure(forced), true);
  const seats = [...state.sides.slice(state.due), ...state.sides];
  const next = seats.find((side) => play.unacted.get(side.id)?.size);
  if (next) state.due = state.sides.indexOf(next);
  else state.stage = "reveal";
}
