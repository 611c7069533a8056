import { currentLook } from "../../../foundry/settings.ts";
import type { RunningSkirmish } from "../documents/figures.ts";
import { t } from "../../../foundry/text.ts";
import { stat } from "../../../rules/skirmish/profile.ts";
import type { FigureView, View } from "../../../rules/skirmish/view.ts";
import { signed } from "../../../ui/shared/markup.ts";
import { actor, sideIn } from "../intent.ts";
import type { Marking } from "./marks.ts";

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

/** What this screen draws for each figure of a game. */
export function markingsOf(running: RunningSkirmish): Map<string, Marking> {
  const { view } = running;
  const look = currentLook();
  const acting = view.acting?.figure ?? actor(running)?.id;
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
    aims: figure.aims.map(({ target, tile, melee, modifier, cover }) => ({
      target,
      tile,
      melee,
      note: [melee && t("DOMINOES.skirmish.melee"), modifier + cover && signed(modifier + cover)]
        .filter(Boolean)
        .join(" "),
    })),
    sideways: [...figure.sideways, ...figure.kept].map(({ tile }) => tile),
    attackers: figure.sideways.length ? (attackers.get(figure.id) ?? []) : [],
  });
  return new Map(view.figures.map((figure) => [figure.id, markingOf(figure)]));
}
