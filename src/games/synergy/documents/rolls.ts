import type { Play } from "../../../api-types.ts";
import { isRefusal, refuse, type Refusal } from "../../../rules/game.ts";
import { scoreOf } from "../../../rules/synergy/score.ts";
import { scoredLinks } from "../../../rules/synergy/bonus.ts";
import type { CommandOf } from "../../../rules/synergy/commands.ts";
import type { RollMode } from "../../../rules/synergy/privacy.ts";
import { sample } from "../../../rules/synergy/sample.ts";
import type { Edge, Speaker } from "../../../rules/synergy/state.ts";
import type { View } from "../../../rules/synergy/view.ts";
import { pipTotal, type Tile } from "../../../rules/tiles/tile.ts";
import { tab } from "../../../foundry/tab.ts";
import { warn } from "../../../foundry/text.ts";
import { rollMessage } from "../chat.ts";
import { carriesEach } from "./dnd5e.ts";
import { playOf, playsIn } from "./plays.ts";
import { previewModifier, rollModifier } from "./modifiers.ts";
import { queue } from "./queue.ts";
import { speakerFor } from "./speakers.ts";
import { currentOptions, seatOf, runningEvening, type RunningEvening } from "./evening.ts";

/** What a player adds to a tile. */
export interface Bonus {
  formula: string;
  label: string;
}

/** All of a roll but its tile. */
export interface Roller extends Bonus {
  user: string;
  speaker: Speaker;
  mode: RollMode;
  /** The tile is also the d20 of the user's next roll from a sheet. */
  carry?: boolean;
  /** The tile is the d20 of a roll that a sheet is making now, and the sheet posts the card. */
  sheet?: boolean;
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
    ...scoredLinks(view, tile).map(({ synergy, ...to }) => ({ tile, to, total: pipTotal(tile) + synergy })),
  ]);
  return placings.sort((one, other) => one.total - other.total).at(-1);
}

export function draw(evening: RunningEvening, user: string, edge: Edge): Promise<boolean> {
  return evening.send({ do: "draw", user, edge, plays: seatOf(evening, user).plays });
}

/** Resolves to whether the tile was played. If it was not, the user has been told why. */
export async function play(evening: RunningEvening, { tile, to }: Placing, roller: Roller): Promise<boolean> {
  const { formula, carry = false, ...signed } = roller;
  const { plays } = seatOf(evening, roller.user);
  const added = await rollModifier(formula, roller.speaker);
  if (!isRefusal(added)) return evening.send({ do: "play", plays, tile, to, carry, ...signed, ...added });
  warn(added);
  return false;
}

export function lastPlay(evening: RunningEvening, user: string): Play | null {
  const made = evening.entries.flatMap(playsIn);
  return made.findLast((each) => each.kind === "play" && each.user === user) ?? null;
}

/** A roll that is made in this browser alone, and needs no GM. Its roller is not told a blind result. */
export async function rollSample(edge: Edge, { formula, label, user, speaker, mode }: Roller): Promise<Play | null> {
  const options = currentOptions();
  const added = await rollModifier(formula, speaker);
  if (isRefusal(added)) return refused(added);
  const [tile, ...passed] = sample(options.bag, edge, tab.random);
  if (!tile) return null;
  const rolled = { tile, passed, edge, label, speaker, mode, ...added, ...scoreOf(tile, 0, added.modifier, options) };
  await ChatMessage.implementation.create(await rollMessage(rolled, user));
  return mode === "blind" && !game.user.isGM ? null : playOf(rolled, "sample", user);
}

/** A tile that is already drawn is the one played, so it is too late to ask for another edge. */
async function drawAndPlay(edge: Edge, roller: Roller): Promise<Play | null> {
  const evening = runningEvening();
  if (!evening || roller.mode !== "public") return rollSample(edge, roller);
  const { user, formula, speaker } = roller;
  const preview = previewModifier(formula, speaker);
  if (isRefusal(preview)) return refused(preview);
  const [drawn] = seatOf(evening, user).draws;
  if (drawn && edge !== "normal" && edge !== drawn.edge) {
    return refused(refuse(`DOMINOES.synergy.refusal.late.${edge}`));
  }
  if (!drawn) {
    const drew = await draw(evening, user, edge);
    if (!drew) return null;
  }
  const placing = bestPlacing(evening.view, seatOf(evening, user).playable);
  if (!placing) return null;
  const applied = await play(evening, placing, { ...roller, carry: carriesEach(evening) });
  return applied ? lastPlay(evening, user) : null;
}

const inTurn = queue();

/** Draws and plays for the highest total in one go. Rolls asked for together are made one after another. */
export function quickRoll(edge: Edge, bonus: Bonus, mode: RollMode): Promise<Play | null> {
  const user = game.user.id;
  const roller = { ...bonus, user, speaker: speakerFor(user), mode };
  return inTurn(() => drawAndPlay(edge, roller));
}
