import { pickOne, type Random } from "../random.ts";
import { finish, pick } from "./activation.ts";
import { seat, settle } from "./amend.ts";
import { beginTurn, bidders, deal, drawFirstMove } from "./first-move.ts";
import { need, Play } from "./play.ts";
import { layUnasked } from "./preview.ts";
import { stat } from "./profile.ts";
import { drawAndReveal } from "./reveal.ts";
import { enlist } from "./roster.ts";
import type { Setup } from "./state.ts";

/** The game before its first turn. */
export function setUp({ options, sides, figures }: Setup): Play {
  const play = new Play({
    options,
    sides: [],
    figures: [],
    hidden: [],
    turn: 0,
    stage: "between",
    draws: [],
    due: 0,
    acting: null,
    waiting: [],
    sets: 1,
    round: 0,
    picks: 0,
    ending: null,
  });
  for (const side of sides) {
    need(!play.state.sides.some(({ id }) => id === side.id), "sameSide", { side: side.id });
    seat(play, side);
  }
  for (const figure of figures) enlist(play, figure);
  play.index();
  settle(play);
  return play;
}

export function nextTurn(play: Play, random: Random): void {
  play.needPhase("initiative");
  need(play.state.stage === "between", "stale");
  beginTurn(play);
  if (play.state.options.preview === "hand") deal(play, (_side, stock) => pickOne(stock, random));
}

/** Takes one step of the action that needs nobody's word, if there is one. */
function actUnasked(play: Play, random: Random): boolean {
  const side = play.sideToMove();
  const { acting } = play.state;
  if (!acting) {
    const [quiet] = (side?.holding && play.unacted.get(side.id)) || [];
    if (quiet) pick(play, quiet).closing = true;
    return !!quiet;
  }
  const figure = play.figure(acting.figure);
  const spent = !!figure.aims && figure.aims.length >= stat(figure, "weapons");
  if (spent || (side?.holding && figure.pinned)) acting.closing = true;
  if (!layUnasked(play, acting, random) || !acting.closing) return false;
  finish(play, figure);
  return true;
}

/** Plays on until somebody has something to decide. */
export function playOn(play: Play, random: Random, autoReveal = play.state.options.autoReveal): void {
  const { state } = play;
  for (settle(play); !state.ending; settle(play)) {
    if (state.stage === "first-move" && !bidders(play).length) drawFirstMove(play, random);
    else if (state.stage === "reveal" && autoReveal) drawAndReveal(play, random);
    else if (state.stage !== "action" || !actUnasked(play, random)) return;
  }
}
