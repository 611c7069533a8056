import { awaits } from "../../../rules/synergy/call.ts";
import { playsOf } from "../../../rules/synergy/seats.ts";
import { runningEvening, seatOf } from "./evening.ts";

/** The part of a thrown dnd5e roll that is used here. It has a tile if one was its d20. */
interface ThrownRoll {
  total?: number;
  options: { dominoes?: { tile?: string } };
}

interface Rolled {
  skill?: string;
  ability?: string;
}

function answer(test: string, [roll]: ThrownRoll[]): void {
  const evening = runningEvening();
  const call = evening?.view.call;
  const user = game.user.id;
  if (!evening || !awaits(call, user) || call.test !== test || roll?.total === undefined) return;
  const { tile } = roll.options.dominoes ?? {};
  const played = playsOf(seatOf(evening, user)).find((each) => each.tile === tile && each.carry === "spent");
  if (played) void evening.send({ do: "answer", user, call: call.id, play: played.id, total: roll.total });
}

/** By dnd5e's hook: the called test, rolled from the sheet, answers the call with the sheet's own total. */
export const SHEET_ANSWERS: Record<string, (rolls: ThrownRoll[], rolled: Rolled) => void> = {
  "dnd5e.rollSkill": (rolls, { skill = "" }) => answer(`skills.${skill}`, rolls),
  "dnd5e.rollAbilityCheck": (rolls, { ability = "" }) => answer(`abilities.${ability}.check`, rolls),
  "dnd5e.rollSavingThrow": (rolls, { ability = "" }) => answer(`abilities.${ability}.save`, rolls),
};
