import { storedCardOf } from "../../../foundry/card-kind.ts";
import { diceSoNice } from "../../../foundry/compat.ts";
import { report } from "../../../foundry/text.ts";
import { attemptsCard } from "./kinds.ts";

/** The referee has already thrown this die, with Foundry's own random source. */
export function rollOf(faces: number, result: number): Roll.Any {
  return Roll.fromTerms([new foundry.dice.terms.Die({ number: 1, faces, results: [{ result, active: true }] })]);
}

/** A bound's card gets its rolls when the bound is over, so each test's die is shown without it. Nothing waits for it. */
export async function showTest(result: number): Promise<void> {
  diceSoNice()?.showForRoll(rollOf(100, result), game.user, true).catch(report);
}

/** Keeps Dice So Nice from throwing those dice again when they reach the card. */
export function skipShownDice(id: string, interception: { willTrigger3DRoll: boolean }): void {
  const message = game.messages.get(id);
  if (message && storedCardOf(message)?.kind === attemptsCard.kind) interception.willTrigger3DRoll = false;
}
