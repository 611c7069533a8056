import { t } from "../../../foundry/text.ts";
import { stat } from "../../../rules/skirmish/profile.ts";
import { RESULTS, STATUSES, type Result, type Status } from "../../../rules/skirmish/state.ts";
import type { FigureView, SideView } from "../../../rules/skirmish/view.ts";
import type { RunningSkirmish } from "../documents/figures.ts";
import { nameOf } from "../wording.ts";
import { conductContext, stanceChoices, type ConductContext } from "./conduct-form.ts";
import { fieldNumber, type FormOption } from "./form.ts";
import { alliesOf, optionsContext, type OptionsContext } from "./options-form.ts";
import { profileText } from "./profile-context.ts";

interface FigureRow {
  id: string;
  name: string;
  profile: string;
  /** While its result lies on the table, that is what the GM overrules. */
  field: "result" | "status";
  states: FormOption[];
  sides: FormOption[];
  stances: FormOption[];
  cover: boolean;
  wounded: number;
  mostWounds: number;
  aims: { target: string; modifier: number }[];
}

interface SideSection extends SideView {
  allies: FormOption[];
  conduct: ConductContext;
  seats: { id: string; name: string; seated: boolean }[];
  figures: FigureRow[];
}

export interface UmpireContext {
  sides: SideSection[];
  options: OptionsContext;
  moreOptions: boolean;
}

function states(ids: readonly (Result | Status)[], chosen: Result | Status): FormOption[] {
  // A figure may be in reserve, or have left the table, which no ruling makes it.
  const listed = ids.includes(chosen) ? ids : [chosen, ...ids];
  return listed.map((id) => ({ id, label: t(`DOMINOES.skirmish.result.${id}`), chosen: id === chosen }));
}

function figureRow(figure: FigureView, running: RunningSkirmish): FigureRow {
  const { sides, revealed } = running.umpireView;
  const aims = revealed ? [] : figure.aims;
  return {
    id: figure.id,
    name: nameOf(running, figure.id),
    profile: profileText(figure.profile) || t("DOMINOES.skirmish.ready.plain"),
    field: figure.result ? "result" : "status",
    states: figure.result
      ? states(RESULTS, figure.result)
      : states([...new Set([...STATUSES, figure.status])], figure.status),
    sides: sides.map(({ id, name }) => ({ id, label: name, chosen: id === figure.side })),
    stances: stanceChoices(figure.stance, t("DOMINOES.missionSetup.asSide")),
    cover: figure.cover,
    wounded: figure.wounded,
    mostWounds: stat(figure, "wounds") - 1,
    aims: aims.map(({ target, modifier }) => ({ target: nameOf(running, target), modifier: fieldNumber(modifier) })),
  };
}

export function umpireContext(running: RunningSkirmish, moreOptions: boolean): UmpireContext {
  const { sides, figures, options } = running.umpireView;
  return {
    sides: sides.map((side) => ({
      ...side,
      allies: alliesOf(side, sides),
      conduct: conductContext(side),
      seats: game.users.map(({ id, name }) => ({ id, name, seated: side.users.includes(id) })),
      figures: figures.filter((figure) => figure.side === side.id).map((figure) => figureRow(figure, running)),
    })),
    options: optionsContext(options),
    moreOptions,
  };
}
