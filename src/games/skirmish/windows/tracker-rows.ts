import type { RunningSkirmish } from "../documents/figures.ts";
import { renderTemplate } from "../../../foundry/text.ts";
import { stat } from "../../../rules/skirmish/profile.ts";
import { sideIn } from "../intent.ts";
import { nameOf, situation } from "../wording.ts";

export function trackerRows(running: RunningSkirmish): Promise<string> {
  const { view } = running;
  const rows = view.figures.map((figure) => ({
    id: figure.id,
    side: sideIn(view, figure.side),
    acted: figure.living && figure.acted && !view.revealed,
    underFire: figure.underFire,
    pinned: figure.status === "pinned",
    cover: figure.living && figure.cover,
    wounds: figure.living && figure.wounded && `${figure.wounded}/${stat(figure, "wounds")}`,
    targets: view.revealed ? "" : figure.aims.map(({ target }) => nameOf(running, target)).join(", "),
  }));
  return renderTemplate("skirmish/tracker", { ...situation(running), rows });
}
