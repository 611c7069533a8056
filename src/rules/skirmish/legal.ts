import { orRefusal, require } from "../decision.ts";
import type { Refusal } from "../game.ts";
import type { Command, CommandOf } from "./commands.ts";
import { isTooFar } from "./fire.ts";
import type { Choice } from "./choices.ts";
import { stat } from "./profile.ts";
import type { FigureView, View } from "./view.ts";

function isMine(view: View, side: string | null): boolean {
  return view.sides.some(({ id, mine }) => mine && id === side);
}

/** A figure's tile is its player's to choose, and the tile for the first move is anyone's on the side. */
export function mayChoose(view: View, { side, figure }: Choice): boolean {
  return figure ? view.figures.some(({ id, mine }) => mine && id === figure) : isMine(view, side);
}

/** The figures that the viewer may act with now. */
export function readyFigures(view: View): FigureView[] {
  if (!isMine(view, view.side) || view.choices.length) return [];
  const ready = new Set(view.acting ? [view.acting.figure] : view.pickable);
  return view.figures.filter(({ id, mine }) => mine && ready.has(id));
}

/** The characters of a side that are still being placed. */
export function charactersToPlace({ figures, placing }: View, side: string): FigureView[] {
  const waiting = new Set(placing?.figures);
  return figures.filter((figure) => figure.side === side && figure.owners.length > 0 && waiting.has(figure.id));
}

/** A player says Ready for their own characters, or for the side once none of the `awaited` is another's. */
export function maySayReady(view: View, side: string, awaited = charactersToPlace(view, side)): boolean {
  return isMine(view, side) && (!awaited.length || awaited.some(({ mine }) => mine));
}

function commandsOf({ turn, acting, targets }: View, figure: FigureView): Command[] {
  const own = { turn, figure: figure.id };
  const standing = figure.status === "standing";
  const mayMove = acting ? acting.mayMove : standing;
  const mayAim = acting ? acting.aimsLeft > 0 : standing && stat(figure, "weapons") > 0;
  const commands: Command[] = [{ do: "finish", ...own }];
  if (!acting) commands.push({ do: "pick", ...own });
  if (mayMove) commands.push({ do: "move", ...own, distance: 0 });
  if (!mayAim) return commands;
  for (const target of [...targets, ...(acting?.unseen ?? [])]) {
    commands.push({ do: "aim", ...own, aims: figure.aims.length, target });
  }
  return commands;
}

/**
 * The commands with which the viewer can move the game on. Range and sight are the map's to judge, and one `move` of
 * no distance stands for all. A `deploy` needs a place, and is not listed, nor is `other`. In a large game, name the `figures` of interest among the ready ones.
 */
export function legalCommands(view: View, figures = readyFigures(view)): Command[] {
  const { turn, next } = view;
  if (next) return [{ do: next, turn }];
  const unready = view.placing?.sides.filter((side) => maySayReady(view, side));
  if (unready) return unready.map((side) => ({ do: "ready", turn, side }));
  const choices = view.choices.filter((choice) => mayChoose(view, choice));
  const answers = choices.flatMap(({ side, figure, slot, tiles }) =>
    tiles.map((tile): Command => ({ do: "choose", turn, side, ...(figure && { figure }), slot, tile })),
  );
  return [...answers, ...figures.flatMap((figure) => commandsOf(view, figure))];
}

function requireMove(view: View, { figure: id, distance, force }: CommandOf<"move">): void {
  const { acting, phase, side } = view;
  const figure = view.figures.find((each) => each.id === id);
  require(figure, "DOMINOES.skirmish.refusal.noFigure", { figure: id });
  require(isMine(view, figure.side), "DOMINOES.skirmish.refusal.notYourSide", { side: figure.side });
  require(figure.mine, "DOMINOES.skirmish.refusal.notYourFigure", { figure: id });
  if (force) return;
  require(side, `DOMINOES.skirmish.refusal.phase.${phase}`);
  if (acting?.figure !== id) {
    require(figure.status !== "reserve", "DOMINOES.skirmish.refusal.inReserve", { figure: id });
    require(figure.living, "DOMINOES.skirmish.refusal.out", { figure: id });
    require(!figure.acted, "DOMINOES.skirmish.refusal.acted", { figure: id });
    if (acting) {
      require(false, acting.forced
        ? "DOMINOES.skirmish.refusal.otherForced"
        : "DOMINOES.skirmish.refusal.otherActing", { figure: acting.figure });
    }
    require(side === figure.side, "DOMINOES.skirmish.refusal.otherSide", { side });
  }
  require(!view.choices.length, "DOMINOES.skirmish.refusal.chooseFirst", { figure: id });
  require(figure.status !== "pinned", "DOMINOES.skirmish.refusal.pinned", { figure: id });
  require(!acting?.forced, "DOMINOES.skirmish.refusal.forcedMove", { figure: id });
  require(!figure.aims.length, "DOMINOES.skirmish.refusal.moveAfterAim", { figure: id });
  const tooFar = view.options.strict && isTooFar(figure, distance);
  require(!tooFar, "DOMINOES.skirmish.refusal.tooFar", {
    figure: id,
    distance: Math.round(distance * 100) / 100,
    limit: stat(figure, "move"),
  });
}

/** What the referee would say to the viewer's move if nothing else happened first. `force` is taken to be a GM's. */
export function moveRefusal(view: View, command: CommandOf<"move">): Refusal | null {
  return orRefusal(() => requireMove(view, command)) ?? null;
}
