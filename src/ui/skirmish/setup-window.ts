import * as v from "valibot";
import { tokensOf } from "../../foundry/muster.ts";
import { tokenByUuid } from "../../foundry/names.ts";
import { profileOf } from "../../foundry/skirmish/profiles.ts";
import { optionsOf, setupOf, startSkirmish } from "../../foundry/skirmish/start.ts";
import { dominoDecks } from "../../foundry/stack-guard.ts";
import { templatePath, warn } from "../../foundry/text.ts";
import { refuse, type Refusal } from "../../rules/game.ts";
import { describeIssue } from "../../rules/limits.ts";
import { optionsSchema } from "../../rules/skirmish/options.ts";
import { MusterWindow, selectedTokens, SIDES_TEMPLATE } from "../setup/muster-window.ts";
import { valueOf, type Actions, type Field } from "../shared/window.ts";
import { skirmishMode } from "./mode.ts";
import { alliesOf, optionsContext, presetOptions } from "./options-form.ts";
import { profileText, ProfileWindow } from "./profile-window.ts";

const SIDE_TEMPLATE = templatePath("skirmish/setup-side");

export class SkirmishSetup extends MusterWindow {
  static override DEFAULT_OPTIONS = {
    id: "dominoes-skirmish-setup",
    classes: ["dominoes-setup"],
    window: { title: "DOMINOES.skirmish.setup.title", icon: "fa-solid fa-crosshairs", resizable: true },
    position: { width: 480, top: 50, left: 110 },
  };
  static override PARTS = {
    setup: {
      template: templatePath("skirmish/setup"),
      templates: [SIDES_TEMPLATE, SIDE_TEMPLATE, templatePath("skirmish/options"), templatePath("skirmish/seat")],
      scrollable: [".dominoes-scroll"],
    },
  };

  #moreOptions = false;

  constructor(combat: Combat.Implementation | null) {
    super("skirmish", combat);
  }

  protected override readonly actions: Actions = {
    ...this.musterActions,
    preset: ({ preset }) => this.edit(() => Object.assign(this.draft.options, presetOptions(preset))),
    moreOptions: () => {
      this.#moreOptions = !this.#moreOptions;
      this.redraw();
    },
    profiles: ({ side, token }) => {
      const chosen = this.draft.sides.find(({ id }) => id === side);
      ProfileWindow.open(chosen ? tokensOf(chosen) : token ? [tokenByUuid(token) ?? []].flat() : selectedTokens());
    },
    forecast: async () => (await import("../forecast/window.ts")).openForecast(setupOf(this.draft, this.combat)),
  };

  protected override context(): object {
    const { sides, options } = this.draft;
    const extras = sides.map((side) => ({
      allies: alliesOf(side, sides),
      figures: tokensOf(side).map((token) => ({
        uuid: token.uuid,
        name: token.name,
        profile: profileText(profileOf(token)),
      })),
    }));
    return {
      ...super.context(),
      sidePartial: SIDE_TEMPLATE,
      extras,
      options: optionsContext(optionsOf(this.draft)),
      decks: dominoDecks().map(({ id, name }) => ({ id, name, chosen: id === options.deck })),
      moreOptions: this.#moreOptions,
    };
  }

  protected override changed(name: string, field: Field): unknown {
    if (name === "deck") {
      const set = Number(field.value);
      return this.edit(() => Object.assign(this.draft.options, set ? { set, deck: "" } : { deck: field.value }));
    }
    const [kind, key = ""] = name.split(".");
    const { issues } = v.safeParse(optionsSchema, kind === "option" ? { [key]: valueOf(field) } : {});
    if (!issues) return super.changed(name, field);
    this.redraw();
    return warn(refuse("DOMINOES.referee.invalid", { cause: describeIssue(issues) }));
  }

  protected start(combat: Combat.Implementation): Promise<object | Refusal> {
    return startSkirmish(skirmishMode, combat, this.draft);
  }
}
