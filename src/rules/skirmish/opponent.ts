import { pathLength } from "../geometry/path.ts";
import type { Random } from "../random.ts";
import { approach } from "./approach.ts";
import type { Battlefield } from "./battlefield.ts";
import type { Command, CommandOf } from "./commands.ts";
import { aimWarnings, isMelee } from "./fire.ts";
import { legalCommands, readyFigures } from "./legal.ts";
import { mayYetFire } from "./odds.ts";
import { stat } from "./profile.ts";
import type { Aim } from "./state.ts";
import { highest, Tactics } from "./tactics.ts";
import type { FigureView, View } from "./view.ts";

/** A player: it picks one of the view's legal commands, of which there must be one. With no `field` all is in range. */
export type Policy = (view: View, field: Battlefield | null, random: Random) => Promise<Command>;

/** The figure that the opponent acts with next. Those with the most weapons go last, when most is known. */
export function nextFigure(view: View): FigureView | null {
  return highest(readyFigures(view), (figure) => (mayYetFire(figure) ? -stat(figure, "weapons") : 0));
}

/** The aims at enemies that it can see and reach. */
function openAims(view: View, figure: FigureView, legal: CommandOf<"aim">[], field: Battlefield | null): Aim[] {
  return legal.flatMap(({ target }) => {
    if (view.acting?.unseen.includes(target) || (field && !field.bases[target])) return [];
    const measure = field?.measures[figure.id]?.[target] ?? null;
    return aimWarnings(figure, measure).length ? [] : [{ target, melee: isMelee(measure) }];
  });
}

function act(view: View, figure: FigureView, field: Battlefield | null): Command | undefined {
  const legal = legalCommands(view, [figure]);
  const finish = legal.find((command) => command.do === "finish");
  if (!mayYetFire(figure)) return finish;
  const legalAims = legal.filter((command) => command.do === "aim");
  const move = legal.find((command) => command.do === "move");
  const aims = openAims(view, figure, legalAims, field);
  if (field && move && !aims.length && !view.acting?.moved) {
    const path = approach(view, figure, field).map(({ x, y }) => ({ x, y }));
    if (path.length) return { ...move, path, distance: pathLength(path) / field.scale };
  }
  const best = new Tactics(view).bestAim(figure, aims);
  return legalAims.find(({ target }) => target === best?.target) ?? finish;
}

function chooseOrMoveOn(view: View): Command | undefined {
  const legal = legalCommands(view);
  const choice = view.choices.find(({ tiles }) => tiles.length);
  if (!choice) return legal[0];
  const tile = new Tactics(view).bestTile(choice);
  return legal.find((command) => command.do === "choose" && command.side === choice.side && command.tile === tile);
}

/** Plays by the odds, and leaves nothing to chance. */
export const opponent: Policy = async (view, field) => {
  const figure = nextFigure(view);
  const command = figure ? act(view, figure, field) : chooseOrMoveOn(view);
  if (!command) throw new RangeError("nothing is asked of this player");
  return command;
};
