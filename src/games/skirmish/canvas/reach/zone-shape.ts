import { between, distance, type Point } from "../../../../rules/geometry/base.ts";
import type { Edge, Zone } from "../../../../rules/geometry/reach.ts";
import { boxAround, overlap, type Box } from "../../../../rules/records/drawing/camera.ts";
import { labelSize, labelTexture } from "../../../../ui/canvas/textures.ts";
import { screenPixel } from "../../../../ui/canvas/zoom.ts";
import { clearArea, type ScreenArea } from "../../../../ui/turn-bar/dock.ts";
import { inSight } from "../../../../ui/fight/sight.ts";
import { strokeEdges } from "./pen.ts";

const LOOKS = {
  move: { color: 0x9fe8ff, plate: "#12475a", dashed: false },
  range: { color: 0xffd45c, plate: "#5c4400", dashed: true },
  area: { color: 0xff9cf0, plate: "#5e1456", dashed: false },
};
/** So many places along the border are tried for the label. */
const LABEL_PLACES = 48;
/** Screen pixels from the edge of the view, and from a figure with its own label, at which a label is clear of them. */
const EDGE_ROOM = 80;
const FIGURE_ROOM = 130;

function dash([from, to]: Edge): Edge {
  return [between(from, to, 0.25), between(from, to, 0.75)];
}

function isInView(place: Point, { left, top, right, bottom }: ScreenArea): boolean {
  const { x, y } = canvas.stage?.toGlobal(place) ?? place;
  return x > left + EDGE_ROOM && x < right - EDGE_ROOM && y > top + EDGE_ROOM && y < bottom - EDGE_ROOM;
}

/** A place on the border that is on the map and in view, clear of the figures, and near the middle of the screen. */
function labelPlace(border: Edge[], isTaken: (place: Point) => boolean): Point | undefined {
  const stride = Math.ceil(border.length / LABEL_PLACES);
  const middle = canvas.stage?.pivot ?? { x: 0, y: 0 };
  const area = clearArea();
  // A token works its center out anew each time that it is asked.
  const figures = canvas.tokens?.placeables.filter(inSight).map(({ center, w }) => ({ center, w })) ?? [];
  // The last of a move may reach no further than the figure's own base.
  const isOnFigure = (place: Point): boolean => figures.some(({ center, w }) => distance(center, place) < w / 2);
  const room = (place: Point): number =>
    Math.min(FIGURE_ROOM * screenPixel(), ...figures.map(({ center }) => distance(center, place)));
  const places = border
    .filter((_edge, index) => index % stride === 0)
    .map(([from, to]) => between(from, to, 0.5))
    .filter((place) => canvas.dimensions?.sceneRect.contains(place.x, place.y) && isInView(place, area))
    .filter((place) => !isOnFigure(place) && !isTaken(place))
    .map((place) => ({ place, room: room(place), away: distance(place, middle) }));
  return places.sort((one, other) => other.room - one.room || one.away - other.away)[0]?.place;
}

/** A figure's move or its range on the map: a solid border round a wash, or a dashed one, with its name. */
export class ZoneShape {
  readonly #root: PIXI.Container;
  readonly #wash: PIXI.Graphics;
  readonly #line: PIXI.Graphics;
  readonly #label: PIXI.Sprite;
  #text = "";
  #border: Edge[] = [];
  #key?: string;

  constructor(
    parent: PIXI.Container,
    private readonly kind: keyof typeof LOOKS,
    /** It is drawn first, and this one's label keeps clear of its own. */
    private readonly neighbor?: ZoneShape,
  ) {
    this.#root = parent.addChild(Object.assign(new PIXI.Container(), { name: kind, visible: false }));
    this.#wash = this.#root.addChild(new PIXI.Graphics());
    this.#line = this.#root.addChild(new PIXI.Graphics());
    this.#label = this.#root.addChild(new PIXI.Sprite());
    this.#label.anchor.set(0.5);
  }

  /** `find` is called only if `key`, which stands for all that the zone depends on, is new. */
  show(key: string, find: () => { zone: Zone | null; label: string }): void {
    if (key === this.#key) return;
    this.#key = key;
    const { zone, label } = find();
    this.#root.visible = !!zone;
    if (!zone) return;
    this.#wash.clear().beginFill(LOOKS[this.kind].color, 0.12);
    for (const patch of zone.patches) this.#wash.drawPolygon(patch);
    this.#border = LOOKS[this.kind].dashed ? zone.border.map(dash) : zone.border;
    this.#text = label;
    this.#label.texture = labelTexture(label, LOOKS[this.kind].plate);
    this.rescale();
  }

  hide(): void {
    this.#key = undefined;
    this.#root.visible = false;
  }

  shift({ x, y }: Point): void {
    this.#root.position.set(x, y);
  }

  rescale(): void {
    if (!this.#root.visible) return;
    strokeEdges(this.#line.clear(), this.#border, LOOKS[this.kind].color, 2);
    const { width, height } = labelSize(this.#text);
    const size = { width: width * screenPixel(), height: height * screenPixel() };
    const taken = this.neighbor?.labelBox;
    const place = labelPlace(this.#border, (at) => !!taken && overlap(taken, boxAround(at, size)));
    this.#label.visible = !!place;
    if (place) Object.assign(this.#label, { position: place, ...size });
  }

  get labelBox(): Box | undefined {
    return this.#root.visible && this.#label.visible ? boxAround(this.#label.position, this.#label) : undefined;
  }
}
