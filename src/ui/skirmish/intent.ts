import { figureIn, figureOfToken, tokenOf, type SkirmishTable } from "../../foundry/skirmish/figures.ts";
import { viewer } from "../../foundry/settings.ts";
import { plays, redrawTables, tableOn, tablesOf } from "../../foundry/tables.ts";
import { skirmish } from "../../rules/skirmish/game.ts";
import { stat } from "../../rules/skirmish/profile.ts";
import type { FigureView, SideView, View } from "../../rules/skirmish/view.ts";
import { viewedCombat } from "../launchers.ts";

/** Milliseconds by which the panel and the alerts follow the map, so that they do not hold up the frame with a new aim. */
export const AFTER_MAP = 40;

/** What this user has chosen but not yet sent. */
export const intent = {
  /** The figure chosen to act. Choosing is free: it is picked by its first move or aim. */
  figure: "",
  /** For the next aim. */
  modifier: 0,
  /** The GM's override of refusals to move or aim. */
  override: false,
};

/** The skirmish that this screen is about: the tracker's, or else one on the viewed scene, or else any. */
export function currentTable(): SkirmishTable | undefined {
  const viewed = tableOn(viewedCombat());
  if (plays(viewed, skirmish) && viewed.open) return viewed;
  const tables = tablesOf(skirmish);
  return tables.findLast(({ combat }) => combat?.scene === game.scenes.current) ?? tables.at(-1);
}

export function sideIn(view: View, id: string | null | undefined): SideView | undefined {
  return view.sides.find((side) => side.id === id);
}

/** Whether the game looks to this user for a side's moves. The GM stands in for sides with nobody there. */
export function playsSide(side: SideView | undefined): boolean {
  if (!side || side.auto) return false;
  return side.users.includes(game.user.id) || (game.user.isGM && !side.users.some((id) => game.users.get(id)?.active));
}

/** The figure that this user's next aim or hold is for, if it is their go. */
export function actor(view: View): FigureView | undefined {
  if (!sideIn(view, view.side)?.mine || view.choices.length) return undefined;
  if (view.acting) return figureIn(view, view.acting.figure);
  return figureIn(
    view,
    view.pickable.length === 1 ? view.pickable[0] : view.pickable.find((id) => id === intent.figure),
  );
}

/** The actor, if it has a weapon to aim. */
export function shooter(view: View): FigureView | undefined {
  const figure = actor(view);
  return figure?.status === "standing" && stat(figure, "weapons") > figure.aims.length ? figure : undefined;
}

/** Whether the map takes aims from this user. A GM who is only watching must first select the shooter. */
export function aimsOnMap(table: SkirmishTable): boolean {
  const { view } = table;
  const figure = shooter(view);
  return !!figure && (playsSide(sideIn(view, figure.side)) || !!tokenOf(table, figure.id)?.object?.controlled);
}

/** Whether this screen shows the token of a figure. */
export function inSight(token: Token.Implementation | null | undefined): token is Token.Implementation {
  return !!token?.isVisible && (viewer().gm || !token.document.hidden || !game.user.isGM);
}

export function choose(id: string): void {
  if (intent.figure === id) return;
  intent.figure = id;
  redrawTables(currentTable());
}

export function select(table: SkirmishTable, id: string): void {
  const token = tokenOf(table, id)?.object;
  if (token?.isOwner && !token.controlled) token.control({ releaseOthers: true });
  choose(id);
}

export function tokenControlled(token: Token.Implementation, controlled: boolean): void {
  const playing = figureOfToken(token.document);
  const { id = "" } = playing?.figure ?? {};
  if (playing?.table.view.acting?.figure === id) redrawTables(playing.table);
  if (!playing?.table.view.pickable.includes(id)) return;
  if (controlled) choose(id);
  else if (intent.figure === id) choose("");
}

export async function aimAt(table: SkirmishTable, target: string, figure = shooter(table.view)): Promise<boolean> {
  if (!figure) return false;
  const { modifier, override } = intent;
  const extras = { ...(modifier && { modifier }), ...(override && { force: true }) };
  const { turn } = table.view;
  const applied = await table.send({ do: "aim", turn, figure: figure.id, aims: figure.aims.length, target, ...extras });
  if (applied && modifier) {
    intent.modifier = 0;
    redrawTables(table);
  }
  return applied;
}

/** Aims at a token if it is this user's go and the token is a legal target, and says whether it was. */
export function aimAtToken(token: Token.Implementation | null | undefined): boolean {
  const playing = token && figureOfToken(token.document);
  if (!playing || !aimsOnMap(playing.table) || !playing.table.view.targets.includes(playing.figure.id)) return false;
  void aimAt(playing.table, playing.figure.id);
  return true;
}

export function holdFire(table = currentTable()): boolean {
  const figure = table && actor(table.view);
  if (figure) void table.send({ do: "finish", turn: table.view.turn, figure: figure.id });
  return !!figure;
}

/** Reveals the tiles, or draws for the next turn. */
export function moveOn(table = currentTable()): boolean {
  const next = table?.view.next;
  if (next) void table.send({ do: next, turn: table.view.turn });
  return !!next;
}
