import { tokensOf, type DraftSide, type SetupDraft } from "../../../foundry/encounter/setup-draft.ts";
import { t, templatePath } from "../../../foundry/text.ts";
import { DEFAULT_LEVEL, LEVELS } from "../../../rules/conduct.ts";
import { TROOP_TYPE_IDS } from "../../../rules/forces/troop-types.ts";
import {
  ALLOWANCES,
  COLUMNS,
  conditionsOf,
  type Conditions,
  type Action,
  type Chart,
} from "../../../rules/orders/chart.ts";
import { SHELLED_FRIEND } from "../../../rules/orders/engagement.ts";
import { DEFAULT_BREAK_AT } from "../../../rules/orders/fight/armies.ts";
import { MOST_ACTIONS, UNIT_CLASSES, type UnitProfile } from "../../../rules/orders/profile.ts";
import { PIP_SOURCES, type Options } from "../../../rules/orders/state.ts";
import { listOf } from "../../../ui/setup/questions.ts";
import type { MarkOf } from "../../../ui/setup/setup-window.ts";
import { optionsOf, profileIn } from "../documents/setup.ts";
import { actionName } from "../../../wording/orders/words.ts";

type Token = TokenDocument.Implementation;

/** A longer army starts folded, so that the next side is in view. */
const MOST_UNFOLDED = 8;
const LISTS = {
  classes: UNIT_CLASSES,
  columns: COLUMNS,
  allowances: ALLOWANCES,
  sources: PIP_SOURCES,
  types: TROOP_TYPE_IDS,
  levels: LEVELS,
};

/** What the GM has chosen in the window, as against in the draft. */
export interface SetupChoices {
  /** The uuids of the tokens that the profile fields apply to. */
  picked: Set<string>;
  /** By side. */
  unfolded: Map<string, boolean>;
  /** The name that has been typed for an action that has yet to be added. */
  newAction: string;
}

interface BaseRow extends UnitProfile {
  uuid: string;
  name: string;
  /** Its type, its class, its general and its tactics, in words. */
  traits: string[];
  mark?: string;
  picked: boolean;
}

/** For `orders/army`. */
interface ArmyContext {
  bases: BaseRow[];
  unfolded: boolean;
  summary: string;
  /** How well the module plays it. */
  level: string;
}

/** For `orders/profile`. A field on which the picked tokens differ is left out. */
interface ProfileContext extends Partial<Omit<UnitProfile, "tactics">> {
  count: number;
  mixedTypes: boolean;
  tactics: { id: string; name: string; has: boolean }[];
}

/** For `orders/setup` and `orders/chart`. */
export interface OrdersSetupContext extends Options {
  underWay: boolean;
  sidePartial: string;
  /** By side. */
  armies: Record<string, ArmyContext>;
  profile?: ProfileContext;
  newAction: string;
  chartRows: Action[];
  conditions: Conditions;
  breakPercent: number;
  lists: typeof LISTS;
  /** The reach of artillery casualties, in the scene's `units`. */
  nearby: string;
  units?: string;
}

interface Surroundings {
  underWay: boolean;
  units?: string;
  markOf: MarkOf;
}

export function pickedTokens(draft: SetupDraft, { picked }: SetupChoices): Token[] {
  return draft.sides.flatMap(tokensOf).filter(({ uuid }) => picked.has(uuid));
}

function traitsOf(profile: UnitProfile, chart: Chart): string[] {
  return [
    ...(profile.type ? [t(`DOMINOES.orders.troopType.${profile.type}`)] : []),
    t(`DOMINOES.orders.class.${profile.class}`),
    ...(profile.artillery && profile.type !== "artillery" ? [t("DOMINOES.orders.setup.artillery")] : []),
    ...(profile.general ? [t("DOMINOES.orders.setup.general")] : []),
    ...profile.tactics.map((id) => actionName(chart, id)),
  ];
}

/** One row for each token, sorted so that a command and the bases of a unit lie together. */
function armyContext(draft: SetupDraft, side: DraftSide, choices: SetupChoices, markOf: MarkOf): ArmyContext {
  const { chart } = optionsOf(draft);
  const bases = tokensOf(side).map((token): BaseRow => {
    const { uuid, name } = token;
    const profile = profileIn(draft, token);
    const picked = choices.picked.has(uuid);
    return { ...profile, uuid, name, traits: traitsOf(profile, chart), mark: markOf(token), picked };
  });
  bases.sort((one, other) => one.command.localeCompare(other.command) || one.unit.localeCompare(other.unit));
  const units = new Set(bases.map(({ unit, name }) => unit || name));
  const unfolded = choices.unfolded.get(side.id) ?? bases.length <= MOST_UNFOLDED;
  const level = LEVELS.find((each) => each === side.level) ?? DEFAULT_LEVEL;
  return { bases, unfolded, summary: listOf([...units], MOST_UNFOLDED), level };
}

function withBonuses({ attack = 0, defense = 0, ...profile }: UnitProfile): UnitProfile {
  return { ...profile, attack, defense };
}

function profileContext(profiles: UnitProfile[], chart: Chart): ProfileContext | undefined {
  const [first] = profiles;
  if (!first) return undefined;
  const shared = <Key extends keyof UnitProfile>(key: Key): UnitProfile[Key] | undefined =>
    profiles.every((each) => each[key] === first[key]) ? first[key] : undefined;
  const tactics = chart.actions
    .filter(({ column }) => column === "tactic")
    .map(({ id }) => ({ id, name: actionName(chart, id), has: profiles.every((each) => each.tactics.includes(id)) }));
  return {
    count: profiles.length,
    command: shared("command"),
    unit: shared("unit"),
    type: shared("type"),
    mixedTypes: profiles.some(({ type }) => type !== first.type),
    attack: shared("attack"),
    defense: shared("defense"),
    general: shared("general"),
    class: shared("class"),
    move: shared("move"),
    range: shared("range"),
    artillery: shared("artillery"),
    tactics,
  };
}

export function setupContext(draft: SetupDraft, choices: SetupChoices, around: Surroundings): OrdersSetupContext {
  const options = optionsOf(draft);
  const { chart } = options;
  const armies = draft.sides.map((side) => [side.id, armyContext(draft, side, choices, around.markOf)] as const);
  const profiles = pickedTokens(draft, choices).map((token) => withBonuses(profileIn(draft, token)));
  return {
    ...options,
    // A limit that no chart can reach is shown as none.
    orderLimit: options.orderLimit === MOST_ACTIONS ? undefined : options.orderLimit,
    conditions: conditionsOf(chart),
    breakPercent: Math.round((options.breakAt ?? DEFAULT_BREAK_AT) * 1000) / 10,
    underWay: around.underWay,
    sidePartial: templatePath("orders/army"),
    armies: Object.fromEntries(armies),
    profile: profileContext(profiles, chart),
    newAction: choices.newAction,
    chartRows: chart.actions.map((action) => ({ ...action, name: actionName(chart, action.id) })),
    lists: LISTS,
    nearby: t.number(SHELLED_FRIEND * options.scale),
    units: around.units,
  };
}
