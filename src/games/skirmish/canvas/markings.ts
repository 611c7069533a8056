import { t } from "../../../foundry/text.ts";
import { stat } from "../../../rules/skirmish/profile.ts";
import type { AimView, FigureView, View } from "../../../rules/skirmish/view.ts";
import type { Marking } from "../../../ui/fight/marking.ts";
import { coverTerm, termTexts } from "../../../wording/skirmish/phrases.ts";
import { sideIn } from "../documents/figures.ts";
import { ownPickable } from "../party.ts";

/** What a screen adds to a view. */
export interface Prompts {
  /** The figure that is acting, or that this user has chosen to. */
  acting: string | null;
  nameOf(figure: string): string;
  /** The number or letter that the game has given to a namesake. */
  markOf(figure: string): string | undefined;
}

/** Force lists, and many a GM, number the tokens themselves. */
const OWN_NUMBER = /(?<= )\d{1,3}$/;

/** A label in a crowd has only the sign. */
const STATES = {
  killed: { sign: "✕", plate: "#a32020" },
  wounded: { sign: "", plate: "#8a3d8f" },
  pinned: { sign: "▼", plate: "#8a5a00" },
  unhurt: { sign: "✓", plate: "#1d5c46" },
};

/** One thing that a label says, in full and in brief. */
type Part = [full: string, brief: string];

function partsOf(figure: FigureView, view: View): Part[] {
  const { living, acted } = figure;
  const parts: Part[] = [];
  const wounds = stat(figure, "wounds");
  const hasWoundsLeft = living && figure.result !== "killed";
  if (hasWoundsLeft && wounds > 1) {
    parts.push([`♥ ${wounds - figure.wounded}/${wounds}`, `♥${wounds - figure.wounded}`]);
  }
  if (living && figure.cover) parts.push([t("DOMINOES.skirmish.inCover"), "◆"]);
  if (figure.underFire && !acted) parts.push([t("DOMINOES.skirmish.underFire"), "!"]);
  if (living && acted && view.phase === "action" && !figure.aims.length) parts.push(["✓", "✓"]);
  return parts;
}

function labelOf(figure: FigureView, view: View, name: Part): Marking["label"] {
  const state = figure.result ?? (figure.status === "pinned" ? "pinned" : null);
  if (!figure.living && !state) return null;
  const { sign, plate } = state ? STATES[state] : { sign: "", plate: undefined };
  const word = state ? `${sign} ${t(`DOMINOES.skirmish.result.${state}`)}`.trim() : "";
  const parts: Part[] = [[word, sign], ...partsOf(figure, view)];
  const said = (form: 0 | 1): string[] => parts.map((part) => part[form]).filter(Boolean);
  // Before a result, a number would read as a count of the dead.
  const full = [figure.result ? "" : name[0], ...said(0)].filter(Boolean).join(" · ");
  return full ? { full, brief: said(1).join(" ") || name[1], plate, minor: full === name[1] } : null;
}

/** Cover is named, since nobody chose it. */
function noteOn({ modifier, cover, coverCause }: AimView): string {
  return [...(modifier ? [t.signed(modifier)] : []), ...termTexts(coverTerm(cover, coverCause))].join(" ");
}

/** What is drawn for each figure of a view. The acting figure and those that fire at it are named. */
export function markingsOf(view: View, prompts: Prompts): Map<string, Marking> {
  const { acting } = prompts;
  // A teammate's character is not the viewer's to pick.
  const pickable = new Set(sideIn(view, view.side)?.mine ? ownPickable(view) : view.pickable);

  function ringOf({ id, living }: FigureView): Marking["ring"] {
    if (id === acting) return "thick";
    if (pickable.has(id)) return "dashed";
    return living ? "thin" : null;
  }

  function nameOf({ id, aims }: FigureView): Part {
    const name = prompts.nameOf(id);
    const number = prompts.markOf(id) ?? OWN_NUMBER.exec(name)?.[0] ?? "";
    const named = id === acting || aims.some(({ target }) => target === acting);
    return [named ? name : number, number];
  }

  function markingOf(figure: FigureView): Marking {
    const side = view.sides.findIndex(({ id }) => id === figure.side);
    return {
      color: view.sides[side]?.color ?? "#ffffff",
      side,
      ring: ringOf(figure),
      label: labelOf(figure, view, nameOf(figure)),
      aims: figure.aims.map((aim) => ({ target: aim.target, tile: aim.tile, melee: aim.melee, note: noteOn(aim) })),
      sideways: [...figure.sideways, ...figure.kept].map(({ tile }) => tile),
    };
  }

  return new Map(view.figures.map((figure) => [figure.id, markingOf(figure)]));
}
