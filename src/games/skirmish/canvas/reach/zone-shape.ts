import type { Point } from "../../../../rules/geometry/base.ts";
import type { Edge, Zone } from "../../../../rules/geometry/reach.ts";
import { between, distance } from "../../../../rules/geometry/walls.ts";
import { DARK, screenPixel, strokeEdges } from "./pen.ts";

const LOOKS = {
  move: { color: 0x9fe8ff, dashed: false },
  range: { color: 0xffd45c, dashed: true },
};
const LABEL_PIXELS = 12;
/** So many places along the border are tried for the label. */
const LABEL_PLACES = 48;
/** Screen pixels from every figure, at which a label is clear of it and of its tiles. */
const LABEL_ROOM = 90;

function dash([from, to]: Edge): Edge {
  return [between(from, to, 0.25), between(from, to, 0.75)];
}

/** A place on the border that is on the map, clear of `figures`, and near the middle of the screen. */
function labelPlace(border: Edge[], figures: Point[]): Point | undefined {
  const stride = Math.ceil(border.length / LABEL_PLACES);
  const middle = canvas.stage?.pivot ?? { x: 0, y: 0 };
  const room = (place: Point): number =>
    Math.min(LABEL_ROOM * screenPixel(), ...figures.map((figure) => distance(figure, place)));
  const places = border
    .filter((_edge, index) => index % stride === 0)
    .map(([from, to]) => between(from, to, 0.5))
    .filter(({ x, y }) => canvas.dimensions?.sceneRect.contains(x, y))
    .map((place) => ({ place, room: room(place), away: distance(place, middle) }));
  return places.sort((one, other) => other.room - one.room || one.away - other.away)[0]?.place;
}

/** A figure's move or its range on the map: a solid border round a wash, or a dashed one, with its name. */
export class ZoneShape {
  readonly #root: PIXI.Container;
  readonly #wash: PIXI.Graphics;
  readonly #line: PIXI.Graphics;
  readonly #label: PIXI.Text;
  #border: Edge[] = [];
  #key?: string;

  constructor(
    parent: PIXI.Container,
    private readonly kind: keyof typeof LOOKS,
  ) {
    this.#root = parent.addChild(Object.assign(new PIXI.Container(), { name: kind, visible: false }));
    this.#wash = this.#root.addChild(new PIXI.Graphics());
    this.#line = this.#root.addChild(new PIXI.Graphics());
    const font = { fontFamily: "sans-serif", fontSize: LABEL_PIXELS, fontWeight: "bold" } as const;
    const style = { ...font, fill: LOOKS[kind].color, stroke: DARK, strokeThickness: 4, lineJoin: "round" } as const;
    this.#label = this.#root.addChild(Object.assign(new PIXI.Text("", style), { resolution: 2 }));
    this.#label.anchor.set(0.5);
  }

  /** `find` is called only if `key`, which stands for all that the zone depends on, is new. */
  show(key: string, find: () => { zone: Zone | null; label: string; figures: Point[] }): void {
    if (key === this.#key) return;
    this.#key = key;
    const { zone, label, figures } = find();
    this.#root.visible = !!zone;
    if (!zone) return;
    this.#wash.clear().beginFill(LOOKS[this.kind].color, 0.12);
    for (const patch of zone.patches) this.#wash.drawPolygon(patch);
    this.#border = LOOKS[this.kind].dashed ? zone.border.map(dash) : zone.border;
    const place = labelPlace(zone.border, figures);
    Object.assign(this.#label, { text: label, visible: !!place, position: place ?? { x: 0, y: 0 } });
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
    this.#label.scale.set(screenPixel());
  }
}
