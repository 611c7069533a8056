import { isPlaceholder, worldActorOf } from "../../foundry/encounter/ownership.ts";
import { redrawGames } from "../../foundry/registry.ts";
import { weaponsLeft } from "../../rules/skirmish/profile.ts";
import type { FigureView } from "../../rules/skirmish/view.ts";
import { figureOfToken, sideIn, tokenOf, type RunningSkirmish } from "./documents/figures.ts";
import { isAwaited, ownPickable, playsFigure, playsSide, sidesToReady } from "./party.ts";
import { actorIn, intentOf } from "./ui-state.ts";

/** Milliseconds by which the bar and the alerts follow the map, so that they do not hold up the frame with a new aim. */
export const AFTER_MAP = 40;

/** This user's sides that have figures to place, and have yet to say that they are ready. */
export function sidesToPlace({ view }: RunningSkirmish): string[] {
  return sidesToReady(view).filter((id) => playsSide(sideIn(view, id)));
}

/** Whether play waits on this user. */
export function isDue(running: RunningSkirmish): boolean {
  const { view } = running;
  if (view.placing) return sidesToPlace(running).length > 0;
  return view.side ? isAwaited(view) : view.choices.some(({ side }) => playsSide(sideIn(view, side)));
}

/** The figure that this user's next aim or hold is for, if it is their go. */
export function actor(running: RunningSkirmish): FigureView | undefined {
  return actorIn(running.view, intentOf(running).figure);
}

/** The actor, if it has a weapon to aim. */
export function shooter(running: RunningSkirmish): FigureView | undefined {
  const figure = actor(running);
  return figure?.status === "standing" && weaponsLeft(figure) > 0 ? figure : undefined;
}

/** Whether the map takes aims from this user. A GM who is only watching must first select the shooter. */
export function aimsOnMap(running: RunningSkirmish): boolean {
  const figure = shooter(running);
  if (!figure) return false;
  return playsFigure(running.view, figure) || !!tokenOf(running, figure.id)?.object?.controlled;
}

function choose(running: RunningSkirmish, id: string | null): void {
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

export function selectForced(running: RunningSkirmish): void {
  const { acting } = running.view;
  if (acting?.forced && isDue(running)) select(running, acting.figure);
}

/** A token that is selected before its figure may act is the chosen one when it may. Nothing is redrawn until then. */
function noteForLater(running: RunningSkirmish, { id, mine }: FigureView, controlled: boolean): void {
  const intent = intentOf(running);
  const hasChosen = ownPickable(running.view).some((each) => each === intent.figure);
  if (controlled && mine && !hasChosen) intent.figure = id;
  if (!controlled && intent.figure === id) intent.figure = null;
}

export function tokenControlled(token: Token.Implementation, controlled: boolean): void {
  const playing = figureOfToken(token.document);
  if (!playing) return;
  const { running, figure } = playing;
  if (running.view.acting?.figure === figure.id) redrawGames(running);
  if (!ownPickable(running.view).includes(figure.id)) return noteForLater(running, figure, controlled);
  if (controlled) choose(running, figure.id);
  else if (intentOf(running).figure === figure.id) choose(running, null);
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
  if (!playing) return false;
  const { running, figure } = playing;
  if (!aimsOnMap(running) || !running.view.targets.includes(figure.id)) return false;
  void aimAt(running, figure.id);
  return true;
}

/** Ends the actor's go, and says whether there was one. */
export function holdFire(running: RunningSkirmish): boolean {
  const figure = actor(running);
  if (figure) void running.send({ do: "finish", turn: running.view.turn, figure: figure.id });
  return !!figure;
}

/** The sheet from which the actor could take an other action: it stands, has not aimed, and is this user's to open. */
export function sheetOwner(running: RunningSkirmish): Actor.Implementation | undefined {
  const figure = actor(running);
  const token = figure?.status === "standing" && !figure.aims.length && tokenOf(running, figure.id);
  return token && token.actor?.isOwner && !isPlaceholder(worldActorOf(token)) ? token.actor : undefined;
}

/** Spends the actor's go, and opens its sheet for the spell or the deed. */
export async function takeOtherAction(running: RunningSkirmish): Promise<void> {
  const figure = actor(running);
  const owner = sheetOwner(running);
  if (!figure) return;
  const taken = await running.send({ do: "other", turn: running.view.turn, figure: figure.id });
  if (taken) await owner?.sheet?.render(true);
}

/** Reveals the tiles, draws for the next turn or ends this user's placing, and says whether it was time to. */
export function moveOn(running: RunningSkirmish): boolean {
  const { next, turn } = running.view;
  const [side] = sidesToPlace(running);
  if (side) void running.send({ do: "ready", turn, side });
  else if (next) void running.send({ do: next, turn });
  return !!side || !!next;
}
