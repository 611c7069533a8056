import * as v from "valibot";
import { LEVELS } from "../../../rules/conduct.ts";
import { isRefusal, type Refusal } from "../../../rules/game.ts";
import { LIMITS } from "../../../rules/limits.ts";
import { actionsOpenTo, STANDARD_CHART, type Action } from "../../../rules/orders/chart.ts";
import { USUAL_ORDER_LIMIT } from "../../../rules/orders/order.ts";
import { faultInMuster, type OrdersSetup } from "../../../rules/orders/setup.ts";
import { MOST_ACTIONS, unitProfileSchema, type UnitProfile } from "../../../rules/orders/profile.ts";
import { byId, formationOf, optionsSchema, type Options, type Seat } from "../../../rules/orders/state.ts";
import { flagOf, writeFlags } from "../../../foundry/flags.ts";
import { combatantsOf, tokensOf, type SetupDraft, type DraftSide } from "../../../foundry/encounter/setup-draft.ts";
import { trialStart, type Starter } from "../../../foundry/encounter/setup/launch.ts";
import { startGame } from "../../../foundry/lifecycle.ts";
import { combatantsIn, type Battle } from "./battle.ts";
import { whileBriefing } from "./briefed.ts";
import { ordersAdapter } from "../adapter.ts";
import { profileOf, readWorld } from "./world.ts";
import { giveDraftedOrders } from "./written.ts";

type Token = TokenDocument.Implementation;

/** The rules of the world's last battle, and the scale of this scene's. */
export function usualOptions(scene: Scene.Implementation | null | undefined): Options {
  const saved = v.fallback(v.pipe(v.string(), v.parseJson(), optionsSchema), v.getDefaults(optionsSchema));
  const scale = scene && flagOf(scene, "scale");
  return {
    fights: true,
    orderLimit: USUAL_ORDER_LIMIT,
    ...v.parse(saved, game.settings.get("dominoes", "ordersOptions")),
    scale: typeof scale === "number" ? scale : (scene?.grid.distance ?? 1),
  };
}

async function rememberOptions(scene: Scene.Implementation | null, options: Options): Promise<void> {
  await game.settings.set("dominoes", "ordersOptions", JSON.stringify(options));
  if (scene) await writeFlags(scene, { scale: options.scale });
}

/** A draft's options. Those that are not set, or not valid, are as written. */
export function optionsOf({ options }: SetupDraft): Options {
  const valid = Object.entries(options).filter(([key, value]) => v.is(optionsSchema, { [key]: value }));
  return v.parse(optionsSchema, Object.fromEntries(valid));
}

export function profileIn(draft: SetupDraft, token: Token): UnitProfile {
  const edited = v.safeParse(unitProfileSchema, draft.profiles?.[token.uuid]);
  return edited.success ? edited.output : profileOf(token);
}

/** A standard action has no stored name, so that each reader has it in their own language. */
function withOwnName(action: Action): Action {
  if (byId(STANDARD_CHART.actions, action.id)) return action;
  return { ...action, name: action.id.replace(/^./u, (first) => first.toUpperCase()) };
}

/** Gives the chart a row for each tactic that a unit knows, so that the GM can see it and set it. */
export function chartTactics(draft: SetupDraft): void {
  const options = optionsOf(draft);
  const { chart } = options;
  const known = draft.sides.flatMap(tokensOf).flatMap((token) => profileIn(draft, token).tactics);
  const added = actionsOpenTo(chart, known)
    .filter(({ id }) => !byId(chart.actions, id))
    .map(withOwnName);
  draft.options = { ...options, chart: { ...chart, actions: [...chart.actions, ...added].slice(0, MOST_ACTIONS) } };
}

/** The module cannot run a side by the players' own combat rules. */
function seatOf({ id, name, color, users, auto, level }: DraftSide, { fights }: Options): Seat {
  if (!fights || auto !== true) return { id, name, color, users };
  return { id, name, color, users, auto, level: LEVELS.find((each) => each === level) };
}

/** Before a token has a combatant, its base goes by the token's id. */
export function setupOf(combat: Combat.Implementation | null, draft: SetupDraft): OrdersSetup {
  const combatants = combat && combatantsOf(combat);
  const bases = draft.sides.flatMap((side) =>
    tokensOf(side).flatMap((token) => {
      const { id, name } = combatants?.get(token.uuid) ?? token;
      if (!id) return [];
      return { id, name: (name ?? "").slice(0, LIMITS.name), side: side.id, profile: profileIn(draft, token) };
    }),
  );
  const options = optionsOf(draft);
  return { options, sides: draft.sides.map((side) => seatOf(side, options)), bases };
}

function briefingsOf({ sides }: SetupDraft): OrdersSetup["briefings"] {
  return Object.fromEntries(
    sides.flatMap(({ id, briefing }) => (typeof briefing === "string" ? [[id, briefing]] : [])),
  );
}

export function startBattle(combat: Combat.Implementation, setup: OrdersSetup): Promise<Battle | Refusal> {
  return startGame(ordersAdapter, combat, setup);
}

export const battleStarter: Starter = {
  profileFlag: "unit",
  profileIn,
  check: (draft) => trialStart(ordersAdapter, setupOf(null, draft)),
  async commit(combat, draft) {
    const battle = await startBattle(combat, { ...setupOf(combat, draft), briefings: briefingsOf(draft) });
    if (isRefusal(battle)) return battle;
    // A scenario's chart is its own, and does not become the world's.
    if (!draft.scenario) await rememberOptions(combat.scene, optionsOf(draft));
    await whileBriefing(battle, () => giveDraftedOrders(battle, combat, draft));
    return battle;
  },
};

/** The armies may be as they were, and the GM want no more than a loan or a placeholder. */
function unlessUnchanged(refusal: Refusal | null): Refusal | null {
  return refusal && refusal.refused !== "DOMINOES.orders.refusal.noChange" ? refusal : null;
}

/** Applies a draft to a running battle. */
export function battleAmender(battle: Battle): Starter {
  return {
    profileFlag: "unit",
    profileIn,
    underWay: battle,
    check: (draft) => faultInMuster(battle.view, setupOf(battle.combat, draft), readWorld(battle.combat).busy) ?? null,
    async commit(combat, draft) {
      const refusal = unlessUnchanged(await battle.request({ do: "muster", setup: setupOf(combat, draft) }));
      if (!refusal) await rememberOptions(combat.scene, optionsOf(draft));
      return refusal ?? battle;
    },
  };
}

/** A running battle as a set-up to edit. Profiles come from the game, since a player can write to their own tokens. */
export function draftOfBattle(battle: Battle): SetupDraft {
  const { options, sides, units } = battle.umpireView;
  const armies: DraftSide[] = sides.map((side) => ({ ...side, tokens: [] }));
  const profiles: Record<string, UnitProfile> = {};
  for (const unit of units) {
    const command = formationOf(battle.umpireView, unit).name;
    for (const { token, name } of combatantsIn(battle, unit)) {
      if (!token) continue;
      byId(armies, unit.side)?.tokens.push(token.uuid);
      const given = unit.given ?? unit.name;
      const shared = unit.bases.length > 1 || name !== given;
      profiles[token.uuid] = v.parse(unitProfileSchema, { ...unit, command, unit: shared ? given : "" });
    }
  }
  const enlisted = battle.combat ? [...combatantsOf(battle.combat).keys()] : [];
  const omitted = enlisted.filter((uuid) => !profiles[uuid]);
  return { game: "orders", options: { ...options }, sides: armies, profiles, omitted };
}
