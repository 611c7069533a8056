import type { Play } from "../../api-types.ts";
import { isRefusal, type Refusal } from "../../rules/game.ts";
import { scoreOf } from "../../rules/synergy/apply.ts";
import { linksFor } from "../../rules/synergy/chain.ts";
import type { CommandOf } from "../../rules/synergy/commands.ts";
import { sample } from "../../rules/synergy/sample.ts";
import type { Edge } from "../../rules/synergy/state.ts";
import type { View } from "../../rules/synergy/view.ts";
import { pipTotal, type Tile } from "../../rules/tiles/tile.ts";
import { tab } from "../tab.ts";
import { warn } from "../text.ts";
import { rollCard } from "./cards.ts";
import { playOf, playsIn } from "./mode.ts";
import { previewModifier, rollModifier } from "./modifiers.ts";
import { audience, type RollMode } from "./roll-modes.ts";
import { speakerFor } from "./speakers.ts";
import { currentOptions, seatOf, synergyTable, type SynergyTable } from "./table.ts";

/** What a player adds to a tile. A carried tile gets its bonuses from the sheet instead. */
export interface Bonus {
  formula: string;
  label: string;
  carry?: boolean;
}

export interface Placing {
  tile: Tile;
  to: CommandOf<"play">["to"];
}

function refused(refusal: Refusal): null {
  warn(refusal);
  return null;
}

export function unattached({ chain }: View): "first" | "loose" {
  return chain.length ? "loose" : "first";
}

/** The placing with the highest total. Among equals it takes the newest end. */
export function bestPlacing(view: View, tiles: readonly Tile[]): Placing | undefined {
  const placings = tiles.flatMap((tile) => [
    { tile, to: unattached(view), total: pipTotal(tile) },
    ...linksFor(view.chain, tile).map(({ synergy, ...to }) => ({ tile, to, total: pipTotal(tile) + synergy })),
  ]);
  return placings.sort((one, other) => one.total - other.total).at(-1);
}

export function draw(table: SynergyTable, user: string, edge: Edge): Promise<boolean> {
  return table.send({ do: "draw", user, edge, plays: seatOf(table, user).plays });
}

export async function play(
  table: SynergyTable,
  user: string,
  { tile, to }: Placing,
  bonus: Bonus,
): Promise<Play | null> {
  const { plays } = seatOf(table, user);
  const { carry = false } = bonus;
  const speaker = speakerFor(user);
  const added = await rollModifier(carry ? "" : bonus.formula, speaker);
  if (isRefusal(added)) return refused(added);
  const label = carry ? "" : bonus.label;
  if (!(await table.send({ do: "play", user, plays, tile, to, speaker, label, carry, ...added }))) return null;
  const made = table.entries.flatMap(({ events, by }) => playsIn(events, by));
  return made.findLast((each) => each.kind === "play" && each.user === user) ?? null;
}

/** A roll that is made in this browser alone, and needs no GM. Its roller is not told a blind result. */
export async function rollSample(edge: Edge, { formula, label }: Bonus, mode: RollMode): Promise<Play | null> {
  const options = currentOptions();
  const user = game.user.id;
  const speaker = speakerFor(user);
  const added = await rollModifier(formula, speaker);
  if (isRefusal(added)) return refused(added);
  const [tile, ...passed] = sample(options.bag, edge, tab.random);
  if (!tile) return null;
  const rolled = { tile, passed, edge, label, speaker, ...added, ...scoreOf(tile, 0, added.modifier, options) };
  await ChatMessage.implementation.create({ ...(await rollCard(rolled, user)), ...audience(mode) });
  return mode === "blind" && !game.user.isGM ? null : playOf(rolled, "sample", user);
}

/** Draws and plays for the highest total in one go. A tile that is already drawn is the one played. */
export async function quickRoll(edge: Edge, bonus: Bonus, mode: RollMode): Promise<Play | null> {
  const table = synergyTable();
  if (!table || mode !== "public") return rollSample(edge, bonus, mode);
  const user = game.user.id;
  const preview = previewModifier(bonus.formula, speakerFor(user));
  if (isRefusal(preview)) return refused(preview);
  if (!seatOf(table, user).draws.length && !(await draw(table, user, edge))) return null;
  const placing = bestPlacing(table.view, seatOf(table, user).playable);
  return placing ? play(table, user, placing, bonus) : null;
}
