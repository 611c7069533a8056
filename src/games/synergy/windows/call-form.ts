import * as v from "valibot";
import { report, t, templatePath, warn } from "../../../foundry/text.ts";
import { isRefusal, refuse } from "../../../rules/game.ts";
import { MOST_TARGET, questionSchema, type Question } from "../../../rules/synergy/call.ts";
import { DominoesWindow, isChecked, type Actions, type Field, type Fields } from "../../../ui/shared/window.ts";
import { callTitle } from "../call-card.ts";
import { calledBonus } from "../documents/call-bonus.ts";
import { callForRoll, withSheetTest } from "../documents/calls.ts";
import { playersPresent, runningEvening } from "../documents/evening.ts";
import { previewModifier, recall } from "../documents/modifiers.ts";
import { sheetTests } from "../documents/sheet-tests.ts";
import { nameOnScreen, speakerFor } from "../documents/speakers.ts";

interface PlayerRow {
  user: string;
  name: string;
  here: boolean;
  chosen: boolean;
  /** What they would add, or why they would have to type it. */
  adds: string;
}

interface FormContext extends Question {
  suggestions: string[];
  players: PlayerRow[];
  /** The open call that this one would end. */
  replaces?: string;
  most: number;
}

function addsOf(question: Question, user: string): string {
  if (!question.label.trim()) return "";
  const { formula } = calledBonus(question, user);
  const modifier = previewModifier(formula, speakerFor(user));
  if (!formula || isRefusal(modifier)) return t("DOMINOES.call.form.types");
  return modifier === null ? formula : t.signed(modifier);
}

function players(): User.Stored[] {
  return game.users.filter((user) => !user.isGM);
}

/** The GM's "Everyone, Stealth, 15". */
class CallForm extends DominoesWindow {
  static override DEFAULT_OPTIONS = {
    id: "dominoes-call-form",
    classes: ["dominoes-group-roll"],
    window: { title: "DOMINOES.call.form.title", icon: "fa-solid fa-bullhorn" },
    position: { width: 400 },
  };

  static override PARTS = {
    question: { template: templatePath("synergy/call-question") },
    party: { template: templatePath("synergy/call-form"), scrollable: [".dominoes-called"] },
  };

  readonly #question: Question = { label: "", target: null, formula: "" };
  readonly #chosen = new Set(playersPresent());

  protected override readonly actions: Actions = { call: () => this.#call() };

  protected override readonly fields: Fields = {
    label: ({ value }) => {
      this.#question.label = value;
    },
    target: ({ value }) => {
      this.#question.target = value === "" ? null : Number(value);
    },
    formula: ({ value }) => {
      this.#question.formula = value.trim();
    },
    player: (field) => (isChecked(field) ? this.#chosen.add(field.value) : this.#chosen.delete(field.value)),
  };

  protected override context(): FormContext {
    const question = withSheetTest(this.#question);
    const call = runningEvening()?.view.call;
    const named = players().flatMap(({ id }) => recall(id).named);
    return {
      ...this.#question,
      suggestions: [...new Set([...sheetTests(), ...named].map(({ label }) => label))],
      players: players().map(({ id: user, active: here }) => {
        const name = nameOnScreen(speakerFor(user), user);
        return { user, name, here, chosen: this.#chosen.has(user), adds: addsOf(question, user) };
      }),
      replaces: call?.status === "open" ? callTitle(call) : undefined,
      most: MOST_TARGET,
    };
  }

  /** Drawing the question again would shut its list of suggestions. */
  protected override changedParts(): string[] {
    return ["party"];
  }

  protected override watch(): (() => void)[] {
    this.element.addEventListener("input", ({ target }) => {
      this.fieldChanged(target as Field);
      this.redraw();
    });
    this.element.addEventListener("keydown", ({ key, target, isComposing }) => {
      if (key === "Enter" && !isComposing && (target as Element).matches("input")) this.#call().catch(report);
    });
    return [];
  }

  async #call(): Promise<void> {
    const evening = runningEvening();
    const { element } = this;
    if (!evening) return warn(refuse("DOMINOES.synergy.refusal.notRunning"));
    if (!this.#question.label.trim()) return warn(refuse("DOMINOES.call.refusal.noLabel"));
    if (!v.is(questionSchema, this.#question)) {
      return warn(refuse("DOMINOES.call.refusal.target", { most: MOST_TARGET }));
    }
    if (element.ariaBusy) return;
    element.ariaBusy = "true";
    const users = players().flatMap(({ id }) => (this.#chosen.has(id) ? id : []));
    const made = await callForRoll(evening, this.#question, users);
    element.ariaBusy = null;
    if (made) await this.close();
  }
}

export function showCallForm(): void {
  new CallForm().show(true);
}
