import { isHidden } from "../../foundry/names.ts";
import { viewer } from "../../foundry/settings.ts";
import { opponentPaused, PACE_NAMES, waitingOpponent } from "../../foundry/skirmish/autoplay.ts";
import { worldOf } from "../../foundry/skirmish/field.ts";
import { combatantOf, figureIn, tokenOf, type SkirmishTable } from "../../foundry/skirmish/figures.ts";
import { t } from "../../foundry/text.ts";
import { aimWarnings, isMelee } from "../../rules/skirmish/fire.ts";
import { stat } from "../../rules/skirmish/profile.ts";
import type { FigureView } from "../../rules/skirmish/view.ts";
import { ends } from "../../rules/tiles/tile.ts";
import { actor, inSight, intent, shooter, sideIn } from "./intent.ts";
import { distanceText, nameOf, situation } from "./wording.ts";

/** Longer lists of figures are cut to this many until they are asked for whole. */
const SHORT_LIST = 12;

function button(table: SkirmishTable, id: string): { id: string; name: string; token?: string } {
  return { id, name: nameOf(table, id), token: tokenOf(table, id)?.uuid };
}

/** The enemies that this user knows of, nearest first. Without a canvas, sight is judged from the shooter. */
function targetsFor(table: SkirmishTable, figure: FigureView): object[] {
  const world = worldOf(table.combat);
  const targets = table.view.targets.flatMap((id) => {
    const token = tokenOf(table, id);
    const measure = world.measure(figure.id, id);
    const seen = token?.object ? inSight(token.object) : !(token?.parent?.tokenVision && measure?.blocked);
    return viewer().gm || (seen && !isHidden(combatantOf(table, id))) ? { id, measure } : [];
  });
  return targets
    .sort((one, other) => (one.measure?.distance ?? 0) - (other.measure?.distance ?? 0))
    .map(({ id, measure }) => ({
      ...button(table, id),
      range: isMelee(measure) ? t("DOMINOES.skirmish.melee") : measure && distanceText(table, id, measure.distance),
      warning: aimWarnings(figure, measure).map((warning) => t(`DOMINOES.skirmish.warning.${warning}`))[0],
    }));
}

function activation(table: SkirmishTable, whole: boolean): object | null {
  const { view } = table;
  const side = sideIn(view, view.side);
  if (!side?.mine || view.choices.length || (side.auto && !opponentPaused(table))) return null;
  const [figure, armed] = [actor(view), shooter(view)];
  const cut = <Item>(items: Item[]): Item[] => (whole ? items : items.slice(0, SHORT_LIST));
  const targets = armed ? targetsFor(table, armed) : [];
  const move = figure && (view.acting?.mayMove ?? figure.status === "standing") ? stat(figure, "move") : Infinity;
  const finish = figure?.status === "pinned" ? "standUp" : figure?.aims.length ? "done" : "holdFire";
  return {
    pickable: cut(view.pickable).map((id) => ({
      ...button(table, id),
      chosen: id === figure?.id,
      pinned: figureIn(view, id)?.status === "pinned",
    })),
    figure: figure && button(table, figure.id),
    moveLeft:
      figure && move < Infinity && distanceText(table, figure.id, Math.max(0, move - (view.acting?.moved ?? 0))),
    armed: !!armed,
    targets: cut(targets),
    more: !whole && Math.max(targets.length, view.pickable.length) > SHORT_LIST,
    modifier: (game.user.isGM || !view.options.gmModifiers) && { value: intent.modifier },
    finish: t(`DOMINOES.skirmish.panel.${finish}`),
    mayHold: !side.holding && side.unacted > 1 && side.id,
  };
}

export function panelContext(table: SkirmishTable, whole: boolean): object {
  const { view } = table;
  const { isGM } = game.user;
  const pace = game.settings.get("dominoes", "opponentPace");
  return {
    ...situation(table),
    turn: view.turn,
    limit: view.options.turnLimit,
    over: view.phase === "over",
    activation: activation(table, whole),
    choices: view.choices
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
    doomed: isGM ? view.figures.filter(({ doomed }) => doomed).map(({ id }) => button(table, id)) : [],
    next: view.next && t(`DOMINOES.skirmish.panel.${view.next}`),
    sides: view.sides.map((side) => ({
      ...side,
      toAct: view.phase === "action" && side.unacted,
      backs: side.mine ? 0 : side.handSize,
      mayConcede: side.mine && side.living > 0 && view.phase !== "over",
    })),
    opponent: isGM &&
      view.phase !== "over" &&
      view.sides.some(({ auto }) => auto) && {
        waits: opponentPaused(table) && !!waitingOpponent(view),
        paces: PACE_NAMES.map((id) => ({ id, label: t(`DOMINOES.skirmish.pace.${id}`), chosen: id === pace })),
      },
    canUndo: table.canUndo,
    noGm: !game.users.activeGM,
    isGM,
    override: intent.override,
  };
}
