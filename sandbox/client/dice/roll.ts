import { type Data, getProperty } from "../../common/data.ts";
import { Markup, markup } from "../../common/html.ts";
import { ChatMessage, chosenMode, modeIn, withMode } from "../documents/chat-message.ts";
import { diceConfig, DiceTerm, type EvaluateOptions, NumericTerm, OperatorTerm, RollTerm } from "./terms.ts";

export class ParentheticalTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["term", "roll"];
  term: string;
  roll: Roll;

  constructor(data: { term: string; roll?: Data; options?: Data }) {
    super(data);
    this.term = data.term;
    this.roll = data.roll ? Roll.fromData(data.roll) : new Roll(data.term);
  }

  override get expression(): string {
    return `(${this.term})`;
  }

  override get total(): number | undefined {
    return this.roll.total;
  }

  override get isDeterministic(): boolean {
    return this.roll.isDeterministic;
  }

  override async evaluate(options?: EvaluateOptions): Promise<this> {
    await this.roll.evaluate(options);
    return super.evaluate();
  }
}

function closing(text: string): number {
  let depth = 0;
  return [...text].findIndex((sign) => {
    if (sign === "(") depth++;
    if (sign === ")") depth--;
    return depth === 0;
  });
}

function firstTerm(text: string): [RollTerm, number] {
  const dice = /^(\d*)d(\d+|[a-z])([a-z][a-z0-9]*)?/i.exec(text);
  const number = /^\d+(\.\d+)?/.exec(text);
  if (dice) {
    const [whole, count, kind = "", modifiers = ""] = dice;
    const faces = /\d/.test(kind) ? Number(kind) : undefined;
    const Term = diceConfig.terms[faces === undefined ? kind.toLowerCase() : "d"];
    if (!Term) throw new Error(`Unregistered dice denomination "${kind}"`);
    return [
      new Term({ number: Number(count || 1), faces, modifiers: modifiers.match(/[a-z]+\d*/gi) ?? [] }),
      whole.length,
    ];
  }
  if (number) return [new NumericTerm({ number: Number(number[0]) }), number[0].length];
  if (/^[-+*/]/.test(text)) return [new OperatorTerm({ operator: text.charAt(0) }), 1];
  const end = closing(text);
  if (end < 1) throw new Error(`Unresolved StringTerm ${text} requested for evaluation`);
  return [new ParentheticalTerm({ term: text.slice(1, end) }), end + 1];
}

function parse(formula: string): RollTerm[] {
  const terms: RollTerm[] = [];
  for (let rest = formula.trim(); rest;) {
    const [term, length] = firstTerm(rest);
    const flavor = /^\[([^\]]*)\]/.exec(rest.slice(length));
    if (flavor) term.options.flavor = flavor[1];
    terms.push(term);
    rest = rest.slice(length + (flavor?.[0].length ?? 0)).trim();
  }
  return terms;
}

function totalOf(terms: RollTerm[]): number {
  const queue = [...terms];
  const takes = (signs: string): string | false =>
    queue[0] instanceof OperatorTerm && signs.includes(queue[0].operator) && (queue.shift() as OperatorTerm).operator;
  const factor = (): number => {
    const sign = takes("+-");
    if (!sign) return Number(queue.shift()?.total);
    return sign === "-" ? -factor() : factor();
  };
  const product = (): number => {
    let value = factor();
    for (let sign; (sign = takes("*/"));) value = sign === "*" ? value * factor() : value / factor();
    return value;
  };
  let total = terms.length > 0 ? product() : 0;
  for (let sign; (sign = takes("+-"));) total += sign === "+" ? product() : -product();
  if (queue.length > 0 || !Number.isFinite(total)) {
    throw new Error("The roll's formula did not produce a numeric result");
  }
  return total;
}

export class Roll {
  terms: RollTerm[];
  _total: number | undefined;
  _evaluated = false;

  constructor(
    formula = "",
    readonly data: Data = {},
    readonly options: Data = {},
  ) {
    this.terms = parse(Roll.replaceFormulaData(formula, data, { missing: "0" }));
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new (diceConfig.rolls[0] ?? Roll)(formula, data, options);
  }

  static replaceFormulaData(formula: string, data: Data, { missing }: { missing?: string } = {}): string {
    return formula.replace(/@([\w.-]+)/g, (whole, path: string) => String(getProperty(data, path) ?? missing ?? whole));
  }

  static validate(formula: string): boolean {
    try {
      new Roll(formula).evaluateSync({ maximize: true });
      return true;
    } catch {
      return false;
    }
  }

  static fromData(data: Data): Roll {
    const Class = diceConfig.rolls.find(({ name }) => name === data.class);
    if (!Class) throw new Error(`Unable to recreate ${String(data.class)} instance from provided data`);
    return Object.assign(new Class("", {}, data.options as Data), {
      terms: (data.terms as Data[]).map((term) => RollTerm.fromData(term)),
      _total: data.total,
      _evaluated: data.evaluated,
    });
  }

  /** The roll is evaluated if all of its terms are. */
  static fromTerms(terms: RollTerm[], options: Data = {}): Roll {
    const values = terms.filter((term) => !(term instanceof OperatorTerm));
    const evaluated = values.filter((term) => term._evaluated).length;
    if (evaluated > 0 && evaluated < values.length) {
      throw new Error("Roll.fromTerms needs terms that are all evaluated, or none that is");
    }
    const roll = Object.assign(new this("", {}, options), { terms });
    return evaluated > 0 ? roll.#finish() : roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json) as Data);
  }

  get formula(): string {
    return this.terms
      .map((term) => term.formula)
      .join("")
      .trim();
  }

  resetFormula(): string {
    return this.formula;
  }

  get result(): string {
    return this.terms.map((term) => term.total).join("");
  }

  get total(): number | undefined {
    return this._total;
  }

  get dice(): DiceTerm[] {
    return this.terms.flatMap((term) => {
      if (term instanceof ParentheticalTerm) return term.roll.dice;
      return term instanceof DiceTerm ? [term] : [];
    });
  }

  get isDeterministic(): boolean {
    return this.terms.every((term) => term.isDeterministic);
  }

  #finish(): this {
    this._total = totalOf(this.terms);
    this._evaluated = true;
    return this;
  }

  async evaluate(options: EvaluateOptions = {}): Promise<this> {
    if (this._evaluated) throw new Error("The Roll has already been evaluated and is now immutable");
    for (const term of this.terms) if (!term._evaluated) await term.evaluate(options);
    return this.#finish();
  }

  evaluateSync(options: EvaluateOptions & { strict?: boolean } = {}): this {
    const { minimize, maximize, strict = true } = options;
    for (const term of this.terms) {
      if (term instanceof ParentheticalTerm) term.roll.evaluateSync(options);
      else if (term instanceof DiceTerm && !term._evaluated) {
        if (!minimize && !maximize && strict) {
          throw new Error("This Roll contains terms that cannot be synchronously evaluated");
        }
        term.results = Array.from({ length: minimize || maximize ? Math.min(term.number, 999) : 0 }, () => ({
          result: minimize ? 1 : term.faces,
          active: true,
        }));
      }
      term._evaluated = true;
    }
    return this.#finish();
  }

  async render({ isPrivate = false } = {}): Promise<string> {
    const dice = this.dice.flatMap((die) =>
      die.results.map(
        (result) =>
          markup`<li class="roll ${die.getResultCSS(result).filter(Boolean).join(" ")}">${new Markup(die.getResultLabel(result))}</li>`,
      ),
    );
    return markup`<div class="dice-roll"><div class="dice-result"><div class="dice-formula">${isPrivate ? "???" : this.formula}</div>
      ${!isPrivate && markup`<div class="dice-tooltip"><ol class="dice-rolls">${dice}</ol></div>`}
      <h4 class="dice-total">${isPrivate ? "?" : this.total}</h4></div></div>`.text;
  }

  async toMessage(data: Data = {}, { create = true, ...options }: Data = {}): Promise<unknown> {
    if (!this._evaluated) await this.evaluate();
    const message = withMode({ content: String(this.total), ...data, rolls: [this] }, modeIn(options) ?? chosenMode());
    return create ? ChatMessage.create(message) : message;
  }

  toJSON(): Data {
    return {
      class: this.constructor.name,
      options: this.options,
      formula: this.formula,
      terms: this.terms.map((term) => term.toJSON()),
      total: this.total,
      evaluated: this._evaluated,
    };
  }
}

diceConfig.rolls.push(Roll);
diceConfig.termTypes.ParentheticalTerm = ParentheticalTerm;
