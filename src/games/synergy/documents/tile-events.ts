import * as v from "valibot";
import { tileEventsSchema, type EventOf, type TileEvent } from "../../../rules/synergy/events.ts";
import { dotted } from "../../../foundry/compat.ts";
import { notify, t } from "../../../foundry/text.ts";

export function tileEvents(): TileEvent[] {
  const stored = game.settings.get("dominoes", "synergyEvents");
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), tileEventsSchema), stored);
  return parsed.success ? parsed.output : [];
}

export async function saveTileEvents(events: TileEvent[]): Promise<void> {
  await game.settings.set("dominoes", "synergyEvents", JSON.stringify(events));
}

async function fire({ kind, value }: TileEvent, { tile, user }: EventOf<"fired">): Promise<unknown> {
  const rollTable = kind === "table" && game.tables.get(value);
  if (rollTable) return rollTable.draw();
  const macro = kind === "macro" && game.macros.get(value);
  if (macro) return macro.execute(dotted({ tile, user }));
  return notify(t("DOMINOES.synergy.refusal.noEvent", { tile }), "warn");
}

/** The roll tables to draw from and the macros to run. A text is a chat card. */
export function firings(fired: EventOf<"fired">): (() => Promise<unknown>)[] {
  return fired.secret.tied.map((tileEvent) => () => fire(tileEvent, fired));
}
