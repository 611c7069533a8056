import { renderTemplate, t } from "../../../foundry/text.ts";
import { stat } from "../../../rules/skirmish/profile.ts";
import type { FigureView, SideView } from "../../../rules/skirmish/view.ts";
import { sideIn, type RunningSkirmish } from "../documents/figures.ts";
import { shownView } from "../shown-view.ts";
import { nameOf, situation, type Situation } from "../wording.ts";

interface TrackerRow {
  id: string;
  side: SideView | undefined;
  acted: boolean;
  underFire: boolean;
  pinned: boolean;
  cover: boolean;
  /** Why it is off the table, if it is alive. */
  absence: string | null;
  /** The wounds that it has left, as on the map: "♥ 2/3". */
  wounds: string | null;
  targets: string;
}

interface TrackerContext extends Situation {
  rows: TrackerRow[];
}

function absenceOf({ status, arrives }: FigureView): string | null {
  if (status === "reserve") return t("DOMINOES.mission.dueOn", { turn: arrives });
  return status === "exited" || status === "fled" ? t(`DOMINOES.skirmish.result.${status}`) : null;
}

function rowOf(figure: FigureView, running: RunningSkirmish): TrackerRow {
  const view = shownView(running);
  const wounds = stat(figure, "wounds");
  const aims = view.revealed ? [] : figure.aims;
  return {
    id: figure.id,
    side: sideIn(view, figure.side),
    acted: figure.living && figure.acted && !view.revealed,
    underFire: figure.underFire,
    pinned: figure.status === "pinned",
    cover: figure.living && figure.cover,
    absence: absenceOf(figure),
    wounds: figure.living && figure.wounded ? `♥ ${wounds - figure.wounded}/${wounds}` : null,
    targets: aims.length ? t.list(aims.map(({ target }) => nameOf(running, target))) : "",
  };
}

export function trackerRows(running: RunningSkirmish): Promise<string> {
  const rows = shownView(running).figures.map((figure) => rowOf(figure, running));
  const context: TrackerContext = { ...situation(running), rows };
  return renderTemplate("skirmish/tracker", context);
}
