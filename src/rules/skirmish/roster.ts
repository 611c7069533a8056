import { LIMITS } from "../limits.ts";
import type { CommandOf } from "./commands.ts";
import { onLastWound } from "./fire.ts";
import { memorize, remains } from "./memory.ts";
import { need, put, type Play } from "./play.ts";
import { sparse, stat } from "./profile.ts";
import { suffer } from "./reveal.ts";
import type { Figure, Recruit } from "./state.ts";

export function enlist(play: Play, { id, side, name, profile, pinned, cover, character, hidden }: Recruit): void {
  const { state } = play;
  const { figures } = state;
  need(!play.byId.has(id), "sameFigure", { figure: id });
  need(figures.length < LIMITS.figures, "tooManyFigures", { limit: LIMITS.figures });
  const figure: Figure = { id, side, profile: sparse(profile) };
  put(figure, "name", name);
  put(figure, "pinned", pinned);
  put(figure, "cover", cover);
  put(figure, "character", character);
  if (play.side(side).conceded) figure.out = "conceded";
  if (hidden && state.hidden) state.hidden = [...state.hidden, id];
  figures.push(figure);
  play.byId.set(id, figure);
}

function kill(figure: Figure): void {
  figure.out = "killed";
  delete figure.doomed;
}

function revive(play: Play, figure: Figure): void {
  put(figure, "out", play.side(figure.side).conceded ? "conceded" : undefined);
  delete figure.doomed;
}

/** Takes up the tiles of figures that have left, and the aims at them. A revealed table stays as it lies. */
export function sweep(play: Play): void {
  const { state } = play;
  play.index();
  const gone = (id: string): boolean => {
    const figure = play.byId.get(id);
    return !figure || (!!figure.out && state.stage !== "between");
  };
  for (const figure of state.figures) {
    const { aims = [], tiles = [], shown = 0 } = figure;
    const leaving = gone(figure.id);
    const stays = (_: unknown, slot: number): boolean => !leaving && !(aims[slot] && gone(aims[slot].target));
    if (aims.every(stays) && tiles.every(stays)) continue;
    put(figure, "aims", aims.filter(stays));
    put(figure, "tiles", tiles.filter(stays));
    put(figure, "shown", tiles.slice(0, shown).filter(stays).length);
    if (state.acting?.figure === figure.id) state.acting.laid = tiles.slice(0, state.acting.laid).filter(stays).length;
  }
  play.index();
  const { acting } = state;
  const firing = (id: string): boolean => id === acting?.figure && !!play.byId.get(id)?.aims;
  state.waiting = state.waiting.filter((id) => play.underFire.has(id) || firing(id));
  if (acting && (gone(acting.figure) || (acting.forced && state.waiting[0] !== acting.figure))) {
    delete play.byId.get(acting.figure)?.order;
    state.acting = null;
  }
}

/** Tells whether the roster changed. Facts that the game already knows are passed over, so they may be told twice. */
export function upkeep(play: Play, change: CommandOf<"upkeep">): boolean {
  const { state, byId } = play;
  const known = (ids: string[] = []): Figure[] => ids.flatMap((id) => byId.get(id) ?? []);
  const deleted = new Set(known(change.deleted));
  const defeated = known(change.defeated).filter((figure) => figure.out !== "killed");
  const revived = known(change.revived).filter((figure) => figure.out === "killed");
  const joined = change.joined?.filter(({ id }) => !byId.has(id)) ?? [];
  const changed = deleted.size + defeated.length + revived.length + joined.length > 0;
  need(changed || change.hidden || change.renamed, "noChange");
  const arriving = new Set(joined.map(({ id }) => id));
  const stillRemoved = state.removed?.filter(({ id }) => !arriving.has(id)) ?? [];
  put(state, "removed", [...stillRemoved, ...[...deleted].map(remains)]);
  state.figures = state.figures.filter((figure) => !deleted.has(figure));
  defeated.forEach(kill);
  for (const figure of revived) revive(play, figure);
  for (const recruit of joined) enlist(play, recruit);
  memorize(state, change);
  return changed;
}

export function overrule(play: Play, { figure: id, result, status, wounded }: CommandOf<"overrule">): void {
  const figure = play.figure(id);
  need(result ?? status ?? wounded !== undefined, "noChange");
  if (result) {
    need(figure.result, "noResult", { figure: id });
    if (figure.result === "wounded") put(figure, "wounded", Math.max(0, (figure.wounded ?? 0) - 1));
    if (figure.result === "pinned") delete figure.pinned;
    need(result !== "wounded" || !onLastWound(figure), "tooManyWounds", { figure: id });
    revive(play, figure);
    suffer(figure, result);
  }
  if (status === "killed") kill(figure);
  else if (status) {
    revive(play, figure);
    put(figure, "pinned", status === "pinned");
  }
  if (wounded !== undefined) {
    need(wounded < stat(figure, "wounds"), "tooManyWounds", { figure: id });
    put(figure, "wounded", wounded);
  }
}

export function confirm(figure: Figure): void {
  need(figure.doomed, "noChange");
  kill(figure);
}

export function concede(play: Play, id: string): void {
  const side = play.side(id);
  need(!play.state.ending, "phase.over");
  need(!side.conceded, "noChange");
  side.conceded = true;
  for (const figure of play.state.figures) if (figure.side === id) figure.out ??= "conceded";
}

export function edit(play: Play, change: CommandOf<"edit">): void {
  for (const { id, side, name, profile, character } of change.figures) {
    const figure = play.figure(id);
    if (profile) figure.profile = sparse(profile);
    put(figure, "name", name ?? figure.name);
    put(figure, "character", character ?? figure.character);
    if (side === undefined || side === figure.side) continue;
    need(play.state.acting?.figure !== id, "busy", { figure: id });
    figure.side = side;
    const { conceded } = play.side(side);
    if (figure.out !== "killed") put(figure, "out", conceded ? "conceded" : undefined);
  }
}
