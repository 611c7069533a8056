import type { Data } from "../../common/data.ts";
import { strict } from "../core/strict.ts";
import type { Roll } from "./roll.ts";

export interface DieResult {
  result: number;
  active: boolean;
  discarded?: boolean;
  hidden?: boolean;
}

export interface EvaluateOptions {
  minimize?: boolean;
  maximize?: boolean;
}

export class RollTerm {
  static SERIALIZE_ATTRIBUTES: string[] = [];
  options: Data;
  _evaluated = false;

  constructor({ options = {} }: { options?: Data } = {}) {
    this.options = options;
  }

  /** Terms come back by the name of their class. An unknown name falls back to a plain die. */
  static fromData(data: Data): RollTerm {
    const known = [...Object.values(diceConfig.termTypes), ...Object.values(diceConfig.terms)];
    const Term = (known.find(({ name }) => name === data.class) ?? Die) as new (data: Data) => RollTerm;
    return Object.assign(new Term(data), { _evaluated: data.evaluated ?? true });
  }

  get expression(): string {
    return "";
  }

  get flavor(): string {
    return String(this.options.flavor ?? "");
  }

  get formula(): string {
    return this.expression + (this.flavor && `[${this.flavor}]`);
  }

  get total(): number | string | undefined {
    return undefined;
  }

  get isDeterministic(): boolean {
    return true;
  }

  evaluate(_options: EvaluateOptions = {}): this | Promise<this> {
    if (this._evaluated) {
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    }
    this._evaluated = true;
    return this;
  }

  toJSON(): Data {
    const { name, SERIALIZE_ATTRIBUTES } = this.constructor as typeof RollTerm;
    return {
      class: name,
      options: this.options,
      evaluated: this._evaluated,
      ...Object.fromEntries(SERIALIZE_ATTRIBUTES.map((key) => [key, Reflect.get(this, key)])),
    };
  }
}

export class NumericTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["number"];
  number: number;

  constructor(data: { number: number; options?: Data }) {
    super(data);
    this.number = Number(data.number);
  }

  override get expression(): string {
    return String(this.number);
  }

  override get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["operator"];
  operator: string;
  override _evaluated = true;

  constructor(data: { operator: string; options?: Data }) {
    super(data);
    this.operator = data.operator;
  }

  override get expression(): string {
    return ` ${this.operator} `;
  }

  override get total(): string {
    return this.expression;
  }
}

export class DiceTerm extends RollTerm {
  static DENOMINATION = "";
  static MODIFIERS: Data = {};
  static override SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results"];
  number: number;
  faces: number;
  modifiers: string[];
  results: DieResult[];

  constructor({
    number = 1,
    faces = 6,
    modifiers = [],
    results = [],
    options,
  }: Partial<Pick<DiceTerm, "number" | "faces" | "modifiers" | "results" | "options">> = {}) {
    super({ options });
    this.number = number;
    this.faces = faces;
    this.modifiers = modifiers;
    this.results = results;
    this._evaluated = results.length > 0;
  }

  get denomination(): string {
    return (this.constructor as typeof DiceTerm).DENOMINATION;
  }

  override get expression(): string {
    return `${this.number}d${this.denomination === "d" ? this.faces : this.denomination}${this.modifiers.join("")}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  override get total(): number | undefined {
    return this._evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }

  override get isDeterministic(): boolean {
    return false;
  }

  mapRandomFace(uniform: number): number {
    return Math.ceil((1 - uniform) * this.faces);
  }

  randomFace(): number {
    return this.mapRandomFace(diceConfig.randomUniform());
  }

  #face({ minimize, maximize }: EvaluateOptions): number {
    if (minimize) return 1;
    return maximize ? this.faces : this.randomFace();
  }

  async roll(options: EvaluateOptions = {}): Promise<DieResult> {
    const result = { result: this.#face(options), active: true };
    this.results.push(result);
    return result;
  }

  override async evaluate(options: EvaluateOptions = {}): Promise<this> {
    void super.evaluate();
    if (this.number > 999) throw new Error("You may not evaluate a DiceTerm with more than 999 requested results");
    for (let n = this.results.length; n < this.number; n++) await this.roll(options);
    for (const modifier of this.modifiers) {
      const method = (this.constructor as typeof DiceTerm).MODIFIERS[modifier.replace(/[^a-z].*/, "")];
      const apply: unknown = typeof method === "string" ? Reflect.get(this, method) : method;
      if (typeof apply === "function") await apply.call(this, modifier);
    }
    return this;
  }

  getResultLabel({ result }: DieResult): string {
    return String(result);
  }

  getResultCSS({ discarded }: DieResult): (string | null)[] {
    return [this.constructor.name.toLowerCase(), `d${this.faces}`, discarded ? "discarded" : null];
  }
}

export class Die extends DiceTerm {
  static override DENOMINATION = "d";
  static override MODIFIERS: Data = { k: "keep", kh: "keep", kl: "keep" };

  keep(modifier: string): void {
    const ranked = this.results
      .filter(({ active }) => active)
      .sort((a, b) => (modifier.startsWith("kl") ? a.result - b.result : b.result - a.result));
    for (const result of ranked.slice(Number(modifier.replace(/\D/g, "") || 1))) {
      Object.assign(result, { active: false, discarded: true });
    }
  }
}

/** `CONFIG.Dice` */
export const diceConfig = strict("CONFIG.Dice", {
  terms: { d: Die } as Record<string, typeof DiceTerm>,
  termTypes: { DiceTerm, NumericTerm, OperatorTerm } as Record<string, { name: string }>,
  rolls: [] as (typeof Roll)[],
  /** Data only: the table never asks anyone for a die. */
  fulfillment: { methods: { manual: { label: "Manual Input", interactive: true } }, defaultMethod: "" },
  randomUniform: (): number => Math.random(),
});
