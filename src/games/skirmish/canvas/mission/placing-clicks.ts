import { isInside } from "../../../../rules/geometry/areas.ts";
import { distance, type Point } from "../../../../rules/geometry/base.ts";
import type { FigureView } from "../../../../rules/skirmish/view.ts";
import { sidesToPlace } from "../../controls.ts";
import { figureIn, tokenOf, type RunningSkirmish } from "../../documents/figures.ts";
import { placeAt, zonesFor } from "../../documents/placing.ts";
import { isShowing } from "../../shown-view.ts";

/** A pointer that has gone further than this on the screen is dragging a box. */
const CLICK_PIXELS = 5;

interface Press {
  running: RunningSkirmish;
  figure: string;
  onScreen: Point;
  onMap: Point;
}

/** A click on bare ground in a zone puts the selected figure there, or with none selected each reserve in turn. */
export class PlacingClicks {
  games: RunningSkirmish[] = [];
  #press?: Press;
  #last?: string;

  constructor(private readonly root: PIXI.Container) {
    canvas.stage?.on("pointerdowncapture", this.#down);
    canvas.stage?.on("pointerupcapture", this.#up);
  }

  destroy(): void {
    canvas.stage?.off("pointerdowncapture", this.#down);
    canvas.stage?.off("pointerupcapture", this.#up);
  }

  #figureFor(running: RunningSkirmish, point: Point): FigureView | undefined {
    const { view } = running;
    const figures = view.placing?.figures.flatMap((id) => figureIn(view, id) ?? []) ?? [];
    const fitting = figures.filter(
      (figure) => figure.mine && zonesFor(running, figure).some((zone) => isInside(point, zone)),
    );
    const selected = fitting.filter(({ id }) => tokenOf(running, id)?.object?.controlled);
    if (selected.length) return selected.length === 1 ? selected[0] : undefined;
    const played = sidesToPlace(running);
    const reserves = fitting.filter(({ arrives, side }) => arrives && played.includes(side));
    return reserves[reserves.findIndex(({ id }) => id === this.#last) + 1] ?? reserves[0];
  }

  /** The figure is chosen now, as Foundry may let go of the selected token before the button comes up. */
  readonly #down = (event: PIXI.FederatedPointerEvent): void => {
    this.#press = undefined;
    if (event.button !== 0 || !canvas.tokens?.active || canvas.tokens.hover) return;
    const onMap = event.getLocalPosition(this.root);
    for (const running of this.games.filter((each) => !isShowing(each))) {
      const figure = this.#figureFor(running, onMap);
      if (figure) this.#press = { running, figure: figure.id, onMap, onScreen: event.global.clone() };
    }
  };

  readonly #up = (event: PIXI.FederatedPointerEvent): void => {
    const press = this.#press;
    this.#press = undefined;
    if (!press || distance(press.onScreen, event.global) > CLICK_PIXELS) return;
    const { running, figure, onMap } = press;
    const token = tokenOf(running, figure);
    if (!token) return;
    const { width, height } = token.getSize();
    const place = placeAt(token, token.getSnappedPosition({ x: onMap.x - width / 2, y: onMap.y - height / 2 }));
    if (!place) return;
    this.#last = figure;
    token.object?.release();
    void running.send({ do: "deploy", turn: running.view.turn, figure, place });
  };
}
