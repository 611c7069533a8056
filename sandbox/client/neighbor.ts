import Handlebars from "handlebars";
import type { Data } from "../common/data.ts";
import { Hooks } from "./core/hooks.ts";
import { keybindings } from "./core/keybindings.ts";
import { modules } from "./core/modules.ts";
import type { DiceTerm } from "./dice/terms.ts";
import type { ChatMessage } from "./documents/chat-message.ts";
import type { Combat } from "./documents/combat.ts";
import { collections, currentUser } from "./documents/world.ts";

/** Helpers are shared by all packages, and one wins over a template's value of the same name. */
const HELPERS = `add count icon id index key label length list max min name number range result round side status sum
  text title total turn type value`.split(/\s+/);

const STEPS = { nextTurn: "KeyM", previousTurn: "KeyN" } as const;

function takeHelperNames(): void {
  for (const name of HELPERS) {
    Handlebars.registerHelper(name, () => {
      reportError(new Error(`A template's {{${name}}} called the neighbor's helper of that name`));
      return "0";
    });
  }
}

/** It acts as the key comes up, so consuming the press does not stop it. */
function takeKeys(): void {
  for (const step of ["nextTurn", "previousTurn"] as const) {
    keybindings.register("neighbor", step, {
      name: step === "nextTurn" ? "Next Turn" : "Previous Turn",
      editable: [{ key: STEPS[step], modifiers: ["Shift"] }],
      onUp() {
        const combat = collections.Combat.viewed;
        if (currentUser().isGM || combat?.combatant?.isOwner) void combat?.[step]();
      },
    });
  }
}

function selectCurrent(combat: Combat, changed: Data): void {
  const token = combat.combatant?.token?.object;
  if (combat.started && ("turn" in changed || "round" in changed) && token?.isOwner) token.control();
}

/** It has models of the usual dice only, and passes over results that are hidden. */
function showDice({ rolls }: ChatMessage): void {
  const unknown = ({ denomination, results }: DiceTerm): boolean =>
    denomination !== "d" && results.some(({ hidden }) => !hidden);
  const die = rolls.flatMap(({ dice }) => dice).find(unknown);
  if (die) throw new TypeError(`The neighbor has no model of a d${die.denomination}`);
}

/** Another module, which does what popular ones do that gets in the way. */
export function loadNeighbor(): void {
  modules.set("neighbor", { id: "neighbor", title: "Neighbor", version: "1.0.0", active: true });
  Hooks.once("init", takeHelperNames);
  Hooks.once("init", takeKeys);
  // Last in line, so that it has the last word on what is selected.
  Hooks.once("ready", () => Hooks.on("updateCombat", selectCurrent));
  Hooks.on("createChatMessage", showDice);
}
