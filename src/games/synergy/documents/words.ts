import type { Entry } from "../../../referee/stored.ts";
import type { Person } from "../../../rules/game.ts";
import type { EventOf, Signature, SynergyEvent } from "../../../rules/synergy/events.ts";
import type { Synergy } from "../../../rules/synergy/game.ts";
import { mayRead, type RollMode } from "../../../rules/synergy/privacy.ts";
import type { Score } from "../../../rules/synergy/state.ts";
import { ends, type Tile } from "../../../rules/tiles/tile.ts";
import { t } from "../../../foundry/text.ts";
import { publicName, userName } from "./speakers.ts";

/** A play, a shatter or a sample. */
export interface Rolled
  extends
    Score,
    Signature,
    Partial<Pick<EventOf<"played">, "link" | "laid" | "edge" | "passed" | "carry">>,
    Partial<Pick<EventOf<"shattered">, "taken" | "orphans">> {
  tile: Tile;
  modifier: number;
  label?: string;
  mode?: RollMode;
}

/** A modifier may be a fraction. It is shown, and so are its totals, to two places. */
export function rounded(value: number): number {
  return Number(value.toFixed(2));
}

/** "2+3, Synergy +6, modifier +2 = 13" */
export function arithmetic({ tile, link, synergy, total, ...rolled }: Rolled): string {
  const modifier = rounded(rolled.modifier);
  const signed = modifier < 0 ? `−${-modifier}` : `+${modifier}`;
  const parts = [
    ends(tile).join("+"),
    link && t("DOMINOES.synergy.sum.synergy", { synergy }),
    modifier && t("DOMINOES.synergy.sum.modifier", { modifier: signed }),
  ];
  return `${parts.filter(Boolean).join(", ")} = ${rounded(total)}`;
}

/** `by` sent the command, which a GM may do for someone else. */
export function rollerOf(event: EventOf<"played" | "shattered">, by: string): string {
  return event.type === "played" ? (event.user ?? by) : by;
}

function rollSentence(event: EventOf<"played" | "shattered">, by: string, reader: Person): string {
  const { type, tile, label, outcome } = event;
  const roller = rollerOf(event, by);
  if (!mayRead(event, roller, reader)) return t(`DOMINOES.synergy.said.privately.${type}`, { name: userName(roller) });
  const mark = outcome === "normal" ? "" : t(`DOMINOES.synergy.outcome.${outcome}`);
  const sum = [arithmetic(event), label, mark].filter(Boolean).join(", ");
  return t(`DOMINOES.synergy.said.${type}`, { name: publicName(event, roller).name, tile, sum });
}

/** One plain sentence, for cards, screen readers and the report. */
export function sentence(event: SynergyEvent, by: string, reader: Person): string {
  switch (event.type) {
    case "played":
    case "shattered":
      return rollSentence(event, by, reader);
    case "drew":
    case "returned":
      return t(`DOMINOES.synergy.said.${event.type}`, { name: userName(event.user), tiles: event.tiles.join(", ") });
    case "cascaded":
      return t("DOMINOES.synergy.said.cascaded", {
        grade: t(`DOMINOES.synergy.grade.${event.grade}`),
        text: event.text ?? "",
      });
    case "cleared":
      return t(`DOMINOES.synergy.said.cleared.${event.reason}`, event);
    case "dealt":
      return t("DOMINOES.synergy.said.dealt", { names: event.users.map(userName).join(", ") });
    case "fired":
      return event.tied.flatMap(({ kind, value }) => (kind === "text" ? value : [])).join("\n");
    case "blocked":
      return "";
  }
}

/** What an undo of this entry takes back. It names users and never characters, so anyone may read it. */
export function describe({ events, steps, by, undo }: Entry<Synergy>): string | undefined {
  const has = (name: string): boolean => steps.some((step) => step.do === name);
  if (has("options")) return t("DOMINOES.synergy.undo.options");
  if (has("stakes")) return t("DOMINOES.synergy.undo.stakes");
  // A draw may have to clear the chain first.
  const event = events.find(({ type }) => type === "drew") ?? events[0];
  switch (event?.type) {
    case "played":
      return t("DOMINOES.synergy.undo.played", { name: userName(rollerOf(event, by)), tile: event.tile });
    case "drew":
    case "returned":
      return t(`DOMINOES.synergy.undo.${event.type}`, { name: userName(event.user) });
    case "shattered":
    case "cascaded":
    case "cleared":
      return t(`DOMINOES.synergy.undo.${event.type}`);
    default:
      // Carrying alone leaves nothing in the record.
      if (steps.length) return undefined;
      return t(undo === "seen" ? "DOMINOES.synergy.undo.spent" : "DOMINOES.synergy.undo.carry", { name: userName(by) });
  }
}
