import { t } from "../../foundry/text.ts";
import type { Entry } from "../../referee/stored.ts";
import type { Person } from "../../rules/game.ts";
import { isRoll, type EventOf, type RollEvent, type SynergyEvent } from "../../rules/synergy/events.ts";
import type { Synergy } from "../../rules/synergy/outline.ts";
import { mayRead, type RollMode } from "../../rules/synergy/privacy.ts";
import { openRoll } from "../../rules/synergy/secrets.ts";
import type { Score } from "../../rules/synergy/state.ts";
import type { Signature } from "../../rules/synergy/steps.ts";
import { ends, type Tile } from "../../rules/tiles/tile.ts";
import { callSentence } from "./call-card.ts";
import { publicName, userName } from "./documents/speakers.ts";
import { noteOf, noteSentence } from "./notes.ts";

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
  return Math.round(value * 100) / 100;
}

/** "2+3, Synergy +6, modifier +2 = 13" */
export function arithmetic(rolled: Pick<Rolled, "tile" | "link" | "synergy" | "modifier" | "total">): string {
  const { tile, link, synergy, modifier, total } = rolled;
  const [first, second] = ends(tile);
  const parts = [t("DOMINOES.synergy.sum.pips", { first, second })];
  if (link) parts.push(t("DOMINOES.synergy.sum.synergy", { synergy }));
  if (rounded(modifier)) parts.push(t("DOMINOES.synergy.sum.modifier", { modifier: t.signed(modifier) }));
  return t("DOMINOES.synergy.sum.total", { parts: t.list(parts), total: t.number(total) });
}

/** `by` sent the command, which a GM may do for someone else. */
export function rollerOf(event: RollEvent, by: string): string {
  return event.type === "played" ? (event.user ?? by) : by;
}

function rollSentence(event: RollEvent, by: string, reader: Person): string {
  const { type, tile, outcome } = event;
  const roller = rollerOf(event, by);
  if (!mayRead(event, roller, reader)) return t(`DOMINOES.synergy.said.privately.${type}`, { name: userName(roller) });
  const roll = openRoll(event);
  const parts = [arithmetic(roll)];
  if (roll.label) parts.push(roll.label);
  if (outcome !== "normal") parts.push(t(`DOMINOES.synergy.outcome.${outcome}`));
  return t(`DOMINOES.synergy.said.${type}`, { name: publicName(roll, roller).name, tile, sum: t.list(parts) });
}

/** One plain sentence for screen readers and the report, if there is anything to tell. */
export function sentence(event: SynergyEvent, by: string, reader: Person): string | undefined {
  if (isRoll(event)) return rollSentence(event, by, reader);
  if (event.type === "call") return callSentence(event);
  const note = noteOf(event);
  return note ? noteSentence(note) : undefined;
}

function callUndone({ change, call }: EventOf<"call">, by: string): string | undefined {
  if (change === "answered") return t("DOMINOES.call.undo.answered", { name: userName(by) });
  return change === "restored" ? undefined : t(`DOMINOES.call.undo.${change}`, { label: call.label });
}

/** What an undo of this entry takes back. It names users and never characters, so anyone may read it. */
export function describe({ events, steps, by, undo }: Entry<Synergy>): string | undefined {
  const has = (name: string): boolean => steps.some((step) => step.do === name);
  if (has("options")) return t("DOMINOES.synergy.undo.options");
  if (has("stakes")) return t("DOMINOES.synergy.undo.stakes");
  // In an upgraded evening, the earlier choices about carrying have no step.
  if (has("carry") || !steps.length) {
    return t(undo === "seen" ? "DOMINOES.synergy.undo.spent" : "DOMINOES.synergy.undo.carry", { name: userName(by) });
  }
  // A draw may have to clear the chain first.
  const event = events.find(({ type }) => type === "drew") ?? events[0];
  // A new call may have to end the last one first.
  const last = events.at(-1);
  if (event?.type === "call" && last?.type === "call") return callUndone(last, by);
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
      return undefined;
  }
}
