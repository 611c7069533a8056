import { figureIn, figureOfToken, tokenOf, type RunningSkirmish } from "./documents/figures.ts";
import { viewer } from "../../foundry/settings.ts";
import { plays, redrawGames, gameOn, gamesOf } from "../../foundry/registry.ts";
import { skirmish } from "../../rules/skirmish/game.ts";
import { stat } from "../../rules/skirmish/profile.ts";
import type { FigureView, SideView, View } from "../../rules/skirmish/view.ts";
import { viewedCombat } from "../../ui/launchers.ts";

/** Milliseconds by which the panel and the alerts follow the map, so that they do not hold up the frame with a new aim. */
export const AFTER_MAP = 40;

/** What this user has chosen in one game, but not yet sent. */
export interface Intent {
  /** The figure chosen to act. Choosing is free: it is picked by its first move or aim. */
  figure: string;
  /** For that figure's next aim. */
  modifier: number;
  /** The GM's override of refusals to move or aim, until the next aim or hold. */
  override: boolean;
  /** A GM with a seat has asked to see another side's tiles, in order to choose for it. */
  looking: boolean;
}

/** Each is kept with the point of play that it was meant for. */
const intents = new WeakMap<RunningSkirmish, { intent: Intent; go: string; actor: string | undefined }>();

/** Changes with every aim and every finished activation, but not with a move. */
function goOf({ turn, phase, figures }: View): string {
  const acted = figures.filter((figure) => figure.acted).length;
  const aims = figures.reduce((count, figure) => count + figure.aims.length, 0);
  return `${turn} ${phase} ${acted} ${aims}`;
}

/** This user's intent in a game. What was meant for an earlier aim, or for another figure, is dropped. */
export function intentOf(running: RunningSkirmish): Intent {
  const { view } = running;
  const go = goOf(view);
  const kept = intents.get(running);
  const figure = kept?.intent.figure ?? "";
  const intent = kept?.go === go ? kept.intent : { figure, modifier: 0, override: false, looking: false };
  const actor = actorIn(view, figure)?.id;
  if (actor !== kept?.actor || !maySetModifier(view)) intent.modifier = 0;
  intents.set(running, { intent, go, actor });
  return intent;
}

export function maySetModifier({ options }: View): boolean {
  return game.user.isGM || !options.gmModifiers;
}

/** A running game comes before a finished one, and a later before an earlier. */
function foremost(tables: RunningSkirmish[]): RunningSkirmish | undefined {
  return tables.findLast((running) => running.inPlay) ?? tables.at(-1);
}

export function tableOnScene(): RunningSkirmish | undefined {
  return foremost(gamesOf(skirmish).filter(({ combat }) => combat?.scene === game.scenes.current));
}

/** The skirmish that this screen is about: the tracker's, or else one on the viewed scene, or else any. */
export function currentTable(): RunningSkirmish | undefined {
  const viewed = gameOn(viewedCombat());
  if (plays(viewed, skirmish) && viewed.open) return viewed;
  return tableOnScene() ?? foremost(gamesOf(skirmish));
}

export function sideIn(view: View, id: string | null | undefined): SideView | undefined {
  return view.sides.find((side) => side.id === id);
}

/** Whether the game looks to this user for a side's moves. The GM stands in for sides with nobody there. */
export function playsSide(side: SideView | undefined): boolean {
  if (!side || side.auto) return false;
  return side.users.includes(game.user.id) || (game.user.isGM && !side.users.some((id) => game.users.get(id)?.active));
}

function actorIn(view: View, chosen: string): FigureView | undefined {
  if (!sideIn(view, view.side)?.mine || view.choices.length) return undefined;
  if (view.acting) return figureIn(view, view.acting.figure);
  return figureIn(view, view.pickable.length === 1 ? view.pickable[0] : view.pickable.find((id) => id === chosen));
}

/** The figure that this user's next aim or hold is for, if it is their go. */
export function actor(running: RunningSkirmish): FigureView | undefined {
  return actorIn(running.view, intentOf(running).figure);
}

/** The actor, if it has a weapon to aim. */
export function shooter(running: RunningSkirmish): FigureView | undefined {
  const figure = actor(running);
  return figure?.status === "standing" && stat(figure, "weapons") > figure.aims.length ? figure : undefined;
}

/** Whether the map takes aims from this user. A GM who is only watching must first select the shooter. */
export function aimsOnMap(running: RunningSkirmish): boolean {
  const { view } = running;
  const figure = shooter(running);
  return !!figure && (playsSide(sideIn(view, figure.side)) || !!tokenOf(running, figure.id)?.object?.controlled);
}

/** Whether this screen shows the token of a figure. */
export function inSight(token: Token.Implementation | null | undefined): token is Token.Implementation {
  return !!token?.isVisible && (viewer().gm || !token.document.hidden || !game.user.isGM);
}

function choose(running: RunningSkirmish, id: string): void {
  const intent = intentOf(running);
  if (intent.figure === id) return;
  intent.figure = id;
  redrawGames(running);
}

export function select(running: RunningSkirmish, id: string): void {
  const token = tokenOf(running, id)?.object;
  if (token?.isOwner && !token.controlled) token.control({ releaseOthers: true });
  choose(running, id);
}

export function tokenControlled(token: Token.Implementation, controlled: boolean): void {
  const playing = figureOfToken(token.document);
  const { id = "" } = playing?.figure ?? {};
  if (playing?.running.view.acting?.figure === id) redrawGames(playing.running);
  if (!playing?.running.view.pickable.includes(id)) return;
  if (controlled) choose(playing.running, id);
  else if (intentOf(playing.running).figure === id) choose(playing.running, "");
}

export async function aimAt(running: RunningSkirmish, target: string): Promise<boolean> {
  const figure = shooter(running);
  if (!figure) return false;
  const { modifier, override } = intentOf(running);
  const extras = { ...(modifier && { modifier }), ...(override && { force: true }) };
  const { turn } = running.view;
  return running.send({ do: "aim", turn, figure: figure.id, aims: figure.aims.length, target, ...extras });
}

/** Aims at a token if it is this user's go and the token is a legal target, and says whether it was. */
export function aimAtToken(token: Token.Implementation | null | undefined): boolean {
  const playing = token && figureOfToken(token.document);
  if (!playing || !aimsOnMap(playing.running) || !playing.running.view.targets.includes(playing.figure.id))
    return false;
  void aimAt(playing.running, playing.figure.id);
  return true;
}

export function holdFire(running = currentTable()): boolean {
  const figure = running && actor(running);
  if (figure) void running.send({ do: "finish", turn: running.view.turn, figure: figure.id });
  return !!figure;
}

/** Reveals the tiles, or draws for the next turn. */
export function moveOn(running = currentTable()): boolean {
  const next = running?.view.next;
  if (next) void running.send({ do: next, turn: running.view.turn });
  return !!next;
}
