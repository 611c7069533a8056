import { callHook } from "../../foundry/public.ts";
import { figureIn, type SkirmishTable } from "./documents/figures.ts";
import { notify, t } from "../../foundry/text.ts";
import type { Entry } from "../../referee/stored.ts";
import { stat } from "../../rules/skirmish/profile.ts";
import type { SkirmishEvent } from "../../rules/skirmish/events.ts";
import type { SkirmishTypes } from "../../rules/skirmish/game.ts";
import { alertGo, announce, endAlert } from "../../ui/shared/announce.ts";
import { AFTER_MAP, intentOf, playsSide, select, sideIn } from "./intent.ts";
import { distanceText, nameOf, situation } from "./wording.ts";

/** A move or an aim that the rules let pass with a warning. */
function warningsOf(event: SkirmishEvent, table: SkirmishTable): string[] {
  if (event.type === "aim") {
    // They would tell where a hidden target stands.
    if (!figureIn(table.view, event.target)) return [];
    const names = { figure: nameOf(table, event.figure), target: nameOf(table, event.target) };
    return event.warnings.map((warning) => t(`DOMINOES.skirmish.refusal.${warning}`, names));
  }
  const figure = event.type === "move" && event.limit !== undefined && figureIn(table.view, event.figure);
  if (!figure) return [];
  const [distance = "", limit = ""] = [event.distance, stat(figure, "move")].map((each) =>
    distanceText(table, figure.id, each),
  );
  return [t("DOMINOES.skirmish.movedTooFar", { figure: nameOf(table, figure.id), distance, limit })];
}

function tell(event: SkirmishEvent, table: SkirmishTable): void {
  const { combat } = table;
  if (event.type === "aim") {
    const { figure, target, modifier = 0, melee = false } = event;
    announce(t("DOMINOES.skirmish.aims", { figure: nameOf(table, figure), target: nameOf(table, target) }));
    callHook("dominoes.aim", { combat, figure, target, modifier, melee });
  } else if (event.type === "reveal") {
    const results = event.fights.flat().flatMap(({ figure, fate }) => (fate ? [[figure, fate.result] as const] : []));
    announce(
      results.map(([id, result]) => `${nameOf(table, id)}: ${t(`DOMINOES.skirmish.result.${result}`)}.`).join(" "),
    );
    callHook("dominoes.reveal", { combat, turn: event.turn, results: Object.fromEntries(results) });
  } else if (event.type === "over") notify(situation(table).headline);
}

/** The side of this user's that play waits on. */
function dueSide({ view }: SkirmishTable): string | null | undefined {
  const sides = view.choices.length ? view.choices.map(({ side }) => side) : [view.side];
  return sides.find((id) => playsSide(sideIn(view, id)));
}

export function selectForced(table: SkirmishTable): void {
  const { acting } = table.view;
  if (acting?.forced && dueSide(table)) select(table, acting.figure);
}

const wasDue = new WeakSet<SkirmishTable>();

export function witness(entry: Entry<SkirmishTypes>, table: SkirmishTable): void {
  if (!table.open) return;
  // Reading the intent drops what is stale, which an undo would otherwise bring back.
  intentOf(table);
  for (const event of entry.events) {
    tell(event, table);
    if (game.user.isGM || entry.by === game.user.id) for (const text of warningsOf(event, table)) notify(text, "warn");
  }
  if (entry !== table.entries.at(-1)) return;
  const { headline, why } = situation(table);
  announce(`${headline}. ${why}`);
  selectForced(table);
  if (entry.by === game.user.id) setTimeout(endAlert, AFTER_MAP);
  if (!dueSide(table)) return void wasDue.delete(table);
  if (!wasDue.has(table) && entry.by !== game.user.id)
    setTimeout(alertGo, AFTER_MAP, t("DOMINOES.skirmish.yourGo", { why }));
  wasDue.add(table);
}
