import * as v from "valibot";
import { selectedTokens } from "../../../foundry/encounter/map.ts";
import { partOf, tokensOf, type DraftSide } from "../../../foundry/encounter/setup-draft.ts";
import { tokenByUuid } from "../../../foundry/names.ts";
import { goneObjectives, missionObstacle, objectivesOf } from "../documents/mission.ts";
import { optionsOf, profileIn, seatOf } from "../documents/start.ts";
import { dominoDecks } from "../../../foundry/stack-guard.ts";
import { report, t, templatePath } from "../../../foundry/text.ts";
import type { Refusal } from "../../../rules/game.ts";
import type { Objective } from "../../../rules/skirmish/objective.ts";
import { profileSchema, sparse } from "../../../rules/skirmish/profile.ts";
import { SETUP_TEMPLATES, SetupWindow, type MarkOf } from "../../../ui/setup/setup-window.ts";
import { isChecked, valueOf, type Actions, type Fields } from "../../../ui/shared/window.ts";
import { beginSettingUp } from "../canvas/setting-up.ts";
import { wargame } from "../wargame.ts";
import { conductContext, levelIn, stanceIn, type ConductContext } from "./conduct-form.ts";
import type { FormOption } from "./form.ts";
import { alliesOf, isOption, optionsContext, presetOptions, type OptionsContext } from "./options-form.ts";
import { partText } from "./parts-form.ts";
import { profileText } from "./profile-context.ts";
import { ProfileWindow, type ProfileStore } from "./profile-window.ts";

type Token = TokenDocument.Implementation;

const SIDE_TEMPLATE = templatePath("skirmish/setup-side");
const PARTIALS = ["options", "limits", "seat", "conduct"].map((name) => templatePath(`skirmish/${name}`));
const AREA_KINDS = ["hold", "exit", "entry", "deploy", "cover", "rough"] as const;

interface SkirmishSetupContext {
  sidePartial: string;
  /** In the order of the sides. */
  extras: {
    allies: FormOption[];
    conduct: ConductContext;
    figures: { uuid: string; name: string; profile: string; part: string; mark?: string }[];
  }[];
  options: OptionsContext;
  decks: { id: string | null; name: string; chosen: boolean }[];
  moreOptions: boolean;
  /** By their areas' ids. */
  objectives: Record<string, Objective & { brief: string }>;
  goneObjectives: boolean;
}

function worthOf({ kind, points, when = "turn" }: Objective): string {
  const how = kind === "exit" ? kind : when;
  return t(`DOMINOES.missionSetup.worth.${how}`, { points: t.plural("DOMINOES.missionSetup.points", points) });
}

export class SkirmishSetup extends SetupWindow<SkirmishSetupContext> {
  static override DEFAULT_OPTIONS = {
    id: "dominoes-skirmish-setup",
    window: { title: "DOMINOES.skirmish.setup.title", icon: "fa-solid fa-crosshairs", resizable: true },
  };
  static override PARTS = {
    setup: {
      template: templatePath("skirmish/setup"),
      templates: [...SETUP_TEMPLATES, SIDE_TEMPLATE, ...PARTIALS],
      scrollable: [".dominoes-scroll", ".dominoes-setup-rules"],
    },
  };

  static #shown?: { window: SkirmishSetup; venue: Combat.Implementation | Scene.Implementation | undefined };

  #moreOptions = false;
  #forecast?: { refresh(): void; close(): Promise<unknown> };

  readonly #profiles: ProfileStore = {
    read: (token) => profileIn(this.draft, token),
    edit: async (tokens, change) => {
      const edited = tokens.map((token) => [token.uuid, sparse(change(profileIn(this.draft, token)))] as const);
      const valid = edited.filter(([, profile]) => v.is(profileSchema, profile));
      this.edit(() => {
        this.draft.profiles = { ...this.draft.profiles, ...Object.fromEntries(valid) };
      });
      return null;
    },
    fight: () => this.draft.sides.flatMap(tokensOf),
    parts: {
      read: (token) => partOf(this.draft, token),
      edit: (tokens, change) => {
        const edited = tokens.map((token) => [token.uuid, { ...partOf(this.draft, token), ...change }] as const);
        this.edit(() => {
          this.draft.figures = { ...this.draft.figures, ...Object.fromEntries(edited) };
        });
      },
    },
  };

  constructor(combat: Combat.Implementation | null) {
    super({ ...wargame, name: "skirmish", page: "sides", areaKinds: AREA_KINDS }, combat);
  }

  /** A set-up that is open, or still opening, for the same encounter or scene keeps its draft and comes to the front. */
  static open(combat: Combat.Implementation | null): void {
    const venue = combat ?? game.scenes.current;
    const { NONE } = foundry.applications.api.ApplicationV2.RENDER_STATES;
    const shown = SkirmishSetup.#shown;
    const reusable = shown && shown.venue === venue && shown.window.state >= NONE;
    const window = reusable ? shown.window : new SkirmishSetup(combat);
    SkirmishSetup.#shown = { window, venue };
    window.show(true);
  }

  protected override readonly actions: Actions = {
    ...this.setupActions,
    preset: ({ preset }) => this.#setOptions(presetOptions(preset)),
    moreOptions: () => {
      this.#moreOptions = !this.#moreOptions;
      this.redraw();
    },
    dropGone: () => goneObjectives(this.draft).forEach(({ id }) => this.areaRemoved(id)),
    profiles: (data) => ProfileWindow.open(this.#tokensFor(data), this.#profiles),
    forecast: async () => {
      const { openForecast } = await import("./forecast.ts");
      this.#forecast = openForecast(() => ({ ...this.draft, sides: this.#fielded }));
    },
  };

  protected override readonly fields: Fields = {
    ...this.setupFields,
    auto: this.onSide((side, field) => {
      side.auto = isChecked(field);
    }),
    team: this.onSide((side, { value }) => {
      side.team = value;
    }),
    level: this.onSide((side, { value }) => {
      side.level = levelIn(value);
    }),
    stance: this.onSide((side, { value }) => {
      side.stance = stanceIn(value);
    }),
    breakAt: ({ value }) => this.#setOptions({ breakAt: Number(value) / 100 }),
    points: ({ dataset, value }) => this.#setObjective(dataset.area, { points: Number(value) }),
    when: ({ dataset, value }) => this.#setObjective(dataset.area, { when: value === "end" ? value : undefined }),
    // From now on the area alone says whose it is.
    areaSide: (field) => {
      this.#setObjective(field.dataset.area, { sides: undefined });
      return this.setupFields.areaSide?.(field);
    },
    // The list holds the sets by size, and then the world's decks by id.
    deck: ({ value }) => this.#setOptions(Number(value) ? { set: Number(value), deck: "" } : { deck: value }),
    option: (field) => {
      const { option } = field.dataset;
      if (isOption(option)) this.#setOptions({ [option]: valueOf(field) });
    },
  };

  protected gameContext(markOf: MarkOf): SkirmishSetupContext {
    const { sides, options } = this.draft;
    const extras = sides.map((side) => ({
      allies: side.tokens.length ? alliesOf(side, this.#fielded) : [],
      conduct: conductContext(seatOf(side)),
      figures: tokensOf(side).map((token) => ({
        uuid: token.uuid,
        name: token.name,
        profile: profileText(profileIn(this.draft, token)),
        part: partText(partOf(this.draft, token)),
        mark: markOf(token),
      })),
    }));
    return {
      sidePartial: SIDE_TEMPLATE,
      extras,
      options: optionsContext(optionsOf(this.draft)),
      decks: dominoDecks().map(({ id, name }) => ({ id, name, chosen: id === options.deck })),
      moreOptions: this.#moreOptions,
      objectives: Object.fromEntries(this.#objectives.map((each) => [each.id, { ...each, brief: worthOf(each) }])),
      goneObjectives: goneObjectives(this.draft).length > 0,
    };
  }

  /** The draft notes each objective that it has seen, so that it can miss one. */
  protected override tidy(): void {
    super.tidy();
    this.draft.options.objectives = this.#objectives;
  }

  protected override obstacle(): Refusal | null {
    return missionObstacle(this.draft);
  }

  protected override areaRemoved(removed: string): void {
    this.#setOptions({ objectives: this.#objectives.filter(({ id }) => id !== removed) });
  }

  protected override async _onRender(): Promise<void> {
    await super._onRender();
    this.#forecast?.refresh();
  }

  protected override watch(): (() => void)[] {
    return [...super.watch(), beginSettingUp()];
  }

  protected override _onClose(): void {
    super._onClose();
    this.#forecast?.close().catch(report);
    ProfileWindow.closeFor(this.#profiles);
  }

  get #fielded(): DraftSide[] {
    return this.draft.sides.filter(({ tokens }) => tokens.length);
  }

  get #objectives(): Objective[] {
    return objectivesOf(this.draft, this.scene);
  }

  #setObjective(id: string | undefined, change: Partial<Objective>): void {
    this.#setOptions({ objectives: this.#objectives.map((each) => (each.id === id ? { ...each, ...change } : each)) });
  }

  #setOptions(change: Record<string, unknown>): void {
    this.edit(() => Object.assign(this.draft.options, change));
  }

  /** A side's tokens, one token, or the selected ones that have a side. */
  #tokensFor({ side, token }: DOMStringMap): Token[] {
    const chosen = this.side(side);
    if (chosen) return tokensOf(chosen);
    if (token) return [tokenByUuid(token) ?? []].flat();
    return selectedTokens().filter(({ uuid }) => this.draft.sides.some(({ tokens }) => tokens.includes(uuid)));
  }
}
