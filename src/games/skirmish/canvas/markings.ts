import { t } from "../../../foundry/text.ts";
import { stat } from "../../../rules/skirmish/profile.ts";
import type { AimView, FigureView, View } from "../../../rules/skirmish/view.ts";
import type { Look } from "../../../rules/tiles/pips.ts";
import type { Tile } from "../../../rules/tiles/tile.ts";
import type { Ring } from "../../../ui/canvas/textures.ts";
import { sideIn } from "../documents/figures.ts";

/** All that is drawn for one figure. It is drawn again only when this changes. */
export interface Marking {
  look: Look;
  color: string;
  ring: Ring | null;
  label: { text: string; plate?: string } | null;
  aims: { target: string; tile: Tile | null; melee: boolean; note: string }[];
  sideways: (Tile | null)[];
  /** Sideways tiles lie toward the first of these that can be seen. */
  attackers: string[];
}

const PLATES = { killed: "#a32020", wounded: "#8a3d8f", pinned: "#8a5a00", unhurt: "#1d5c46" };

function labelOf(figure: FigureView, view: View): Marking["label"] {
  const state = figure.result ?? (figure.status === "pinned" ? "pinned" : null);
  const wounds = stat(figure, "wounds");
  const words = [
    state && t(`DOMINOES.skirmish.result.${state}`),
    figure.living && wounds > 1 && `♥ ${wounds - figure.wounded}/${wounds}`,
    figure.living && figure.cover && t("DOMINOES.skirmish.inCover"),
    figure.underFire && !figure.acted && t("DOMINOES.skirmish.underFire"),
    figure.living && figure.acted && !view.revealed && !figure.aims.length && "✓",
  ].filter(Boolean);
  return words.length ? { text: words.join(" · "), ...(state && { plate: PLATES[state] }) } : null;
}

function noteOn({ melee, modifier, cover }: AimView): string {
  const words = melee ? [t("DOMINOES.skirmish.melee")] : [];
  if (modifier + cover !== 0) words.push(t.signed(modifier + cover));
  return words.join(" ");
}

/** What is drawn for each figure of a view. `chosen` is about to act, though the game has yet to hear of it. */
export function markingsOf(view: View, look: Look, chosen?: string): Map<string, Marking> {
  const acting = view.acting?.figure ?? chosen;
  const pickable = new Set(view.pickable);
  const attackers = new Map<string, string[]>();
  for (const { id, aims } of view.figures) {
    for (const { target } of aims) attackers.set(target, [...(attackers.get(target) ?? []), id]);
  }
  const ringOf = ({ id, living }: FigureView): Marking["ring"] => {
    if (id === acting) return "thick";
    if (pickable.has(id)) return "dashed";
    return living ? "thin" : null;
  };
  const markingOf = (figure: FigureView): Marking => ({
    look,
    color: sideIn(view, figure.side)?.color ?? "#ffffff",
    ring: ringOf(figure),
    label: labelOf(figure, view),
    aims: figure.aims.map((aim) => ({ target: aim.target, tile: aim.tile, melee: aim.melee, note: noteOn(aim) })),
    sideways: [...figure.sideways, ...figure.kept].map(({ tile }) => tile),
    attackers: figure.sideways.length ? (attackers.get(figure.id) ?? []) : [],
  });
  return new Map(view.figures.map((figure) => [figure.id, markingOf(figure)]));
}
