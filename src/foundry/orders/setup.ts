import * as v from "valibot";
import type { Refusal } from "../../rules/game.ts";
import type { OrdersSetup } from "../../rules/orders/muster.ts";
import { unitProfileSchema, type UnitProfile } from "../../rules/orders/profile.ts";
import { byId, optionsSchema, type Options } from "../../rules/orders/state.ts";
import { flagOf, writeFlags } from "../gaps.ts";
import { combatantsOf, type Draft } from "../muster.ts";
import { startTable } from "../tables.ts";
import { combatantsIn, type Battle } from "./battle.ts";
import { ordersMode } from "./mode.ts";
import { profileOf, recruitOf } from "./world.ts";

declare global {
  interface SettingConfig {
    "dominoes.ordersOptions": string;
  }
}

export function registerOptions(): void {
  game.settings.register("dominoes", "ordersOptions", { scope: "world", config: false, type: String, default: "{}" });
}

/** The chart and the source of pips of the world's last battle, and the scale of this scene's. */
export function usualOptions(scene: Scene.Implementation | null | undefined): Options {
  const saved = v.fallback(v.pipe(v.string(), v.parseJson(), optionsSchema), v.parse(optionsSchema, {}));
  const scale = scene && flagOf(scene, "scale");
  return {
    ...v.parse(saved, game.settings.get("dominoes", "ordersOptions")),
    scale: typeof scale === "number" ? scale : (scene?.grid.distance ?? 1),
  };
}

export async function rememberOptions(scene: Scene.Implementation | null, options: Options): Promise<void> {
  await game.settings.set("dominoes", "ordersOptions", JSON.stringify(options));
  if (scene) await writeFlags(scene, { scale: options.scale });
}

/** `profiles`, by token uuid, are used before what the tokens carry. The referee checks the options. */
export function setupOf(
  combat: Combat.Implementation,
  draft: Draft,
  profiles = new Map<string, UnitProfile>(),
): Omit<OrdersSetup, "options"> & Pick<Draft, "options"> {
  const combatants = combatantsOf(combat);
  const bases = draft.sides.flatMap((side) =>
    side.tokens.flatMap((uuid) => {
      const combatant = combatants.get(uuid);
      return combatant ? recruitOf(combatant, side.id, profiles.get(uuid) ?? profileOf(combatant.token)) : [];
    }),
  );
  return { options: draft.options, sides: draft.sides.map(({ tokens, ...side }) => side), bases };
}

/** Rows with no initiative lie in the order of their ids, so they are first numbered army by army. */
export async function startBattle(
  combat: Combat.Implementation,
  setup: ReturnType<typeof setupOf>,
): Promise<Battle | Refusal> {
  const rows = setup.bases.map(({ id }, index, all) => ({ _id: id, initiative: all.length - index }));
  await combat.updateEmbeddedDocuments("Combatant", rows);
  return startTable(ordersMode, combat, setup);
}

/** A running battle as a set-up to edit. Profiles come from the game, since a player can write to their own tokens. */
export function draftOfBattle(battle: Battle): { draft: Draft; profiles: Map<string, UnitProfile> } {
  const { options, sides, commands, units } = battle.state;
  const draft: Draft = {
    game: "orders",
    options: { ...options },
    sides: sides.map((side) => ({ ...side, tokens: [] })),
  };
  const profiles = new Map<string, UnitProfile>();
  for (const unit of units) {
    const command = byId(commands, unit.command)?.name ?? "";
    for (const { token, name } of combatantsIn(battle, unit)) {
      if (!token) continue;
      byId(draft.sides, unit.side)?.tokens.push(token.uuid);
      const shared = unit.bases.length > 1 || name !== unit.name;
      profiles.set(token.uuid, v.parse(unitProfileSchema, { ...unit, command, unit: shared ? unit.name : "" }));
    }
  }
  return { draft, profiles };
}
