import { isHidden } from "../../../foundry/names.ts";
import { viewer } from "../../../foundry/settings.ts";
import { opponentPaused, PACE_NAMES, waitingOpponent } from "../documents/autoplay.ts";
import { worldOf } from "../documents/field.ts";
import { combatantOf, figureIn, tokenOf, umpireView, type RunningSkirmish } from "../documents/figures.ts";
import { t } from "../../../foundry/text.ts";
import { isRefusal } from "../../../rules/game.ts";
import { aimWarnings, isMelee } from "../../../rules/skirmish/fire.ts";
import { stat } from "../../../rules/skirmish/profile.ts";
import type { FigureView, SideView, View } from "../../../rules/skirmish/view.ts";
import { ends } from "../../../rules/tiles/tile.ts";
import { actor, inSight, intentOf, maySetModifier, shooter, sideIn } from "../intent.ts";
import { distanceText, listed, nameOf, situation } from "../wording.ts";

/** Longer lists of figures are cut to this many until they are asked for whole. */
const SHORT_LIST = 12;

function button(running: RunningSkirmish, id: string): { id: string; name: string; token?: string } {
  return { id, name: nameOf(running, id), token: tokenOf(running, id)?.uuid };
}

/** The enemies that this user knows of, nearest first. Without a canvas, sight is judged from the shooter. */
function targetsFor(running: RunningSkirmish, figure: FigureView): object[] {
  const world = worldOf(running.combat);
  const targets = running.view.targets.flatMap((id) => {
    const token = tokenOf(running, id);
    const measure = world.measure(figure.id, id);
    const seen = token?.object ? inSight(token.object) : !(token?.parent?.tokenVision && measure?.blocked);
    return viewer().gm || (seen && !isHidden(combatantOf(running, id))) ? { id, measure } : [];
  });
  return targets
    .sort((one, other) => (one.measure?.distance ?? 0) - (other.measure?.distance ?? 0))
    .map(({ id, measure }) => ({
      ...button(running, id),
      range: isMelee(measure) ? t("DOMINOES.skirmish.melee") : measure && distanceText(running, id, measure.distance),
      warning: aimWarnings(figure, measure).map((warning) => t(`DOMINOES.skirmish.warning.${warning}`))[0],
    }));
}

function finishLabel(figure: FigureView | undefined): string {
  if (figure?.status === "pinned") return t("DOMINOES.skirmish.panel.standUp");
  return t(figure?.aims.length ? "DOMINOES.skirmish.panel.done" : "DOMINOES.skirmish.panel.holdFire");
}

function activation(running: RunningSkirmish, whole: boolean): object | null {
  const { view } = running;
  const side = sideIn(view, view.side);
  if (!side?.mine || view.choices.length || (side.auto && !opponentPaused(running))) return null;
  const [figure, armed] = [actor(running), shooter(running)];
  const cut = <Item>(items: Item[]): Item[] => (whole ? items : items.slice(0, SHORT_LIST));
  const targets = armed ? targetsFor(running, armed) : [];
  const move = figure && (view.acting?.mayMove ?? figure.status === "standing") ? stat(figure, "move") : Infinity;
  const unseen = view.acting?.unseen ?? [];
  return {
    pickable: cut(view.pickable).map((id) => ({
      ...button(running, id),
      chosen: id === figure?.id,
      pinned: figureIn(view, id)?.status === "pinned",
    })),
    figure: figure && button(running, figure.id),
    moveLeft:
      figure && move < Infinity && distanceText(running, figure.id, Math.max(0, move - (view.acting?.moved ?? 0))),
    armed: !!armed,
    targets: cut(targets),
    unseen: unseen.map((id, index) => ({ id, number: unseen.length > 1 && index + 1 })),
    more: !whole && Math.max(targets.length, view.pickable.length) > SHORT_LIST,
    modifier: maySetModifier(view) && { value: intentOf(running).modifier },
    finish: finishLabel(figure),
    mayHold: !side.holding && side.unacted > 1 && side.id,
  };
}

/** The sides for which this user may choose a tile, but whose tiles a player of their own side would not see. */
function closedHands(view: View): string[] {
  const choosing = view.choices.flatMap(({ side }) => sideIn(view, side) ?? []);
  return choosing.filter(({ mine, known, auto }) => mine && !known && !auto).map(({ name }) => name);
}

/** A side of which this user has seen nothing is not listed. */
function inTally(side: SideView, view: View): boolean {
  return side.mine || side.conceded || view.figures.some((figure) => figure.side === side.id);
}

export function panelContext(running: RunningSkirmish, whole: boolean): object {
  const { view, undoTarget } = running;
  const { isGM } = game.user;
  const { looking, override } = intentOf(running);
  const closed = looking ? [] : closedHands(view);
  const pace = game.settings.get("dominoes", "opponentPace");
  return {
    ...situation(running),
    turn: view.turn,
    limit: view.options.turnLimit,
    over: view.phase === "over",
    activation: activation(running, whole),
    chooseFor: closed.length > 0 && listed(closed),
    choices: (looking && isGM ? umpireView(running) : view).choices
      .filter(({ side, tiles }) => tiles.length && !sideIn(view, side)?.auto)
      .map((choice) => ({
        ...choice,
        name: sideIn(view, choice.side)?.name,
        tiles: choice.tiles.map((tile) => {
          const [defense, attack] = ends(tile);
          return {
            tile,
            label: choice.purpose === "aim" && t("DOMINOES.skirmish.panel.direction", { defense, attack }),
          };
        }),
      })),
    doomed: isGM ? running.state.figures.filter(({ doomed }) => doomed).map(({ id }) => button(running, id)) : [],
    next: view.next && t(`DOMINOES.skirmish.panel.${view.next}`),
    sides: view.sides
      .filter((side) => inTally(side, view))
      .map((side) => ({
        ...side,
        toAct: view.phase === "action" && side.unacted,
        backs: side.known ? 0 : side.handSize,
        mayStopHolding: side.mine && side.holding && view.phase === "action",
        mayConcede: side.mine && side.living > 0 && view.phase !== "over",
      })),
    opponent: isGM &&
      view.phase !== "over" &&
      view.sides.some(({ auto }) => auto) && {
        waits: opponentPaused(running) && !!waitingOpponent(view),
        paces: PACE_NAMES.map((id) => ({ id, label: t(`DOMINOES.skirmish.pace.${id}`), chosen: id === pace })),
      },
    canUndo: running.canUndo,
    undoLabel: running.undoLabel,
    undoes: isRefusal(undoTarget) ? null : undoTarget.seq,
    noGm: !game.users.activeGM,
    isGM,
    override,
  };
}
