import * as v from "valibot";
import { selectedTokens } from "../../../foundry/encounter/map.ts";
import { tokensOf, type DraftSide } from "../../../foundry/encounter/setup-draft.ts";
import { tokenByUuid } from "../../../foundry/names.ts";
import { optionsOf, profileIn, skirmishStarter } from "../documents/start.ts";
import { dominoDecks } from "../../../foundry/stack-guard.ts";
import { report, templatePath } from "../../../foundry/text.ts";
import { profileSchema, sparse } from "../../../rules/skirmish/profile.ts";
import { SETUP_TEMPLATES, SetupWindow, type MarkOf } from "../../../ui/setup/setup-window.ts";
import { isChecked, valueOf, type Actions, type Fields } from "../../../ui/shared/window.ts";
import { skirmishAdapter } from "../adapter.ts";
import { dressFigures } from "../dress.ts";
import type { FormOption } from "./form.ts";
import { alliesOf, isOption, optionsContext, presetOptions, type OptionsContext } from "./options-form.ts";
import { profileText } from "./profile-context.ts";
import { ProfileWindow, type ProfileStore } from "./profile-window.ts";

type Token = TokenDocument.Implementation;

const SIDE_TEMPLATE = templatePath("skirmish/setup-side");

interface SkirmishSetupContext {
  sidePartial: string;
  /** In the order of the sides. */
  extras: {
    allies: FormOption[];
    figures: { uuid: string; name: string; profile: string; mark?: string }[];
  }[];
  options: OptionsContext;
  decks: { id: string | null; name: string; chosen: boolean }[];
  moreOptions: boolean;
}

export class SkirmishSetup extends SetupWindow<SkirmishSetupContext> {
  static override DEFAULT_OPTIONS = {
    id: "dominoes-skirmish-setup",
    window: { title: "DOMINOES.skirmish.setup.title", icon: "fa-solid fa-crosshairs", resizable: true },
  };
  static override PARTS = {
    setup: {
      template: templatePath("skirmish/setup"),
      templates: [...SETUP_TEMPLATES, SIDE_TEMPLATE, templatePath("skirmish/options"), templatePath("skirmish/seat")],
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
  };

  constructor(combat: Combat.Implementation | null) {
    super("skirmish", combat, { ...skirmishStarter(skirmishAdapter), started: dressFigures });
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
    profiles: (data) => ProfileWindow.open(this.#tokensFor(data), this.#profiles),
    forecast: async () => {
      const { openForecast } = await import("./forecast-window.ts");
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
      figures: tokensOf(side).map((token) => ({
        uuid: token.uuid,
        name: token.name,
        profile: profileText(profileIn(this.draft, token)),
        mark: markOf(token),
      })),
    }));
    return {
      sidePartial: SIDE_TEMPLATE,
      extras,
      options: optionsContext(optionsOf(this.draft)),
      decks: dominoDecks().map(({ id, name }) => ({ id, name, chosen: id === options.deck })),
      moreOptions: this.#moreOptions,
    };
  }

  protected override async _onRender(): Promise<void> {
    await super._onRender();
    this.#forecast?.refresh();
  }

  protected override _onClose(): void {
    super._onClose();
    this.#forecast?.close().catch(report);
    ProfileWindow.closeFor(this.#profiles);
  }

  get #fielded(): DraftSide[] {
    return this.draft.sides.filter(({ tokens }) => tokens.length);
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
