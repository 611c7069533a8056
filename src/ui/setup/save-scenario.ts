import type { Opening } from "../../foundry/encounter/setup/opening.ts";
import type { RunningGame } from "../../foundry/running-game.ts";
import { captureScenario, type Capturer, type Heading } from "../../foundry/scenario/capture.ts";
import { notify, renderTemplate, t, warn } from "../../foundry/text.ts";
import { isRefusal, refuse, type Refusal } from "../../rules/game.ts";
import { LIMITS } from "../../rules/limits.ts";

function fileName(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["scenario"];
  return `${words.join("-").slice(0, 60)}.json`;
}

function warnUnsaved({ refused, data }: Refusal): null {
  warn(refuse("DOMINOES.saveScenario.refused", { why: t(refused, data) }));
  return null;
}

async function askHeading(proposed: Heading, losses: string[]): Promise<Heading | null> {
  let heading: Heading | null = null;
  await foundry.applications.api.DialogV2.wait({
    window: { title: "DOMINOES.saveScenario.title", icon: "fa-solid fa-floppy-disk" },
    classes: ["dominoes"],
    position: { width: 440 },
    modal: true,
    content: await renderTemplate("setup/save", { ...proposed, losses, limits: LIMITS }),
    buttons: [
      {
        action: "save",
        label: "DOMINOES.saveScenario.download",
        default: true,
        callback: (_event, button) => {
          const form = new FormData(button.form ?? undefined);
          const [name, summary] = ["name", "summary"].map((field) => form.getAll(field).map(String).join("").trim());
          heading = { ...proposed, name: name || proposed.name, summary };
        },
      },
      { action: "back", label: "DOMINOES.setup.ask.back" },
    ],
  });
  return heading;
}

/** Asks what to call it, says what is left out, and offers the file. Resolves to what it was saved as. */
export async function saveAsScenario(
  opening: Opening,
  capturer: Capturer,
  running?: RunningGame,
): Promise<Heading | null> {
  const sceneName = game.scenes.get(opening.scene ?? "")?.name ?? "";
  const proposed = opening.draft.scenario ?? { name: sceneName.slice(0, LIMITS.name) };
  const trial = captureScenario(opening, proposed, capturer, running);
  if (isRefusal(trial)) return warnUnsaved(trial);
  const heading = await askHeading(proposed, trial.losses);
  if (!heading) return null;
  const capture = captureScenario(opening, heading, capturer, running);
  if (isRefusal(capture)) return warnUnsaved(capture);
  const file = fileName(heading.name);
  foundry.utils.saveDataToFile(capture.text, "application/json", file);
  notify(t("DOMINOES.saveScenario.saved", { file }));
  return heading;
}
