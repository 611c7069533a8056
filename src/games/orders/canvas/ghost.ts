import { pixelsPerUnit } from "../../../foundry/encounter/map.ts";
import { onGames } from "../../../foundry/registry.ts";
import { isRefusal } from "../../../rules/game.ts";
import { corners, fromBase, type Point } from "../../../rules/geometry/base.ts";
import { frameOf } from "../../../rules/orders/maneuvers/body.ts";
import { footprints, type Footprint } from "../../../rules/orders/map-facts.ts";
import { byId } from "../../../rules/orders/state.ts";
import type { Painter } from "../../../ui/canvas/layer.ts";
import { screenPixel } from "../../../ui/canvas/zoom.ts";
import { actionName } from "../../../wording/orders/words.ts";
import { centerOf } from "../documents/march.ts";
import { targetsOf } from "../maneuvers/choices.ts";
import { onIntent, shownIntent, type Intent } from "../maneuvers/intent.ts";
import { selectedParty, type Party } from "../maneuvers/party.ts";
import { basesOf, isViewed, prospectOf, type Prospect } from "../maneuvers/prospect.ts";
import { labelOf, priceOf } from "../maneuvers/words.ts";
import { onSelect } from "../selection.ts";
import { GhostPen } from "./ghost-shapes.ts";
import { Plate } from "./plate.ts";

/** Between a ghost and its label, in pixels of the screen. */
const GAP = 10;
const LABEL_WIDTH = 360;
/** The top of the screen, where the navigation and a notice would cover a label. */
const TOP_MARGIN = 130;

/** One picture of a ghost, in the scene's pixels. */
class Sketch {
  readonly root = new PIXI.Container();
  readonly #pixel = screenPixel();
  readonly #pixels = canvas.scene ? pixelsPerUnit(canvas.scene) : 1;
  readonly #pen = new GhostPen(this.root.addChild(new PIXI.Graphics()), this.#pixel);

  constructor(
    private readonly party: Party,
    intent: Intent,
    targets: string[],
  ) {
    const prospect = prospectOf(party, intent);
    const chosen = isRefusal(prospect) ? [] : prospect.plan.moves.map(({ target }) => target);
    for (const target of targets) this.#pen.target(this.#basesOf(target), chosen.includes(target));
    if (!isRefusal(prospect)) {
      this.#drawProspect(prospect);
      return;
    }
    const lines = [actionName(party.battle.view.options.chart, intent.action), party.battle.explain(prospect)];
    const about = intent.target ? this.#basesOf(intent.target) : this.#scaled(basesOf(party));
    this.#labelAhead(this.#plate(lines, true), about);
  }

  #drawProspect(prospect: Prospect): void {
    const { sides } = this.party.battle.view;
    const { moves, pivot } = prospect.plan;
    for (const { unit, bases } of moves) {
      const ghosts = this.#scaled(bases);
      this.#pen.trail(this.#basesOf(unit), ghosts);
      for (const base of ghosts) this.#pen.base(base, byId(sides, prospect.units[0]?.side)?.color ?? "#ffffff");
      const terms = prospect.each[prospect.units.findIndex(({ id }) => id === unit)];
      if (!terms || moves.length === 1 || (!terms.cost && terms.chance === 100)) continue;
      this.#tag(priceOf({ ...prospect, cost: terms.cost, each: [terms] }), ghosts);
    }
    if (pivot) this.#pen.pivot({ x: pivot.x * this.#pixels, y: pivot.y * this.#pixels });
    const aimedAt = moves.flatMap(({ target }) => this.#basesOf(target));
    const about = aimedAt.length ? aimedAt : this.#scaled(moves.flatMap(({ bases }) => bases));
    this.#labelAhead(this.#plate(labelOf(this.party, prospect), false), about);
  }

  #basesOf(id: string | undefined): Footprint[] {
    const unit = byId(this.party.battle.view.units, id);
    return unit ? this.#scaled(footprints(unit, this.party.facts)) : [];
  }

  #scaled(bases: Footprint[]): Footprint[] {
    const by = this.#pixels;
    return bases.map((base) => ({
      ...base,
      x: base.x * by,
      y: base.y * by,
      width: base.width * by,
      height: base.height * by,
    }));
  }

  /** A refusal is light on dark. */
  #plate(lines: string[], isRefused: boolean): Plate {
    const plate = new Plate(LABEL_WIDTH);
    plate.say({ lines, engaged: isRefused });
    this.root.addChild(plate.shape).scale.set(this.#pixel);
    return plate;
  }

  /** A unit's own price, on the back edge of its ghost. */
  #tag(text: string, ghosts: Footprint[]): void {
    const frame = frameOf(ghosts);
    const { shape } = this.#plate([text], false);
    shape.scale.set(0.9 * this.#pixel);
    shape.position.copyFrom(fromBase(frame, { x: 0, y: -frame.height / 2 }));
  }

  /** Above or below some bases, whichever is away from the party, unless that is at the top of the screen. */
  #labelAhead({ shape, size }: Plate, about: Footprint[]): void {
    const points: Point[] = about.flatMap(corners);
    if (!points.length) return;
    const ys = points.map(({ y }) => y);
    const clear = (GAP + size.height / 2) * this.#pixel;
    const [above, below] = [Math.min(...ys) - clear, Math.max(...ys) + clear];
    const middle = centerOf(points);
    const own = frameOf(this.#scaled(basesOf(this.party)));
    const isAhead = middle.y <= fromBase(own, { x: 0, y: -1 }).y;
    const top = canvas.canvasCoordinatesFromClient({ x: 0, y: TOP_MARGIN + size.height / 2 }).y;
    const ownYs = corners(own).map(({ y }) => y);
    const fitsBetween = below + clear < Math.min(...ownYs);
    const lower = fitsBetween ? below : Math.max(below, Math.max(...ownYs) + clear);
    const ahead = above < top ? lower : above;
    shape.position.set(middle.x, isAhead ? ahead : below);
  }
}

/** Draws the maneuver that is armed or pointed at. It does nothing while there is none. */
export class GhostPainter implements Painter {
  #container: PIXI.Container | null = null;
  #drawn?: PIXI.Container;
  #due = false;
  /** The enemies in reach of an action. They stay the same while only the pointer moves. */
  #reach?: { action: string; targets: string[] };

  constructor() {
    const refresh = (): void => {
      this.#reach = undefined;
      this.#schedule();
    };
    onSelect(refresh);
    onGames(refresh);
    onIntent(() => this.#schedule());
    Hooks.on("canvasPan", () => this.#schedule());
  }

  draw(container: PIXI.Container): void {
    this.#container = container;
    this.#schedule();
  }

  tearDown(): void {
    this.#container = null;
    this.#drawn = undefined;
  }

  #schedule(): void {
    if (this.#due || !this.#container || !(this.#drawn ?? shownIntent())) return;
    this.#due = true;
    requestAnimationFrame(() => this.#paint());
  }

  #paint(): void {
    this.#due = false;
    this.#drawn?.destroy({ children: true });
    this.#drawn = undefined;
    const intent = shownIntent();
    const party = intent && selectedParty();
    if (!intent || !party || !isViewed(party)) return;
    const { action } = intent;
    if (this.#reach?.action !== action) {
      this.#reach = { action, targets: targetsOf(party, action).flatMap(([, { target }]) => target ?? []) };
    }
    this.#drawn = this.#container?.addChild(new Sketch(party, intent, this.#reach.targets).root);
  }
}
