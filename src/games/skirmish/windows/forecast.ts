import { tokensOf, type SetupDraft } from "../../../foundry/encounter/setup-draft.ts";
import { DEFAULT_LEVEL } from "../../../rules/conduct.ts";
import { forecast } from "../../../rules/skirmish/forecast.ts";
import { forecastOnMap } from "../../../rules/skirmish/table/forecast.ts";
import { showForecast, type OpenForecast, type Subject } from "../../../ui/forecast/window.ts";
import { layoutAround } from "../documents/layout.ts";
import { setupOf } from "../documents/start.ts";

/** The opponent stands in for people at its best level. */
function subjectOf(draft: SetupDraft): Subject {
  const drafted = setupOf(draft, null);
  const sides = drafted.sides.map((side) => (side.auto ? side : { ...side, level: DEFAULT_LEVEL }));
  const setup = { ...drafted, sides };
  const [token] = draft.sides.flatMap(tokensOf);
  const layout = layoutAround(token);
  return {
    game: "skirmish",
    forces: setup,
    marks: [JSON.stringify(setup), layout?.terrain],
    onMap: layout ? (run) => forecastOnMap({ setup, layout }, run) : undefined,
    inTheOpen: (random) => forecast(setup, random),
  };
}

export function openForecast(read: () => SetupDraft): OpenForecast {
  return showForecast(() => subjectOf(read()));
}
