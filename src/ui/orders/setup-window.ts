import * as v from "valibot";
import { tokensOf } from "../../foundry/muster.ts";
import type { Battle } from "../../foundry/orders/battle.ts";
import { draftOfBattle, rememberOptions, setupOf, startBattle, usualOptions } from "../../foundry/orders/setup.ts";
import { actionName } from "../../foundry/orders/words.ts";
import { profileOf, updateTokens } from "../../foundry/orders/world.ts";
import { plays, tableOn } from "../../foundry/tables.ts";
import { templatePath, warn } from "../../foundry/text.ts";
import { isRefusal, refuse, type Refusal } from "../../rules/game.ts";
import { describeIssue } from "../../rules/limits.ts";
import { ALLOWANCES, COLUMNS, STANDARD_CHART, actionsOpenTo, type Chart } from "../../rules/orders/chart.ts";
import { SHELLED_FRIEND } from "../../rules/orders/engagement.ts";
import { orders } from "../../rules/orders/game.ts";
import { UNIT_CLASSES, unitProfileSchema, type UnitProfile } from "../../rules/orders/profile.ts";
import { PIP_SOURCES, draftOf, optionsSchema, type Options } from "../../rules/orders/state.ts";
import { MusterWindow, SIDES_TEMPLATE, selectedTokens } from "../setup/muster-window.ts";
import { valueOf, type Actions, type Field } from "../shared/window.ts";

type Token = TokenDocument.Implementation;

/** What fails its schema is refused with the cause, and the window goes on showing what was there. */
function checked<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown): Output | null {
  const parsed = v.safeParse(schema, input);
  if (!parsed.success) warn(refuse("DOMINOES.referee.invalid", { cause: describeIssue(parsed.issues) }));
  return parsed.success ? parsed.output : null;
}

/** Forms the armies and edits the chart, before a battle or in the middle of one. */
export class OrdersSetup extends MusterWindow {
  static override DEFAULT_OPTIONS = {
    id: "dominoes-orders-setup",
    classes: ["dominoes-orders"],
    window: { title: "DOMINOES.orders.setup.title", icon: "fa-solid fa-flag", resizable: true },
    position: { width: 470, top: 8, left: 96 },
  };

  static override PARTS = {
    body: {
      template: templatePath("orders/setup"),
      templates: [SIDES_TEMPLATE, ...["army", "profile", "chart"].map((name) => templatePath(`orders/${name}`))],
      scrollable: [".dominoes-scroll"],
    },
  };

  readonly #battle?: Battle;
  /** By token uuid, where they differ from what the token carries. */
  #profiles = new Map<string, UnitProfile>();
  /** The uuids of the tokens that the profile fields apply to. They follow the map's selection when that changes. */
  #picked = new Set<string>();
  #selection = "";
  #tab = "armies";

  constructor(combat: Combat.Implementation | null) {
    super("orders", combat);
    const table = tableOn(combat);
    if (plays(table, orders) && table.open) {
      this.#battle = table;
      this.combat = combat;
      ({ draft: this.draft, profiles: this.#profiles } = draftOfBattle(table));
    }
    const usual = usualOptions(combat?.scene ?? game.scenes.current);
    this.draft.options = v.parse(v.fallback(optionsSchema, usual), { ...usual, ...this.draft.options });
  }

  protected override readonly actions: Actions = {
    ...this.musterActions,
    page: ({ page = "" }) => {
      this.#tab = page;
      this.redraw();
    },
    pickSide: ({ side }) => {
      this.#picked = new Set(this.draft.sides.find(({ id }) => id === side)?.tokens);
      this.redraw();
    },
    raise: ({ side }) =>
      this.edit(() => this.draft.sides.sort((one, other) => Number(other.id === side) - Number(one.id === side))),
    addAction: () => {
      const name = this.element.querySelector<Field>("[name=newAction]")?.value.trim() ?? "";
      const action = { id: name.toLowerCase(), name, column: "tactic", move: "full" } as const;
      return name && this.#setOptions(({ chart }) => chart.actions.push(action));
    },
    removeAction: ({ index }) => this.#setOptions(({ chart }) => chart.actions.splice(Number(index), 1)),
    resetChart: () => this.#setOptions((options) => (options.chart = STANDARD_CHART)),
  };

  get #options(): Options {
    return v.parse(optionsSchema, this.draft.options);
  }

  get #pickedTokens(): Token[] {
    return this.draft.sides.flatMap(tokensOf).filter(({ uuid }) => this.#picked.has(uuid));
  }

  readonly #profile = (token: Token): UnitProfile => this.#profiles.get(token.uuid) ?? profileOf(token);

  protected override context(): object {
    const selection = selectedTokens().map(({ uuid }) => uuid);
    if (selection.join() !== this.#selection) this.#picked = new Set(selection);
    this.#selection = selection.join();
    const options = this.#options;
    const { chart } = options;
    return {
      ...super.context(),
      ...options,
      tab: this.#tab,
      running: !!this.#battle,
      sidePartial: templatePath("orders/army"),
      armies: Object.fromEntries(this.draft.sides.map((side) => [side.id, this.#army(tokensOf(side), chart)])),
      profile: this.#sharedProfile(chart),
      chartRows: chart.actions.map((action) => ({ ...action, name: actionName(chart, action.id) })),
      lists: { classes: UNIT_CLASSES, columns: COLUMNS, allowances: ALLOWANCES, sources: PIP_SOURCES },
      nearby: +(SHELLED_FRIEND * options.scale).toFixed(2),
      units: (this.combat?.scene ?? game.scenes.current)?.grid.units,
    };
  }

  /** One row for each token, sorted so that a command and the bases of a unit lie together. */
  #army(tokens: Token[], chart: Chart): object[] {
    return tokens
      .map((token) => {
        const { uuid, name } = token;
        const profile = this.#profile(token);
        const tactics = profile.tactics.map((id) => actionName(chart, id));
        return { ...profile, uuid, name, tactics, picked: this.#picked.has(uuid) };
      })
      .sort((one, other) => one.command.localeCompare(other.command) || one.unit.localeCompare(other.unit));
  }

  /** The fields on which all picked tokens agree. */
  #sharedProfile(chart: Chart): object | undefined {
    const profiles = this.#pickedTokens.map(this.#profile);
    const [first] = profiles;
    if (!first) return undefined;
    const shared = Object.entries(first).filter(([key, value]) =>
      profiles.every((profile) => foundry.utils.getProperty(profile, key) === value),
    );
    const known = [...chart.actions.map(({ id }) => id), ...profiles.flatMap(({ tactics }) => tactics)];
    const tactics = actionsOpenTo(chart, known)
      .filter(({ column }) => column === "tactic")
      .map(({ id }) => ({ id, name: actionName(chart, id), has: profiles.every((each) => each.tactics.includes(id)) }));
    return { ...Object.fromEntries(shared), count: profiles.length, tactics };
  }

  protected override changed(name: string, field: Field): unknown {
    const [kind, key = ""] = name.split(".");
    const value = valueOf(field);
    if (kind === "pick") {
      this.#picked[value ? "add" : "delete"](field.value);
      return this.redraw();
    }
    if (kind === "profile") return this.#setProfiles(key, value, field.value);
    if (kind !== "options") return super.changed(name, field);
    return this.#setOptions((options) => foundry.utils.setProperty({ options }, name, value));
  }

  async #setOptions(change: (options: Options) => unknown): Promise<unknown> {
    const options = draftOf(this.#options);
    change(options);
    return this.edit(() => (this.draft.options = checked(optionsSchema, options) ?? this.draft.options));
  }

  async #setProfiles(key: string, value: unknown, tactic: string): Promise<void> {
    const tokens = this.#pickedTokens;
    this.redraw();
    for (const token of tokens) {
      const profile = this.#profile(token);
      const tactics = [...profile.tactics.filter((id) => id !== tactic), ...(value ? [tactic] : [])];
      const changed = checked(unitProfileSchema, { ...profile, [key]: key === "tactics" ? tactics : value });
      if (!changed) return;
      this.#profiles.set(token.uuid, changed);
    }
    await updateTokens(tokens, (token) => ({ "flags.dominoes.unit": this.#profile(token) }));
  }

  protected async start(combat: Combat.Implementation): Promise<object | Refusal> {
    const setup = { ...setupOf(combat, this.draft, this.#profiles), options: this.#options };
    const result = this.#battle?.open
      ? ((await this.#battle.desk.send({ do: "muster", setup })) ?? setup)
      : await startBattle(combat, setup);
    if (!isRefusal(result)) await rememberOptions(combat.scene, setup.options);
    return result;
  }
}
