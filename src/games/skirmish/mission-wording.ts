import { t } from "../../foundry/text.ts";
import type { ObjectiveView } from "../../rules/skirmish/mission-view.ts";
import type { View } from "../../rules/skirmish/view.ts";
import { sideName } from "./wording.ts";

function sidesText(view: View, ids: string[]): string {
  const names = ids.map((id) => sideName(view, id));
  return t.list(names, "and");
}

/** "2 points a turn" */
export function worthText({ kind, when = "turn", points }: ObjectiveView): string {
  return t.plural(`DOMINOES.mission.worth.${kind === "exit" ? kind : when}`, points);
}

/** Who holds an objective, or else whom it is open to. */
export function holderText({ kind, holders, contested, openTo }: ObjectiveView, view: View): string {
  const open = openTo.length < view.sides.length ? "Some" : "All";
  if (holders.length) return t("DOMINOES.mission.held", { side: sidesText(view, holders) });
  if (contested) return t("DOMINOES.mission.contested");
  return t(`DOMINOES.mission.open.${kind}${open}`, { side: sidesText(view, openTo) });
}
