import * as v from "valibot";
import { tokenOf, umpireView, type RunningSkirmish } from "../documents/figures.ts";
import type { RunningGame } from "../../../foundry/running-game.ts";
import { t, templatePath, warn } from "../../../foundry/text.ts";
import type { Refusal } from "../../../rules/game.ts";
import type { CommandOf } from "../../../rules/skirmish/commands.ts";
import { optionsSchema } from "../../../rules/skirmish/options.ts";
import { modifierSchema, stat } from "../../../rules/skirmish/profile.ts";
import { count, RESULTS, seatSchema, STATUSES, type Result } from "../../../rules/skirmish/state.ts";
import type { FigureView } from "../../../rules/skirmish/view.ts";
import { offerLoans } from "../../../ui/setup/offer-loans.ts";
import { DominoesWindow, valueOf, type Actions, type Field } from "../../../ui/shared/window.ts";
import { outOfBounds } from "./bounds.ts";
import { alliesOf, optionsContext, presetOptions } from "./options-form.ts";
import { profileText, ProfileWindow } from "./profile-window.ts";
import { nameOf, rounded } from "../wording.ts";

/** A figure may have been pinned by hand since the reveal, which a new result alone would leave as it is. */
function overruling(figure: string, result: Result): CommandOf<"overrule"> {
  const stands = result === "unhurt" || result === "wounded";
  return { do: "overrule", figure, result, ...(stands && { status: "standing" }) };
}

/** What is wrong with the number typed into a field, in the window's own words. */
function objection(kind: string, id: string, value: unknown): Refusal | null {
  if (kind === "wounded") return outOfBounds(count, value ?? 0, t("DOMINOES.skirmish.umpire.wounds"));
  if (kind === "modifier") return outOfBounds(modifierSchema, value ?? 0, t("DOMINOES.skirmish.umpire.modifier"));
  if (kind === "option") return outOfBounds(optionsSchema, { [id]: value }, t(`DOMINOES.skirmish.option.${id}`));
  return null;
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
      templates: [templatePath("skirmish/options"), templatePath("skirmish/seat")],
      scrollable: [".dominoes-scroll"],
    },
  };

  static #only?: UmpireWindow;
  #moreOptions = false;

  constructor(private running: RunningSkirmish) {
    super();
  }

  static open(running: RunningSkirmish): void {
    const window = (UmpireWindow.#only ??= new UmpireWindow(running));
    window.running = running;
    window.show();
  }

  protected override readonly actions: Actions = {
    preset: ({ preset }) => this.#setOptions(presetOptions(preset)),
    moreOptions: () => {
      this.#moreOptions = !this.#moreOptions;
      this.redraw();
    },
    profiles: ({ figure = "" }) => ProfileWindow.open([tokenOf(this.running, figure) ?? []].flat()),
    end: ({ side }) => {
      const { sides } = this.running.view;
      const team = sides.find(({ id }) => id === side)?.team ?? side;
      const winners = sides.filter((each) => side && (each.team ?? each.id) === team).map(({ id }) => id);
      return this.running.send({ do: "end", winners });
    },
  };

  protected context(): object {
    const { sides, figures, options } = umpireView(this.running);
    return {
      sides: sides.map((side) => ({
        ...side,
        allies: alliesOf(side, sides),
        seats: game.users.map(({ id, name }) => ({ id, name, seated: side.users.includes(id) })),
        figures: figures.filter((figure) => figure.side === side.id).map((figure) => this.#row(figure)),
      })),
      options: optionsContext(options),
      moreOptions: this.#moreOptions,
    };
  }

  protected override shows(running: RunningGame): boolean {
    if (!this.running.open) void this.close();
    return running === this.running && running.open;
  }

  protected override async changed(name: string, field: Field): Promise<void> {
    const [kind = "", id = "", key = ""] = name.split(".");
    const value = valueOf(field);
    const refusal = objection(kind, id, value);
    if (refusal) warn(refusal);
    else if (kind === "deck") await this.#setOptions({ set: Number(value), tiles: undefined });
    else if (kind === "option") await this.#setOptions({ [id]: value });
    else if (kind === "side") await this.#setSide(id, key, field);
    else await this.#setFigure(kind, id, key, value);
    // A refused change leaves its field showing what is not so.
    this.redraw();
  }

  #row(figure: FigureView): object {
    const { view } = this.running;
    const choices = (ids: readonly string[], chosen: string): object[] =>
      ids.map((id) => ({ id, label: t(`DOMINOES.skirmish.result.${id}`), chosen: id === chosen }));
    return {
      ...figure,
      name: nameOf(this.running, figure.id),
      profile: profileText(figure.profile) || t("DOMINOES.skirmish.ready.plain"),
      field: figure.result ? "result" : "status",
      states: figure.result ? choices(RESULTS, figure.result) : choices(STATUSES, figure.status),
      mostWounds: stat(figure, "wounds") - 1,
      sides: view.sides.map(({ id, name }) => ({ id, name, chosen: id === figure.side })),
      aims: view.revealed
        ? []
        : figure.aims.map(({ target, modifier }) => ({
            target: nameOf(this.running, target),
            modifier: rounded(modifier),
          })),
    };
  }

  #setOptions(change: object): Promise<boolean> {
    return this.running.send({ do: "options", options: { ...this.running.view.options, ...change } });
  }

  async #setSide(id: string, key: string, field: Field): Promise<void> {
    const side = v.parse(
      seatSchema,
      this.running.view.sides.find((each) => each.id === id),
    );
    const value = valueOf(field);
    const users = [...side.users.filter((user) => user !== field.value), ...(value ? [field.value] : [])];
    await this.running.send({ do: "side", side: { ...side, [key]: key === "users" ? users : value } });
    if (key === "users") await offerLoans(this.running);
  }

  async #setFigure(kind: string, figure: string, aim: string, value: unknown): Promise<void> {
    const { running } = this;
    if (kind === "cover") await running.send({ do: "cover", figure, cover: value === true });
    else if (kind === "modifier")
      await running.send({ do: "modifier", figure, aim: Number(aim), modifier: Number(value ?? 0) });
    else if (kind === "move") await running.send({ do: "edit", figures: [{ id: figure, side: String(value) }] });
    else if (kind === "result" && v.is(v.picklist(RESULTS), value)) await running.send(overruling(figure, value));
    else await running.send({ do: "overrule", figure, [kind]: value ?? 0 });
    if (kind === "move") await offerLoans(running);
  }
}
