import * as v from "valibot";
import { dotted } from "../../../foundry/compat.ts";
import { boxesInSettings } from "../../../foundry/gm-secrets/boxes.ts";
import { SealedList } from "../../../foundry/gm-secrets/sealed-list.ts";
import { arrival } from "../../../foundry/gm-secrets/vault.ts";
import { notify, report, t } from "../../../foundry/text.ts";
import { mergedEvents, tiedTo, tileEventSchema, type EventOf, type TileEvent } from "../../../rules/synergy/events.ts";

/** Two GMs' lists together may be longer than one GM can make. */
export const tileEvents = new SealedList("synergyEvents", v.array(tileEventSchema), mergedEvents);

async function fire({ kind, value }: TileEvent, { tile, user }: EventOf<"fired">): Promise<unknown> {
  const rollTable = kind === "table" && game.tables.get(value);
  if (rollTable) return rollTable.draw();
  const macro = kind === "macro" && game.macros.get(value);
  if (macro) return macro.execute(dotted({ tile, user }));
  return notify(t("DOMINOES.synergy.refusal.noEvent", { tile }), "warn");
}

async function fireAll(fired: EventOf<"fired">): Promise<void> {
  await arrival(boxesInSettings());
  const tied = tiedTo(fired.tile, tileEvents.read().items).filter(({ kind }) => kind !== "text");
  if (!tied.length) notify(t("DOMINOES.synergy.refusal.noEvent", { tile: fired.tile }), "warn");
  for (const tileEvent of tied) await fire(tileEvent, fired).catch(report);
}

/** The roll tables to draw from and the macros to run, which the log does not name. A text is a chat card. */
export function firings(fired: EventOf<"fired">): (() => Promise<unknown>)[] {
  return fired.runs ? [() => fireAll(fired)] : [];
}
