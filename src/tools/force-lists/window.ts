import { missingNotice, PictureSearch, thumbnailOf, type Thumbnail } from "./pictures.ts";
import { liveriesOf, placeForces, rowsOf } from "./tokens.ts";
import type { Dock, ForceListKind, SetupHost } from "../../ui/setup/force-lists.ts";
import { selectedTokens } from "../../foundry/encounter/map.ts";
import { notify, report, t, templatePath, warn } from "../../foundry/text.ts";
import { chooseColumn, type Choices } from "../../rules/forces/layout.ts";
import type { Source } from "../../rules/forces/list.ts";
import { writeForces } from "../../rules/forces/write.ts";
import { isRefusal, refuse } from "../../rules/game.ts";
import { DominoesWindow, type Actions, type Field, type Fields } from "../../ui/shared/window.ts";
import { columnLabel, forcesContext, type ForcesContext } from "./context.ts";
import { OpenLists } from "./open-lists.ts";

interface WindowContext<P> extends ForcesContext<P> {
  /** In the order of the rows. */
  thumbnails: Thumbnail[];
  text: string;
  hint: string;
  distances: string;
}

class ForcesWindow<P> extends DominoesWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["dominoes-forces"],
    window: { title: "DOMINOES.forces.title", icon: "fa-solid fa-table", resizable: true },
  };
  static override PARTS = {
    source: { template: templatePath("force-lists/source") },
    lists: { template: templatePath("force-lists/lists"), scrollable: ["", ".dominoes-columns"] },
    preview: { template: templatePath("force-lists/preview"), scrollable: [".dominoes-rows"] },
  };

  readonly #opened: OpenLists<P>;
  #shown?: Source;
  #placing = false;
  readonly #pictures = new PictureSearch();

  constructor(
    readonly kind: ForceListKind<P>,
    readonly host: SetupHost,
    position: Dock,
  ) {
    super({ position });
    this.#opened = new OpenLists(kind);
  }

  protected override readonly actions: Actions = {
    sample: () => {
      this.#opened.paste(this.#sample);
      this.redraw();
    },
    unfold: ({ list }) => {
      this.#opened.toggle(this.#opened.sources[Number(list)]);
      this.redraw();
    },
    remove: ({ list }) => {
      this.#opened.remove(this.#opened.sources[Number(list)]);
      this.redraw();
    },
    column: ({ list, place, value = "" }) =>
      this.#choose(list, (choices) => chooseColumn(choices, Number(place), value)),
    separator: ({ list, value }) =>
      this.#choose(list, (choices) => ({ ...choices, separator: value === "thousands" ? value : "decimals" })),
    skip: ({ list, value }) =>
      this.#choose(list, (choices) => ({ ...choices, skipped: [...(choices.skipped ?? []), Number(value)] })),
    place: () => this.#place(),
    export: () => this.#export(),
  };

  protected override readonly fields: Fields = {
    files: (field) => "files" in field && this.#open([...(field.files ?? [])]),
    column: ({ value, dataset }) =>
      this.#choose(dataset.list, (choices) => chooseColumn(choices, Number(dataset.place), value)),
    top: ({ value, dataset }) => this.#choose(dataset.list, (choices) => ({ ...choices, top: Number(value) })),
  };

  get #sample(): string {
    return t(`DOMINOES.forces.sample.${this.kind.name}`);
  }

  protected override shows(): boolean {
    return false;
  }

  protected context(): WindowContext<P> {
    const { kind } = this;
    const { sources, unfolded, unopened, unread, text } = this.#opened;
    const context = forcesContext(sources, unfolded, kind);
    const columns = t.list(["side", "count", ...Object.keys(kind.columns)].map(columnLabel));
    const grid = game.scenes.current?.grid;
    const measured =
      !kind.units && ["move", "range", "area"].some((key) => context.headings.includes(columnLabel(key)));
    const rows = context.rows.map(({ force }) => force);
    const liveries = liveriesOf(game.scenes.current, rows, this.host.draft);
    return {
      ...context,
      thumbnails: rows.map((row) => thumbnailOf(row, kind, liveries.get(row.side.toLowerCase()), this.#pictures.found)),
      notices: [...context.notices, ...missingNotice(rows, this.#pictures.missing)],
      problems: [...[...unopened, ...unread].map((problem) => ({ text: problem })), ...context.problems],
      count: unread.length ? 0 : context.count,
      text,
      hint: t(`DOMINOES.forces.hint.${kind.name}`, { columns }),
      distances:
        grid && measured ? t("DOMINOES.forces.distances", { square: `${grid.distance} ${grid.units}`.trim() }) : "",
    };
  }

  /** Typing redraws only what lies below the field, so that the caret and the field's own undo are kept. */
  protected override watch(): (() => void)[] {
    this.element.addEventListener("input", ({ target }) => {
      const { name, value, dataset } = target as Field;
      const source = this.#opened.sources[Number(dataset.list)];
      if (name === "cells") {
        this.#opened.paste(value);
        this.render({ parts: ["lists", "preview"] }).catch(report);
      } else if (dataset.field === "side" && source) {
        source.choices.side = value;
        this.render({ parts: ["preview"] }).catch(report);
      }
    });
    return [];
  }

  /** Among many lists, the columns that were asked for may be out of view. */
  protected override async _onRender(): Promise<void> {
    await super._onRender();
    const unfolded = this.#opened.sources.find((source) => this.#opened.unfolded.has(source));
    if (unfolded !== this.#shown) this.element.querySelector(".dominoes-columns")?.scrollIntoView({ block: "nearest" });
    this.#shown = unfolded;
    this.#showPictures().catch(report);
  }

  protected override _onClose(): void {
    super._onClose();
    this.host.listClosed();
  }

  async #showPictures(): Promise<void> {
    const news = await this.#pictures.lookFor(this.#opened.lists.flatMap((list) => (isRefusal(list) ? [] : list.rows)));
    if (news) await this.render({ parts: ["preview"] });
  }

  #choose(list: string | undefined, change: (choices: Choices) => Choices): void {
    const source = this.#opened.sources[Number(list)];
    if (source) source.choices = change(source.choices);
    this.redraw();
  }

  async #open(files: File[]): Promise<void> {
    if (this.#opened.text === this.#sample) this.#opened.paste("");
    await this.#opened.open(files);
    this.redraw();
  }

  async #place(): Promise<void> {
    const scene = game.scenes.current;
    if (!scene) return warn(refuse("DOMINOES.forces.noScene"));
    const lists = this.#opened.lists;
    const rows = lists.flatMap((list) => (isRefusal(list) ? [] : list.rows));
    if (!rows.length || lists.some(isRefusal) || this.#placing) return;
    this.#placing = true;
    try {
      this.#pictures.forgetMissing();
      await this.#pictures.lookFor(rows);
      const { missing } = this.#pictures;
      const placed = await placeForces(scene, rows, this.kind, this.host.draft, missing);
      if (isRefusal(placed)) return warn(placed);
      this.#opened.clear();
      notify(t("DOMINOES.forces.placed", { count: placed.tokens.length, scene: scene.name }));
      if (!placed.apart) warn(refuse(`DOMINOES.forces.tooClose.${this.kind.name}`));
      for (const notice of missingNotice(rows, missing)) notify(notice, "warn");
      this.host.adopt(placed.tokens);
      await this.close();
    } finally {
      this.#placing = false;
    }
  }

  #export(): void {
    const selected = selectedTokens();
    const tokens = selected.length ? selected : (game.scenes.current?.tokens.contents ?? []);
    const rows = rowsOf(tokens, this.kind, this.host.draft);
    if (!rows.length) return warn(refuse("DOMINOES.forces.noTokens"));
    foundry.utils.saveDataToFile(writeForces(rows, this.kind), "text/csv", `${this.kind.name}-forces.csv`);
  }
}

let open: ForcesWindow<Record<string, unknown>> | undefined;

/** A window that is open for this set-up keeps its lists. */
export async function openForces(kind: ForceListKind, host: SetupHost): Promise<void> {
  if (open?.host !== host) await open?.close({ animate: false });
  const dock = await host.makeRoom();
  if (open?.host !== host || open.state < 0) open = new ForcesWindow(kind, host, dock);
  open.show();
}
