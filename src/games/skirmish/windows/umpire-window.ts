import * as v from "valibot";
import { selectedTokens } from "../../../foundry/encounter/map.ts";
import type { RunningGame } from "../../../foundry/running-game.ts";
import { t, templatePath, warn } from "../../../foundry/text.ts";
import type { CommandOf } from "../../../rules/skirmish/commands.ts";
import { optionsSchema, type Options } from "../../../rules/skirmish/options.ts";
import { modifierSchema } from "../../../rules/fight/numbers.ts";
import {
  count,
  RESULTS,
  openSeatSchema,
  STATUSES,
  teamOf,
  type Result,
  type Seat,
} from "../../../rules/skirmish/state.ts";
import { SET_SIZES } from "../../../rules/tiles/tile.ts";
import { showOf } from "../../../ui/fight/reveal/show.ts";
import { fieldFault } from "../../../ui/setup/fields.ts";
import { offerLoans } from "../../../ui/setup/offer-loans.ts";
import {
  DominoesWindow,
  isChecked,
  valueOf,
  type Actions,
  type Field,
  type Fields,
} from "../../../ui/shared/window.ts";
import { sideIn, tokenOf, type RunningSkirmish } from "../documents/figures.ts";
import { outOfBounds } from "./bounds.ts";
import { levelIn, stanceIn } from "./conduct-form.ts";
import { isOption, presetOptions } from "./options-form.ts";
import { ProfileWindow } from "./profile-window.ts";
import { umpireContext, type UmpireContext } from "./umpire-context.ts";

/** A figure may have been pinned by hand since the reveal, which a new result alone would leave as it is. */
function overruling(figure: string, result: Result): CommandOf<"overrule"> {
  const stands = result === "unhurt" || result === "wounded";
  return { do: "overrule", figure, result, ...(stands && { status: "standing" }) };
}

/** A handler for the fields that have a `data-figure`. */
function onFigure(change: (figure: string, field: Field) => unknown): Fields[string] {
  return (field) => field.dataset.figure && change(field.dataset.figure, field);
}

/** Where the GM overrules results and states, and changes sides and rules, in mid-game. */
export class UmpireWindow extends DominoesWindow {
  static override DEFAULT_OPTIONS = {
    id: "dominoes-umpire",
    classes: ["dominoes-setup"],
    window: { title: "DOMINOES.skirmish.umpire.title", icon: "fa-solid fa-gavel", resizable: true },
    position: { width: 600, top: 50 },
  };
  static override PARTS = {
    umpire: {
      template: templatePath("skirmish/umpire"),
      templates: ["options", "limits", "seat", "conduct"].map((name) => templatePath(`skirmish/${name}`)),
      scrollable: [".dominoes-scroll"],
    },
  };

  static #only?: UmpireWindow;
  #moreOptions = false;

  constructor(private running: RunningSkirmish) {
    super();
  }

  static open(running: RunningSkirmish): void {
    UmpireWindow.#only ??= new UmpireWindow(running);
    const window = UmpireWindow.#only;
    window.running = running;
    showOf(running)?.end();
    window.show();
  }

  protected override readonly actions: Actions = {
    preset: ({ preset }) => this.#setOptions(presetOptions(preset)),
    moreOptions: () => {
      this.#moreOptions = !this.#moreOptions;
      this.redraw();
    },
    profiles: ({ figure }) => {
      const token = figure && tokenOf(this.running, figure);
      ProfileWindow.open(token ? [token] : []);
    },
    selected: () => ProfileWindow.open(selectedTokens()),
    end: ({ side }) => this.#end(side),
  };

  protected override readonly fields: Fields = {
    color: (field) => this.#setSide(field, () => ({ color: field.value })),
    name: (field) => this.#setSide(field, () => ({ name: field.value })),
    auto: (field) => this.#setSide(field, () => ({ auto: isChecked(field) })),
    team: (field) => this.#setSide(field, () => ({ team: field.value })),
    level: (field) => this.#setSide(field, () => ({ level: levelIn(field.value) })),
    stance: (field) => this.#setSide(field, () => ({ stance: stanceIn(field.value) })),
    figureStance: onFigure((id, { value }) =>
      this.running.send({ do: "edit", figures: [{ id, stance: stanceIn(value) ?? null }] }),
    ),
    breakAt: (field) => {
      const fault = fieldFault(field);
      return fault ? warn(fault) : this.#setOptions({ breakAt: Number(field.value) / 100 });
    },
    seat: (field) => this.#seat(field),
    deck: ({ value }) => {
      const set = SET_SIZES.find((size) => size === Number(value));
      return set && this.#setOptions({ set, tiles: undefined });
    },
    option: (field) => this.#setOption(field),
    result: onFigure((figure, { value }) => {
      const result = RESULTS.find((each) => each === value);
      return result && this.running.send(overruling(figure, result));
    }),
    status: onFigure((figure, { value }) => {
      const status = STATUSES.find((each) => each === value);
      return status && this.running.send({ do: "overrule", figure, status });
    }),
    side: onFigure((figure, { value }) => this.#moveTo(figure, value)),
    cover: onFigure((figure, field) => this.running.send({ do: "cover", figure, cover: isChecked(field) })),
    wounded: onFigure((figure, { value }) => {
      const wounded = Number(value);
      const refusal = outOfBounds(count, wounded, t("DOMINOES.skirmish.umpire.wounds"));
      return refusal ? warn(refusal) : this.running.send({ do: "overrule", figure, wounded });
    }),
    modifier: onFigure((figure, { value, dataset }) => {
      const modifier = Number(value);
      const refusal = outOfBounds(modifierSchema, modifier, t("DOMINOES.skirmish.umpire.modifier"));
      return refusal
        ? warn(refusal)
        : this.running.send({ do: "modifier", figure, aim: Number(dataset.aim), modifier });
    }),
  };

  protected context(): UmpireContext {
    return umpireContext(this.running, this.#moreOptions);
  }

  protected override shows(running: RunningGame): boolean {
    if (!this.running.open) void this.close();
    // It lists the results, so it waits for the show.
    return running === this.running && running.open && !showOf(running);
  }

  protected override async fieldChanged(field: Field): Promise<void> {
    await super.fieldChanged(field);
    // A refused change leaves its field showing what is not so.
    this.redraw();
  }

  /** A side wins with its allies. With no side, the game is drawn. */
  #end(id: string | undefined): Promise<boolean> {
    const { view } = this.running;
    const side = sideIn(view, id);
    const winners = side ? view.sides.filter((each) => teamOf(each) === teamOf(side)) : [];
    return this.running.send({ do: "end", winners: winners.map((each) => each.id) });
  }

  #setOptions(change: Partial<Options>): Promise<boolean> {
    return this.running.send({ do: "options", options: { ...this.running.view.options, ...change } });
  }

  async #setOption(field: Field): Promise<void> {
    const { option } = field.dataset;
    if (!isOption(option)) return;
    const change = { [option]: valueOf(field) };
    const refusal = outOfBounds(optionsSchema, change, t(`DOMINOES.skirmish.option.${option}`));
    if (refusal) warn(refusal);
    else await this.#setOptions(change);
  }

  /** Changes the side in the field's `data-side`. */
  async #setSide(field: Field, change: (seat: Seat) => Partial<Seat>): Promise<void> {
    const side = sideIn(this.running.view, field.dataset.side);
    if (!side) return;
    const seat = v.parse(openSeatSchema, side);
    await this.running.send({ do: "side", side: { ...seat, ...change(seat) } });
  }

  async #seat(field: Field): Promise<void> {
    await this.#setSide(field, ({ users }) => {
      const others = users.filter((user) => user !== field.value);
      return { users: isChecked(field) ? [...others, field.value] : others };
    });
    await offerLoans(this.running);
  }

  async #moveTo(figure: string, side: string): Promise<void> {
    await this.running.send({ do: "edit", figures: [{ id: figure, side }] });
    await offerLoans(this.running);
  }
}
