import * as v from "valibot";
import { tileEventsSchema, type EventOf, type TileEvent } from "../../../rules/synergy/events.ts";
import { dotted } from "../../../foundry/compat.ts";
import { notify, t } from "../../../foundry/text.ts";

declare global {
  interface SettingConfig {
    "dominoes.synergyEvents": string;
  }
}

/** They are a setting, so that they outlast an evening and do not weigh on its state. */
export function registerTileEvents(): void {
  game.settings.register("dominoes", "synergyEvents", { scope: "world", config: false, type: String, default: "[]" });
}

export function tileEvents(): TileEvent[] {
  const stored = game.settings.get("dominoes", "synergyEvents");
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), tileEventsSchema), stored);
  return parsed.success ? parsed.output : [];
}

export async function saveTileEvents(events: TileEvent[]): Promise<void> {
  await game.settings.set("dominoes", "synergyEvents", JSON.stringify(events));
}

/** The roll tables to draw from and the macros to run. A text is a chat card. */
export function firings({ tied, tile, user }: EventOf<"fired">): (() => Promise<unknown>)[] {
  return tied
    .filter(({ kind }) => kind !== "text")
    .map(({ kind, value }) => async () => {
      const [rollTable, macro] = kind === "table" ? [game.tables.get(value)] : [undefined, game.macros.get(value)];
      if (rollTable) return rollTable.draw();
      if (macro) return macro.execute(dotted({ tile, user }));
      notify(t("DOMINOES.synergy.refusal.noEvent", { tile }), "warn");
    });
}
