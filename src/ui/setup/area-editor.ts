import { areasOf, roleOf } from "../../foundry/encounter/areas.ts";
import { createArea, markRegion, releaseRegion } from "../../foundry/encounter/regions.ts";
import type { DraftSide } from "../../foundry/encounter/setup-draft.ts";
import { flagOf, writeFlags } from "../../foundry/flags.ts";
import { t } from "../../foundry/text.ts";
import type { Area, AreaKind, Shape } from "../../rules/geometry/areas.ts";
import { drawArea } from "../canvas/draw-area.ts";
import { isChecked, type Actions, type Field, type Fields } from "../shared/window.ts";
import { AreaPreview } from "./area-preview.ts";

type Region = RegionDocument.Implementation;

const SHAPES: { id: Shape["type"]; icon: string }[] = [
  { id: "rectangle", icon: "fa-regular fa-square" },
  { id: "ellipse", icon: "fa-regular fa-circle" },
  { id: "polygon", icon: "fa-solid fa-draw-polygon" },
];

interface Choice {
  id: string;
  label: string;
  chosen: boolean;
}

interface AreaRow {
  id: string;
  name?: string;
  /** Its kind and its sides, in a few words. */
  brief: string;
  open: boolean;
  kinds: Choice[];
  /** None for terrain, which is the same to all. */
  sides: Choice[];
  adopted: boolean;
}

/** For `setup/areas`. */
export interface AreasContext {
  rows: AreaRow[];
  kinds: Choice[];
  hint: string;
  shapes: typeof SHAPES;
  /** The scene's Regions that are no areas yet. */
  regions: { id: string | null; name: string }[];
}

/** The set-up whose areas are edited. */
interface AreaHost {
  scene(): Scene.Implementation | null;
  level(): string | undefined;
  sides(): DraftSide[];
  redraw(): void;
  /** The GM has taken this area away, so it is not to be missed. */
  removed(id: string): void;
}

function kindName(kind: AreaKind): string {
  return t(`DOMINOES.terrain.kind.${kind}`);
}

function hasSides(kind: AreaKind): boolean {
  return kind !== "cover" && kind !== "rough";
}

/** The areas of a set-up. They are Regions, part of the map as tokens are, so each change is made at once. */
export class AreaEditor {
  readonly #preview = new AreaPreview();
  /** The kind of the next area. */
  #kind: AreaKind;
  /** The id of the area whose fields are shown. */
  #open?: string;

  constructor(
    private readonly kinds: readonly [AreaKind, ...AreaKind[]],
    private readonly host: AreaHost,
  ) {
    this.#kind = kinds[0];
  }

  readonly actions: Actions = {
    drawArea: ({ shape }) => this.#draw(SHAPES.find(({ id }) => id === shape)?.id ?? "rectangle"),
    openArea: ({ area }) => this.#show(area === this.#open ? undefined : area),
    removeArea: ({ area }) => this.#remove(area),
  };

  readonly fields: Fields = {
    newKind: ({ value }) => {
      this.#kind = this.#kindIn(value);
      this.host.redraw();
    },
    adoptRegion: ({ value }) => this.#adopt(this.#region(value)),
    areaName: ({ dataset, value }) => this.#region(dataset.area)?.update({ name: value.trim() }),
    areaKind: ({ dataset, value }) => this.#setKind(this.#region(dataset.area), this.#kindIn(value)),
    areaSide: (field) => this.#setSide(field),
  };

  context(): AreasContext {
    const regions = this.host.scene()?.regions.filter((region) => !roleOf(region)) ?? [];
    return {
      rows: this.#areas.map((area) => this.#row(area)),
      kinds: this.#kindChoices(this.#kind),
      hint: t(`DOMINOES.terrain.hint.${this.#kind}`),
      shapes: SHAPES,
      regions: regions.map(({ id, name }) => ({ id, name })),
    };
  }

  showOnMap(editing: boolean): void {
    this.#preview.show(this.host.scene(), this.#areas, editing ? this.#open : undefined);
  }

  close(): void {
    this.#preview.clear();
  }

  get #areas(): Area[] {
    const scene = this.host.scene();
    return scene ? areasOf(scene, this.host.level()).filter(({ kind }) => this.kinds.includes(kind)) : [];
  }

  #region(id = ""): Region | undefined {
    return this.host.scene()?.regions.get(id);
  }

  #kindIn(value: string): AreaKind {
    return this.kinds.find((kind) => kind === value) ?? this.#kind;
  }

  #kindChoices(chosen: AreaKind): Choice[] {
    return this.kinds.map((id) => ({ id, label: kindName(id), chosen: id === chosen }));
  }

  #row({ id, name, kind, sides: open = [] }: Area): AreaRow {
    const all = hasSides(kind) ? this.host.sides() : [];
    const sides = all.map((side) => ({ id: side.id, label: side.name, chosen: open.includes(side.id) }));
    const names = sides.filter(({ chosen }) => chosen).map(({ label }) => label);
    const region = this.#region(id);
    return {
      id,
      name,
      brief: [...(name?.startsWith(kindName(kind)) ? [] : [kindName(kind)]), ...names].join(" · "),
      open: id === this.#open,
      kinds: this.#kindChoices(kind),
      sides,
      adopted: !!region && flagOf(region, "adopted") === true,
    };
  }

  #show(id: string | null | undefined): void {
    this.#open = id ?? undefined;
    this.host.redraw();
  }

  #freeName(kind: AreaKind): string {
    const taken = new Set(this.#areas.map(({ name }) => name));
    let name = kindName(kind);
    for (let number = 2; taken.has(name); number++) {
      name = `${kindName(kind)} ${t.number(number)}`;
    }
    return name;
  }

  async #draw(type: Shape["type"]): Promise<void> {
    const scene = this.host.scene();
    const shape = scene && (await drawArea(scene, type));
    if (!scene || !shape) return;
    const kind = this.#kind;
    const region = await createArea(scene, { kind, name: this.#freeName(kind), shapes: [shape] });
    this.#show(region?.id);
  }

  async #adopt(region: Region | undefined): Promise<void> {
    if (!region) return;
    await writeFlags(region, { adopted: true });
    await markRegion(region, { kind: this.#kind });
    this.#show(region.id);
  }

  /** A Region that the GM made for some other purpose stays on the scene. */
  async #remove(id = ""): Promise<void> {
    const region = this.#region(id);
    if (region) await (flagOf(region, "adopted") ? releaseRegion(region) : region.delete());
    this.host.removed(id);
  }

  async #setKind(region: Region | undefined, kind: AreaKind): Promise<void> {
    const role = region && roleOf(region);
    if (!role) return;
    if (region.name.startsWith(kindName(role.kind))) await region.update({ name: this.#freeName(kind) });
    await markRegion(region, { kind, sides: hasSides(kind) ? role.sides : [] });
  }

  async #setSide(field: Field): Promise<void> {
    const region = this.#region(field.dataset.area);
    const role = region && roleOf(region);
    if (!role) return;
    const isOpen = (id: string): boolean => (id === field.value ? isChecked(field) : !!role.sides?.includes(id));
    const sides = this.host.sides().map(({ id }) => id);
    await markRegion(region, { kind: role.kind, sides: sides.filter(isOpen) });
  }
}
