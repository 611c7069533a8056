import { isRefusal } from "../../../rules/game.ts";
import { LIMITS } from "../../../rules/limits.ts";
import type { EventOf } from "../../../rules/synergy/events.ts";
import type { Played, Speaker } from "../../../rules/synergy/state.ts";
import { canCarry, carried, carryObstacle } from "../documents/dnd5e.ts";
import { runningEvening, seatOf, type RunningEvening } from "../documents/evening.ts";
import { previewModifier } from "../documents/modifiers.ts";
import { queue } from "../documents/queue.ts";
import { rollMode } from "../documents/roll-modes.ts";
import { actorOf } from "../documents/speakers.ts";
import { publicRoll } from "../public-roll.ts";
import type { D20Roll, RollMessage } from "./d20-roll.ts";
import type { DieReason, SheetNote } from "./note.ts";
import { edgeOf, fixedBonus, standIn } from "./stand-in.ts";

function speakerOf({ data }: RollMessage): Speaker {
  const { actor, token, scene } = data?.speaker ?? {};
  return { actor: actor ?? undefined, token: token ?? undefined, scene: scene ?? undefined };
}

/** Ruling: the GM's monsters roll dice, unless the GM has carried a tile for one. */
function whyADie(evening: RunningEvening, message: RollMessage): DieReason | undefined {
  if (!canCarry(evening.view.options)) return "bag";
  if (rollMode(message.rollMode) !== "public") return "private";
  const monster = game.user.isGM && !actorOf(speakerOf(message))?.hasPlayerOwner;
  return monster && !carried(evening, game.user.id) ? "monster" : carryObstacle();
}

/** The play that was carried from the tray, or else a new one. Null if it was cancelled or refused. */
async function playFor(evening: RunningEvening, roll: D20Roll, message: RollMessage): Promise<Played | null> {
  const user = game.user.id;
  const waiting = carried(evening, user);
  if (waiting) return (await evening.send({ do: "carry", user, play: waiting.id, carry: "spent" })) ? waiting : null;
  const label = (message.data?.flavor ?? "").slice(0, LIMITS.name);
  const speaker = speakerOf(message);
  const bonus = fixedBonus(roll);
  // A formula that only dnd5e can read must not stop its roll.
  const formula = isRefusal(previewModifier(bonus, speaker)) ? "" : bonus;
  const roller = { user, speaker, label, formula, sheet: true };
  return (await publicRoll(edgeOf(roll), roller)) && seatOf(evening, user).last;
}

/** That of a tile which was carried long ago may have left the log at hand. */
function eventOf({ entries }: RunningEvening, { id }: Played): EventOf<"played"> | undefined {
  const played = entries.flatMap(({ events }) => events.filter((event) => event.type === "played"));
  return played.findLast((event) => event.id === id);
}

async function settle(roll: D20Roll, message: RollMessage): Promise<boolean> {
  const evening = runningEvening();
  if (!evening) return true;
  const die = whyADie(evening, message);
  if (die) {
    roll.options.dominoes = { die } satisfies SheetNote;
    return true;
  }
  const asked = edgeOf(roll);
  const played = await playFor(evening, roll, message);
  if (!played) return false;
  const { tile, natural, synergy } = played;
  const { edge = "normal", link, passed } = eventOf(evening, played) ?? {};
  const missed = edge === asked ? undefined : asked;
  standIn(roll, played, edge, evening.view.options);
  roll.options.dominoes = { tile, natural, synergy, host: link?.host, passed, missed } satisfies SheetNote;
  return true;
}

const inTurn = queue();

/** Gives a sheet's roll a tile for its d20, or the reason why it keeps the die. False calls the roll off. */
export function settleD20(roll: D20Roll, message: RollMessage): Promise<boolean> {
  return inTurn(() => settle(roll, message));
}
