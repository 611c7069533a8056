import { callHook } from "../../foundry/public.ts";
import { notify, t } from "../../foundry/text.ts";
import type { Entry } from "../../referee/stored.ts";
import type { EventOf, SkirmishEvent } from "../../rules/skirmish/events.ts";
import type { SkirmishTypes } from "../../rules/skirmish/outline.ts";
import { stat } from "../../rules/skirmish/profile.ts";
import { afterShow } from "../../ui/fight/reveal/show.ts";
import { alertGo, announce, endAlert } from "../../ui/shared/announce.ts";
import { AFTER_MAP, isDue, selectForced } from "./controls.ts";
import { figureIn, type RunningSkirmish } from "./documents/figures.ts";
import { callMissionHook } from "./mission-api.ts";
import { intentOf, uiStateOf } from "./ui-state.ts";
import { distanceText, nameOf, situation, situationText } from "./wording.ts";

function aimWarnings({ figure, target, warnings }: EventOf<"aim">, running: RunningSkirmish): string[] {
  // They would tell where a hidden target stands.
  if (!figureIn(running.view, target)) return [];
  const names = { figure: nameOf(running, figure), target: nameOf(running, target) };
  return warnings.map((warning) => t(`DOMINOES.skirmish.refusal.${warning}`, names));
}

function moveWarnings(move: EventOf<"move">, running: RunningSkirmish): string[] {
  const figure = figureIn(running.view, move.figure);
  if (!figure || move.limit === undefined) return [];
  const distance = distanceText(running, figure.id, move.distance);
  const limit = distanceText(running, figure.id, stat(figure, "move"));
  return [t("DOMINOES.skirmish.movedTooFar", { figure: nameOf(running, figure.id), distance, limit })];
}

/** A move or an aim that the rules let pass with a warning. */
export function warningsOf(event: SkirmishEvent, running: RunningSkirmish): string[] {
  if (event.type === "aim") return aimWarnings(event, running);
  return event.type === "move" ? moveWarnings(event, running) : [];
}

function tellOfAim({ figure, target, modifier = 0, melee = false }: EventOf<"aim">, running: RunningSkirmish): void {
  announce(t("DOMINOES.skirmish.aims", { figure: nameOf(running, figure), target: nameOf(running, target) }));
  callHook("dominoes.aim", { combat: running.combat, figure, target, modifier, melee });
}

function tellOfReveal({ turn, fights }: EventOf<"reveal">, running: RunningSkirmish): void {
  const results = fights.flat().flatMap(({ figure, fate }) => (fate ? [[figure, fate.result] as const] : []));
  const sentences = results.map(([id, result]) =>
    t("DOMINOES.skirmish.fate", { figure: nameOf(running, id), result: t(`DOMINOES.skirmish.result.${result}`) }),
  );
  afterShow(running, () => announce(sentences.join(" ")));
  callHook("dominoes.reveal", { combat: running.combat, turn, results: Object.fromEntries(results) });
}

/** An undo may have taken the ending back during the show. */
function tellOfEnding(running: RunningSkirmish): void {
  if (running.view.ending) notify(situation(running).headline);
}

function tellOf(event: SkirmishEvent, running: RunningSkirmish): void {
  if (event.type === "aim") tellOfAim(event, running);
  else if (event.type === "reveal") tellOfReveal(event, running);
  else if (event.type === "over") afterShow(running, () => tellOfEnding(running));
}

/** A user is alerted when someone else's step hands play to them, until they act or play moves on. */
function alertIfDue(running: RunningSkirmish, ownStep: boolean): void {
  const uiState = uiStateOf(running);
  const due = isDue(running);
  if (ownStep || (uiState.wasDue && !due)) {
    setTimeout(endAlert, AFTER_MAP);
  } else if (due && !uiState.wasDue) {
    setTimeout(alertGo, AFTER_MAP, t("DOMINOES.skirmish.yourGo", { why: situation(running).why }));
  }
  uiState.wasDue = due;
}

/** The note of where a token now stands has no events, and is no news. */
function isNews({ events, undoes }: Entry<SkirmishTypes>): boolean {
  return events.length > 0 || undoes !== undefined;
}

function tellOfSituation(entry: Entry<SkirmishTypes>, running: RunningSkirmish): void {
  if (!running.open || entry !== running.entries.findLast(isNews)) return;
  announce(situationText(running));
  selectForced(running);
  alertIfDue(running, entry.by === game.user.id);
}

export function onEntry(entry: Entry<SkirmishTypes>, running: RunningSkirmish): void {
  if (!running.open || !isNews(entry)) return;
  // Reading the intent drops what is stale, which an undo would otherwise bring back.
  intentOf(running);
  const ownStep = entry.by === game.user.id;
  for (const event of entry.events) {
    tellOf(event, running);
    callMissionHook(event, running);
    const warnings = game.user.isGM || ownStep ? warningsOf(event, running) : [];
    for (const warning of warnings) notify(warning, "warn");
  }
  afterShow(running, () => tellOfSituation(entry, running));
}
