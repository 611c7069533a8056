import type { Work } from "../geometry/flood.ts";
import { measure } from "../geometry/measure.ts";
import type { Random } from "../random.ts";
import { aimsAtArea, caughtAims } from "./area.ts";
import type { Battlefield } from "./battlefield.ts";
import type { Command } from "./commands.ts";
import { aimAt, aimWarnings } from "./fire.ts";
import { legalCommands, readyFigures } from "./legal.ts";
import { mayYetFire } from "./odds.ts";
import { place } from "./opponent/entry.ts";
import { ownJob, shareOut, type Job } from "./opponent/jobs.ts";
import { byTempo, byWeapons } from "./opponent/order.ts";
import { Situation, type Piece } from "./opponent/situation.ts";
import { MissionStakes } from "./opponent/stakes.ts";
import { walkOf } from "./opponent/walk.ts";
import type { Aim } from "./state.ts";
import { Tactics } from "./tactics.ts";
import type { FigureView, View } from "./view.ts";

/**
 * A player: it picks one of the view's legal commands, of which there must be one. With no `field` all is in range.
 * It awaits `pause` between slices of long work.
 */
export type Policy = (
  view: View,
  field: Battlefield | null,
  random: Random,
  pause?: () => Promise<void> | void,
) => Promise<Command>;

function aimsWithoutMap({ targets }: View): Aim[] {
  return targets.map((target) => ({ target, melee: false }));
}

/** The aims at enemies that it can see and reach. */
function aimsOnMap(situation: Situation, piece: Piece): Aim[] {
  const { ruler, terrain } = situation.field;
  const aims: Aim[] = [];
  for (const foe of situation.foes) {
    const bulk = foe.base.width + foe.base.height + piece.base.width + piece.base.height;
    if (situation.apart(piece, foe) > piece.range + bulk / 2) continue;
    const measured = measure(piece.base, foe.base, ruler, terrain);
    if (!aimWarnings(piece.figure, measured).length) aims.push(aimAt(foe.figure.id, measured));
  }
  return aims;
}

/** The enemies in sight that a figure's area would catch around a target. */
function caughtOnMap({ field, foes }: Situation, figure: FigureView, target: string): Aim[] {
  const enemies = foes.map((foe) => foe.figure.id);
  return caughtAims(figure, target, enemies, (center, other) => {
    const [from, to] = [field.bases[center], field.bases[other]];
    return from && to ? measure(from, to, field.ruler, field.terrain) : null;
  });
}

function fire(view: View, tactics: Tactics, figure: FigureView, aims: Aim[], situation?: Situation): Command {
  const own = { turn: view.turn, figure: figure.id };
  const mayAim = mayYetFire(figure) && view.acting?.aimsLeft !== 0;
  const caughtBy = (target: string): Aim[] =>
    situation && aimsAtArea(figure) ? caughtOnMap(situation, figure, target) : [];
  const best = mayAim ? tactics.bestAim(figure, aims, caughtBy) : null;
  return best ? { do: "aim", ...own, aims: figure.aims.length, target: best.target } : { do: "finish", ...own };
}

function* act(situation: Situation, ready: FigureView[], first: FigureView): Work<Command> {
  const { view, skill, friends } = situation;
  const stakes = skill.tempo ? new MissionStakes(situation) : undefined;
  const tactics = new Tactics(view, stakes);
  const mayMove = view.acting ? view.acting.mayMove && !view.acting.moved : true;
  const jobs = mayMove ? yield* shareOut(situation, friends) : new Map<Piece, Job>();
  const pieces = friends.filter(({ figure }) => ready.includes(figure));
  const timed = stakes && pieces.length > 1 ? byTempo(situation, stakes, pieces, jobs) : null;
  const piece = timed ?? pieces.find(({ figure }) => figure === first);
  if (!piece) {
    return fire(
      view,
      tactics,
      first,
      aimsWithoutMap(view).filter(({ target }) => situation.field.bases[target]),
    );
  }
  const aims = piece.fresh && piece.range ? aimsOnMap(situation, piece) : [];
  if (mayMove && piece.fresh) {
    const walk = yield* walkOf(situation, tactics, piece, jobs.get(piece) ?? ownJob(situation, piece), aims.length > 0);
    const path = walk?.path.map(({ x, y }) => ({ x, y }));
    if (walk) return { do: "move", turn: view.turn, figure: piece.figure.id, path, distance: walk.distance };
  }
  return fire(view, tactics, piece.figure, aims, situation);
}

function chooseOrMoveOn(view: View): Command | undefined {
  const legal = legalCommands(view);
  const choice = view.choices.find(({ tiles }) => tiles.length);
  if (!choice) return legal[0];
  const tile = new Tactics(view).bestTile(choice);
  return legal.find((command) => command.do === "choose" && command.side === choice.side && command.tile === tile);
}

/** The opponent's next command, at the level and in the stances that the view gives. It leaves nothing to chance. */
export function* think(view: View, field: Battlefield | null): Work<Command> {
  const placer = view.sides.find(({ id, mine }) => mine && view.placing?.sides.includes(id));
  if (placer && field) return yield* place(view, field, placer);
  const ready = readyFigures(view);
  const first = byWeapons(ready);
  const side = view.sides.find(({ id }) => id === first?.side);
  if (first && side && field) return yield* act(new Situation(view, field, side), ready, first);
  const command = first ? fire(view, new Tactics(view), first, aimsWithoutMap(view)) : chooseOrMoveOn(view);
  if (!command) throw new RangeError("nothing is asked of this player");
  return command;
}

export const opponent: Policy = async (view, field, _random, pause) => {
  const thinking = think(view, field);
  for (let slice = thinking.next(); ; slice = thinking.next()) {
    if (slice.done) return slice.value;
    await pause?.();
  }
};
