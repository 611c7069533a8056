import * as v from "valibot";
import { selectedTokens } from "../../../foundry/encounter/map.ts";
import { tokensOf } from "../../../foundry/encounter/setup-draft.ts";
import { TROOP_TYPE_IDS } from "../../../rules/forces/troop-types.ts";
import { battleAmender, chartTactics, draftOfBattle, optionsOf, profileIn, usualOptions } from "../documents/setup.ts";
import { actionName } from "../../../wording/orders/words.ts";
import type { RunningGame } from "../../../foundry/running-game.ts";
import { plays, gameOn } from "../../../foundry/registry.ts";
import { report, templatePath, warn } from "../../../foundry/text.ts";
import { LEVELS } from "../../../rules/conduct.ts";
import { refuse } from "../../../rules/game.ts";
import {
  ALLOWANCES,
  COLUMNS,
  CONDITIONS,
  STANDARD_CHART,
  chartSchema,
  type Action,
  type Chart,
} from "../../../rules/orders/chart.ts";
import { ordersOutline } from "../../../rules/orders/outline.ts";
import { MOST_ACTIONS, classSchema, type UnitProfile } from "../../../rules/orders/profile.ts";
import { PIP_SOURCES, byId, type Options } from "../../../rules/orders/state.ts";
import { troopsOf } from "../../../rules/orders/troop-types.ts";
import { SETUP_TEMPLATES, SetupWindow, type MarkOf } from "../../../ui/setup/setup-window.ts";
import { isChecked, type Actions, type Field, type Fields } from "../../../ui/shared/window.ts";
import { wargame } from "../wargame.ts";
import { pickedTokens, setupContext, type OrdersSetupContext, type SetupChoices } from "./setup-context.ts";

type Token = TokenDocument.Implementation;

const AREA_KINDS = ["cover", "rough", "deploy"] as const;

function oneOf<const Choice extends string>(choices: readonly Choice[], value: string | undefined): Choice {
  return v.parse(v.picklist(choices), value);
}

function withTactic(profile: UnitProfile, tactic: string, known: boolean): Partial<UnitProfile> {
  const others = profile.tactics.filter((id) => id !== tactic);
  return { tactics: known ? [...others, tactic] : others };
}

/** With no type, a profile keeps its numbers. */
function withType(chosen: string): Partial<UnitProfile> {
  return { type: TROOP_TYPE_IDS.find((id) => id === chosen), ...troopsOf(chosen) };
}

/** Forms the armies and edits the chart, before a battle or in the middle of one. */
class OrdersSetupWindow extends SetupWindow<OrdersSetupContext> {
  static override DEFAULT_OPTIONS = {
    id: "dominoes-orders-setup",
    classes: ["dominoes-orders"],
    window: { title: "DOMINOES.orders.setup.title", icon: "fa-solid fa-flag", resizable: true },
  };

  static override PARTS = {
    body: {
      template: templatePath("orders/setup"),
      templates: [
        ...SETUP_TEMPLATES,
        ...["army", "profile", "chart", "presets"].map((name) => templatePath(`orders/${name}`)),
      ],
      scrollable: [".dominoes-scroll"],
    },
  };

  readonly #choices: SetupChoices = { picked: new Set(), unfolded: new Map(), newAction: "" };
  /** The map's selection when it was last looked at. The picked tokens follow it when it changes. */
  #selection = "";
  #forecast?: { refresh(): void; close(): Promise<unknown> };

  constructor(combat: Combat.Implementation | null) {
    const running = gameOn(combat);
    const battle = plays(running, ordersOutline) && running.inPlay ? running : undefined;
    const starter = battle ? battleAmender(battle) : wargame.starter;
    const kind = { ...wargame, starter, name: "orders", page: "armies", areaKinds: AREA_KINDS } as const;
    super(kind, combat, battle && draftOfBattle(battle));
    // A running battle and a scenario have their own rules, where what is left out is as written.
    if (battle || this.draft.scenario) return;
    this.draft.options = { ...usualOptions(this.venue.scene), ...this.draft.options };
  }

  /** Whether this window is open on the battle that runs on an encounter. */
  amends(combat: Combat.Implementation | null): boolean {
    return this.rendered && !!combat && this.starter.underWay?.combat === combat;
  }

  protected override readonly actions: Actions = {
    ...this.setupActions,
    fold: ({ side }, button) => {
      if (side) this.#choices.unfolded.set(side, button.getAttribute("aria-expanded") !== "true");
      this.redraw();
    },
    pickSide: ({ side }) => {
      this.#choices.picked = new Set(this.side(side)?.tokens);
      this.redraw();
    },
    raise: ({ side }) =>
      this.edit(() => this.draft.sides.sort((one, other) => Number(other.id === side) - Number(one.id === side))),
    preset: ({ preset }) => this.#setOptions({ fights: preset === "fights" }),
    forecast: async () => {
      const { openForecast } = await import("./forecast.ts");
      this.#forecast = openForecast(() => this.draft);
    },
    addAction: () => this.#addAction(),
    removeAction: ({ id }) => id && this.#removeAction(id),
    resetChart: () => this.#setOptions({ chart: STANDARD_CHART }),
  };

  protected override readonly fields: Fields = {
    ...this.setupFields,
    pick: (field) => {
      if (isChecked(field)) this.#choices.picked.add(field.value);
      else this.#choices.picked.delete(field.value);
      this.redraw();
    },
    auto: this.onSide((side, field) => Object.assign(side, { auto: isChecked(field) })),
    level: this.onSide((side, { value }) => Object.assign(side, { level: oneOf(LEVELS, value) })),
    type: ({ value }) => this.#setPicked(() => withType(value)),
    attack: ({ value }) => this.#setPicked(() => ({ attack: Number(value) })),
    defense: ({ value }) => this.#setPicked(() => ({ defense: Number(value) })),
    general: (field) => this.#setPicked(() => ({ general: isChecked(field) })),
    command: ({ value }) => this.#setPicked(() => ({ command: value.trim() })),
    unit: ({ value }) => this.#setPicked(() => ({ unit: value.trim() })),
    class: ({ value }) => this.#setPicked(() => ({ class: v.parse(classSchema, value) })),
    move: ({ value }) => this.#setPicked(() => ({ move: Number(value) })),
    range: ({ value }) => this.#setPicked(() => ({ range: Number(value) })),
    artillery: (field) => this.#setPicked(() => ({ artillery: isChecked(field) })),
    tactic: (field) => this.#setPicked((profile) => withTactic(profile, field.value, isChecked(field))),
    scale: ({ value }) => this.#setOptions({ scale: Number(value) }),
    pips: ({ value }) => this.#setOptions({ pips: oneOf(PIP_SOURCES, value) }),
    tracker: (field) => this.#setOptions({ tracker: isChecked(field) }),
    breakAt: ({ value }) => this.#setOptions({ breakAt: Number(value) / 100 }),
    orderLimit: ({ value }) => this.#setOptions({ orderLimit: value ? Number(value) : MOST_ACTIONS }),
    condition: ({ value, dataset }) => {
      const conditions = { ...this.#chart.conditions, [oneOf(CONDITIONS, dataset.id)]: Number(value) };
      this.#setChart({ conditions });
    },
    facing: ({ value }) => this.#setChart({ facing: Number(value) }),
    chance: ({ value, dataset }) => {
      const { chances } = this.#chart;
      const row = oneOf(["regular", "irregular"], dataset.class);
      const changed = { ...chances[row], [oneOf(COLUMNS, dataset.column)]: Number(value) };
      this.#setChart({ chances: { ...chances, [row]: changed } });
    },
    newAction: ({ value }) => {
      this.#choices.newAction = value;
    },
    actionName: (field) => this.#setAction(field, { name: field.value.trim() }),
    actionColumn: (field) => this.#setAction(field, { column: oneOf(COLUMNS, field.value) }),
    actionMove: (field) => this.#setAction(field, { move: oneOf(ALLOWANCES, field.value) }),
  };

  protected override tidy(): void {
    super.tidy();
    chartTactics(this.draft);
  }

  protected override shows(_running: RunningGame): boolean {
    const ended = this.starter.underWay?.inPlay === false;
    if (ended) this.close().catch(report);
    return !ended;
  }

  protected gameContext(markOf: MarkOf): OrdersSetupContext {
    const selection = selectedTokens().map(({ uuid }) => uuid);
    if (selection.join() !== this.#selection) this.#choices.picked = new Set(selection);
    this.#selection = selection.join();
    const around = { markOf, underWay: !!this.starter.underWay, units: this.venue.scene?.grid.units };
    return setupContext(this.draft, this.#choices, around);
  }

  protected override async _onRender(): Promise<void> {
    await super._onRender();
    if (optionsOf(this.draft).fights) this.#forecast?.refresh();
    else this.#forecast?.close().catch(report);
  }

  protected override _onClose(): void {
    super._onClose();
    this.#forecast?.close().catch(report);
  }

  get #chart(): Chart {
    return optionsOf(this.draft).chart;
  }

  #setOptions(change: Partial<Options>): void {
    this.edit(() => Object.assign(this.draft.options, change));
  }

  #setChart(change: Partial<Chart>): void {
    this.#setOptions({ chart: { ...this.#chart, ...change } });
  }

  #setAction({ dataset }: Field, change: Partial<Action>): void {
    const actions = this.#chart.actions.map((action) => (action.id === dataset.id ? { ...action, ...change } : action));
    this.#setChart({ actions });
  }

  #addAction(): void {
    const name = this.#choices.newAction.trim();
    if (!name) return;
    const chart = this.#chart;
    const id = name.toLowerCase();
    const named = chart.actions.some((action) => actionName(chart, action.id).toLowerCase() === id);
    if (named || byId(chart.actions, id)) return warn(refuse("DOMINOES.setup.field.sameAction", { name }));
    const actions: Action[] = [...chart.actions, { id, name, column: "tactic", move: "full" }];
    if (!v.is(chartSchema, { ...chart, actions })) {
      return warn(refuse("DOMINOES.setup.field.badAction", { name, most: MOST_ACTIONS }));
    }
    this.#choices.newAction = "";
    this.#setChart({ actions });
  }

  /** The units forget it too, or it would come straight back as a tactic of theirs. */
  #removeAction(removed: string): void {
    const tokens = this.draft.sides.flatMap(tokensOf);
    const knowing = tokens.filter((token) => profileIn(this.draft, token).tactics.includes(removed));
    this.#setProfiles(knowing, (profile) => withTactic(profile, removed, false));
    this.#setChart({ actions: this.#chart.actions.filter(({ id }) => id !== removed) });
  }

  #setPicked(change: (profile: UnitProfile) => Partial<UnitProfile>): void {
    this.#setProfiles(pickedTokens(this.draft, this.#choices), change);
  }

  #setProfiles(tokens: Token[], change: (profile: UnitProfile) => Partial<UnitProfile>): void {
    const edited = tokens.map((token) => {
      const profile = profileIn(this.draft, token);
      return [token.uuid, { ...profile, ...change(profile) }];
    });
    this.edit(() => {
      this.draft.profiles = { ...this.draft.profiles, ...Object.fromEntries(edited) };
    });
  }
}

let latest: OrdersSetupWindow | undefined;

/** Opens the set-up of an encounter, or the armies of its running battle. Edits that await Apply are not lost. */
export function showSetup(combat: Combat.Implementation | null): void {
  if (!latest?.amends(combat)) latest = new OrdersSetupWindow(combat);
  latest.show();
}
