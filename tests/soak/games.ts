import * as v from "valibot";
import { isRefusal, type Game } from "../../src/rules/game.ts";
import { ordersScript } from "./orders-script.ts";
import type { Script } from "./script.ts";
import { skirmishScript } from "./skirmish-script.ts";
import { synergyScript } from "./synergy-script.ts";

/** The real game, except that a command's `ticket` goes into the log: a count that owes nothing to request ids. */
function ticketed({ game, ...script }: Script): Script {
  const command = v.intersect([game.schemas.command, v.object({ ticket: v.optional(v.number()) })]);
  const decide: Game["decide"] = (state, sent, context) => {
    const { ticket, ...plain } = sent as { do: string; ticket?: number };
    const decision = game.decide(state, plain, context);
    if (isRefusal(decision) || !ticket) return decision;
    return { ...decision, steps: [...decision.steps, { do: "ticket", ticket }] };
  };
  return { ...script, game: { ...game, decide, schemas: { ...game.schemas, command } } };
}

export const SCRIPTS = [skirmishScript, synergyScript, ordersScript].map(ticketed);
