import { t, templatePath, warn } from "../../../foundry/text.ts";
import { refuse } from "../../../rules/game.ts";
import { DominoesWindow, type Actions, type Field, type Fields } from "../../../ui/shared/window.ts";
import type { FormOption } from "../windows/form.ts";
import { guessPaths, numbersIn } from "./attributes.ts";
import { ATTRIBUTES, saveSheetPaths, sheetPaths, type Attribute, type Paths } from "./paths.ts";
import { attributeOf } from "./read.ts";

type Actor = Actor.Implementation;

const MOST_SAMPLES = 50;

interface PathsContext {
  samples: FormOption<number>[];
  choices: { path: string; value: string }[];
  rows: { id: Attribute; label: string; path?: string; reads: string }[];
  guessed: boolean;
}

/** The GM says once where a game system keeps the numbers that profiles are made from. */
export class PathsWindow extends DominoesWindow {
  static override DEFAULT_OPTIONS = {
    id: "dominoes-sheet-paths",
    window: { title: "DOMINOES.settings.sheetAttributes.name", icon: "fa-solid fa-address-card" },
    position: { width: 520 },
  };
  static override PARTS = { paths: { template: templatePath("skirmish/sheet-paths") } };

  readonly #samples: Actor[];
  readonly #onSaved?: () => unknown;
  readonly #guessed: boolean;
  #sample?: Actor;
  #paths: Paths;

  constructor(actors: Actor[] = game.actors.contents, onSaved?: () => unknown) {
    super();
    const byName = new Map(actors.map((actor) => [actor.name, actor]));
    this.#samples = [...byName.values()].slice(0, MOST_SAMPLES);
    this.#sample = this.#samples.find(({ system }) => numbersIn(system).size) ?? this.#samples[0];
    this.#onSaved = onSaved;
    const saved = sheetPaths();
    this.#paths = saved.hitPoints ? saved : guessPaths([...numbersIn(this.#sample?.system).keys()]);
    this.#guessed = !saved.hitPoints && Object.keys(this.#paths).length > 0;
  }

  protected override readonly actions: Actions = { save: () => this.#save() };

  protected override readonly fields: Fields = {
    ...Object.fromEntries(ATTRIBUTES.map((id) => [id, (field: Field) => this.#point(id, field.value)])),
    sample: ({ value }) => {
      this.#sample = this.#samples[Number(value)];
      this.redraw();
    },
  };

  protected context(): PathsContext {
    return {
      samples: this.#samples.map((actor, id) => ({ id, label: actor.name, chosen: actor === this.#sample })),
      choices: [...numbersIn(this.#sample?.system)].map(([path, value]) => ({ path, value })),
      rows: ATTRIBUTES.map((id) => ({
        id,
        label: t(`DOMINOES.sheets.attribute.${id}`),
        path: this.#paths[id],
        reads: this.#reading(id),
      })),
      guessed: this.#guessed,
    };
  }

  #reading(id: Attribute): string {
    if (!this.#sample || !this.#paths[id]) return "";
    const value = attributeOf(this.#sample, this.#paths, id);
    return value === undefined ? t("DOMINOES.sheets.paths.nothing") : t.number(value);
  }

  #point(id: Attribute, typed: string): void {
    const path = typed.trim().replace(/^(@|system\.)/, "");
    this.#paths = { ...this.#paths, [id]: path || undefined };
    this.redraw();
  }

  async #save(): Promise<void> {
    const paths = this.#paths;
    if (!paths.hitPoints) return warn(refuse("DOMINOES.sheets.paths.needed"));
    const found = this.#samples.some((actor) => attributeOf(actor, paths, "hitPoints") !== undefined);
    if (this.#sample && !found) return warn(refuse("DOMINOES.sheets.paths.notFound", { path: paths.hitPoints }));
    await saveSheetPaths(paths);
    await this.close();
    await this.#onSaved?.();
  }
}

/** Opens the window with these tokens' sheets to try the paths on. */
export function pointAtAttributes(tokens: TokenDocument.Implementation[], onSaved?: () => unknown): void {
  const actors = tokens.flatMap(({ actor }) => actor ?? []);
  new PathsWindow(actors.length ? actors : undefined, onSaved).show();
}
