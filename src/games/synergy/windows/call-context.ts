import { t } from "../../../foundry/text.ts";
import { isRefusal } from "../../../rules/game.ts";
import { bestHelper, movesOf, type Effect, type Move } from "../../../rules/synergy/call-help.ts";
import { awaited, passes, type Call } from "../../../rules/synergy/call.ts";
import { scoreOf } from "../../../rules/synergy/score.ts";
import { EDGES, type Edge } from "../../../rules/synergy/state.ts";
import type { Tile } from "../../../rules/tiles/tile.ts";
import { callContext, type CallContext, type CalledRow } from "../call-card.ts";
import { calledBonus, calledRoller, type CalledBonus } from "../documents/call-bonus.ts";
import { mustWait, seatOf, type RunningEvening } from "../documents/evening.ts";
import { previewModifier } from "../documents/modifiers.ts";
import { nameOnScreen } from "../documents/speakers.ts";

/** The tray has the rest. */
const MOST_MOVES = 5;

interface PartyRow extends CalledRow {
  held?: Tile[];
  away?: boolean;
  help?: string;
}

interface MoveRow extends Omit<Move, "effects"> {
  how: "attached" | "first" | "loose";
  host?: Tile;
  total: string;
  /** Left out while the modifier or the target is not known. */
  standing?: "passes" | "fails";
  effects: string[];
}

interface TurnContext extends Omit<CalledBonus, "edge"> {
  name: string;
  fault?: string;
  edges: { edge: Edge; usual: boolean }[];
  /** The edge that the sheet gives, if any. */
  sheetEdge?: Edge;
  moves: MoveRow[];
}

export interface PromptContext extends CallContext {
  rows: PartyRow[];
  /** With `acting` it names the modifier's field, so that half-typed text is not carried to another roll. */
  id: string;
  acting: string;
  gm: boolean;
  open: boolean;
  /** More than one roll is awaited, so there is an order to agree on. */
  several: boolean;
  paused: boolean;
  canUndo: boolean;
  undoLabel: string;
  turn?: TurnContext;
}

function nameIn({ party }: Call, user: string): string {
  return party.find((called) => called.user === user)?.name ?? "";
}

function effectText(call: Call, { user, gain }: Effect): string {
  const data = { name: nameIn(call, user), gain: t.signed(gain) };
  return gain > 0 ? t("DOMINOES.call.prompt.helps", data) : t("DOMINOES.call.prompt.hinders", data);
}

function moveRow({ view }: RunningEvening, call: Call, move: Move, modifier: number | null): MoveRow {
  const { tile, link, synergy, score } = move;
  const { chain, options } = view;
  const answer = { tile, ...scoreOf(tile, synergy, modifier ?? 0, options) };
  const passed = modifier === null ? null : passes(call, answer);
  const unattached = chain.length && !options.manyChains ? "loose" : "first";
  const judged = passed ? "passes" : "fails";
  return {
    ...move,
    how: link ? "attached" : unattached,
    host: chain.find(({ id }) => id === link?.on)?.tile,
    total: modifier === null ? t("DOMINOES.synergy.sum.unknown", { score }) : t.number(answer.total),
    standing: passed === null ? undefined : judged,
    effects: move.effects.map((effect) => effectText(call, effect)),
  };
}

/** Moves that come to the same for everyone are offered once. */
function distinct(moves: Move[]): Move[] {
  const keys = moves.map(({ tile, link, synergy, effects }) => JSON.stringify([tile, link?.end, synergy, effects]));
  return moves.filter((_move, at) => keys.indexOf(keys[at] ?? "") === at);
}

function turnContext(evening: RunningEvening, call: Call, user: string, moves: Move[]): TurnContext | undefined {
  const roller = calledRoller(evening, user);
  if (!roller) return undefined;
  const { source, edge: usual } = calledBonus(call, user);
  const preview = previewModifier(roller.formula, roller.speaker);
  const modifier = isRefusal(preview) ? null : preview;
  const mayDraw = !seatOf(evening, user).draws.length;
  // A tile from the hand would dodge the sheet's disadvantage.
  const offered = mayDraw && usual === "disadvantage" ? [] : distinct(moves).slice(0, MOST_MOVES);
  return {
    source,
    name: nameOnScreen(roller.speaker, user),
    formula: roller.formula,
    fault: isRefusal(preview) ? evening.explain(preview) : undefined,
    edges: mayDraw ? EDGES.map((edge) => ({ edge, usual: edge === usual })) : [],
    sheetEdge: mayDraw && usual !== "normal" ? usual : undefined,
    moves: offered.map((move) => moveRow(evening, call, move, modifier)),
  };
}

/** `acting` is whose roll this screen makes: its own user's, unless a GM rolls for someone. */
export function promptContext(evening: RunningEvening, call: Call, acting: string): PromptContext {
  const { view, canUndo, undoLabel } = evening;
  const moves = new Map(awaited(call).map(({ user }) => [user, movesOf(view, user)]));
  const shown = callContext(call);
  const rows = shown.rows.map((row): PartyRow => {
    if (row.standing !== "waiting") return row;
    const helper = bestHelper(moves, row.user);
    const help =
      helper && t("DOMINOES.call.prompt.after", { name: nameIn(call, helper.user), gain: t.signed(helper.gain) });
    return { ...row, help, held: seatOf(evening, row.user).playable, away: !game.users.get(row.user)?.active };
  });
  const turn = turnContext(evening, call, acting, moves.get(acting) ?? []);
  const open = call.status === "open";
  return {
    ...shown,
    rows,
    turn,
    acting,
    open,
    canUndo,
    undoLabel,
    id: call.id,
    several: moves.size > 1,
    gm: view.gm,
    paused: mustWait(),
  };
}
