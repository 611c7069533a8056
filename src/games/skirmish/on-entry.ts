import { callHook } from "../../foundry/public.ts";
import { figureIn, type RunningSkirmish } from "./documents/figures.ts";
import { notify, t } from "../../foundry/text.ts";
import type { Entry } from "../../referee/stored.ts";
import { stat } from "../../rules/skirmish/profile.ts";
import type { SkirmishEvent } from "../../rules/skirmish/events.ts";
import type { SkirmishTypes } from "../../rules/skirmish/game.ts";
import { alertGo, announce, endAlert } from "../../ui/shared/announce.ts";
import { AFTER_MAP, intentOf, playsSide, select, sideIn } from "./intent.ts";
import { distanceText, nameOf, situation } from "./wording.ts";

/** A move or an aim that the rules let pass with a warning. */
function warningsOf(event: SkirmishEvent, running: RunningSkirmish): string[] {
  if (event.type === "aim") {
    // They would tell where a hidden target stands.
    if (!figureIn(running.view, event.target)) return [];
    const names = { figure: nameOf(running, event.figure), target: nameOf(running, event.target) };
    return event.warnings.map((warning) => t(`DOMINOES.skirmish.refusal.${warning}`, names));
  }
  const figure = event.type === "move" && event.limit !== undefined && figureIn(running.view, event.figure);
  if (!figure) return [];
  const [distance = "", limit = ""] = [event.distance, stat(figure, "move")].map((each) =>
    distanceText(running, figure.id, each),
  );
  return [t("DOMINOES.skirmish.movedTooFar", { figure: nameOf(running, figure.id), distance, limit })];
}

function tell(event: SkirmishEvent, running: RunningSkirmish): void {
  const { combat } = running;
  if (event.type === "aim") {
    const { figure, target, modifier = 0, melee = false } = event;
    announce(t("DOMINOES.skirmish.aims", { figure: nameOf(running, figure), target: nameOf(running, target) }));
    callHook("dominoes.aim", { combat, figure, target, modifier, melee });
  } else if (event.type === "reveal") {
    const results = event.fights.flat().flatMap(({ figure, fate }) => (fate ? [[figure, fate.result] as const] : []));
    announce(
      results.map(([id, result]) => `${nameOf(running, id)}: ${t(`DOMINOES.skirmish.result.${result}`)}.`).join(" "),
    );
    callHook("dominoes.reveal", { combat, turn: event.turn, results: Object.fromEntries(results) });
  } else if (event.type === "over") notify(situation(running).headline);
}

/** The side of this user's that play waits on. */
function dueSide({ view }: RunningSkirmish): string | null | undefined {
  const sides = view.choices.length ? view.choices.map(({ side }) => side) : [view.side];
  return sides.find((id) => playsSide(sideIn(view, id)));
}

export function selectForced(running: RunningSkirmish): void {
  const { acting } = running.view;
  if (acting?.forced && dueSide(running)) select(running, acting.figure);
}

const wasDue = new WeakSet<RunningSkirmish>();

export function onEntry(entry: Entry<SkirmishTypes>, running: RunningSkirmish): void {
  if (!running.open) return;
  // Reading the intent drops what is stale, which an undo would otherwise bring back.
  intentOf(running);
  for (const event of entry.events) {
    tell(event, running);
    if (game.user.isGM || entry.by === game.user.id)
      for (const text of warningsOf(event, running)) notify(text, "warn");
  }
  if (entry !== running.entries.at(-1)) return;
  const { headline, why } = situation(running);
  announce(`${headline}. ${why}`);
  selectForced(running);
  if (entry.by === game.user.id) setTimeout(endAlert, AFTER_MAP);
  if (!dueSide(running)) return void wasDue.delete(running);
  if (!wasDue.has(running) && entry.by !== game.user.id)
    setTimeout(alertGo, AFTER_MAP, t("DOMINOES.skirmish.yourGo", { why }));
  wasDue.add(running);
}
