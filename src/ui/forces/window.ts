import { ORDERS, placeForces, rowsOf, SKIRMISH, type Wargame } from "../../foundry/forces/tokens.ts";
import type { Draft } from "../../foundry/muster.ts";
import { notify, report, t, templatePath, warn } from "../../foundry/text.ts";
import { cellOf, readForces, writeForces, type ForceList } from "../../rules/forces/list.ts";
import { isRefusal, refuse, type Refusal } from "../../rules/game.ts";
import { decode, tooLarge } from "../../rules/records/file.ts";
import { selectedTokens } from "../setup/muster-window.ts";
import { DominoesWindow, type Actions, type Field } from "../shared/window.ts";

/** Gives the placed tokens to the set-up that opened the window. */
type Adopt = (tokens: TokenDocument.Implementation[]) => unknown;

function preview<P>({ rows, ignored }: ForceList<P>, { fields }: Wargame<P>): object {
  const used = fields.filter((field) => rows.some(({ profile }) => cellOf(profile[field]) !== ""));
  const totals = new Map<string, number>();
  for (const { side, count } of rows) totals.set(side, (totals.get(side) ?? 0) + count);
  return {
    headings: ["name", "side", "count", ...used].map((field) => t(`DOMINOES.forces.column.${field}`)),
    rows: rows.map(({ name, side, count, profile }) => ({
      name,
      cells: [side, count, ...used.map((field) => cellOf(profile[field]))],
    })),
    totals: [...totals].map(([side, count]) => t("DOMINOES.forces.total", { side, count })),
    count: rows.reduce((sum, { count }) => sum + count, 0),
    ignored: ignored.join(", "),
  };
}

class ForcesWindow<P> extends DominoesWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["dominoes-forces"],
    window: { title: "DOMINOES.forces.title", icon: "fa-solid fa-table", resizable: true },
    position: { width: 780, top: 70 },
  };
  static override PARTS = {
    source: { template: templatePath("forces/source") },
    preview: { template: templatePath("forces/preview") },
  };

  #text = "";
  #list: ForceList<P> | Refusal | null = null;
  #placing = false;

  constructor(
    readonly wargame: Wargame<P>,
    readonly draft: Draft,
    readonly adopt: Adopt,
  ) {
    super();
  }

  protected override readonly actions: Actions = {
    sample: () => this.#load(t(`DOMINOES.forces.sample.${this.wargame.name}`)),
    place: () => this.#place(),
    export: () => {
      const selected = selectedTokens();
      const rows = rowsOf(selected.length ? selected : (game.scenes.current?.tokens.contents ?? []), this.wargame);
      if (!rows.length) return warn(refuse("DOMINOES.forces.noTokens"));
      foundry.utils.saveDataToFile(writeForces(rows, this.wargame), "text/csv", `${this.wargame.name}-forces.csv`);
    },
  };

  protected override shows(): boolean {
    return false;
  }

  protected context(): object {
    const { wargame } = this;
    const list = this.#list;
    const columns = ["count", ...Object.keys(wargame.readers)].join(", ");
    return {
      text: this.#text,
      hint: t(`DOMINOES.forces.hint.${wargame.name}`, { columns }),
      ...(isRefusal(list) ? { error: t(list.refused, list.data) } : list && preview(list, wargame)),
    };
  }

  /** Typing redraws the preview alone, so that the caret stays where it is. */
  protected override watch(): (() => void)[] {
    this.element.addEventListener("input", ({ target }) => {
      const { name, value } = target as Field;
      if (name !== "cells") return;
      this.#read(value);
      this.render({ parts: ["preview"] }).catch(report);
    });
    return [];
  }

  protected override async changed(_name: string, field: Field): Promise<void> {
    const file = "files" in field && field.files?.[0];
    if (file) this.#load(tooLarge(file.size) ?? decode(new Uint8Array(await file.arrayBuffer())));
  }

  #read(text: string): void {
    this.#text = text;
    this.#list = text.trim() ? readForces(text, this.wargame) : null;
  }

  #load(text: string | Refusal): void {
    if (isRefusal(text)) this.#list = text;
    else this.#read(text);
    this.redraw();
  }

  async #place(): Promise<void> {
    const list = this.#list;
    const scene = game.scenes.current;
    if (!scene) return warn(refuse("DOMINOES.forces.noScene"));
    if (!list || isRefusal(list) || this.#placing) return;
    this.#placing = true;
    try {
      const tokens = await placeForces(scene, list.rows, this.wargame, this.draft.sides);
      if (isRefusal(tokens)) return warn(tokens);
      notify(t("DOMINOES.forces.placed", { count: tokens.length, scene: scene.name }));
      await this.adopt(tokens);
      await this.close();
    } finally {
      this.#placing = false;
    }
  }
}

let open: DominoesWindow | undefined;

export function openForces(draft: Draft, adopt: Adopt): void {
  open?.close().catch(report);
  open = draft.game === "orders" ? new ForcesWindow(ORDERS, draft, adopt) : new ForcesWindow(SKIRMISH, draft, adopt);
  open.show();
}
