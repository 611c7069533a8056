import { missingNotice, PictureSearch, thumbnailOf, type Thumbnail } from "./pictures.ts";
import { liveriesOf, placeForces, rowsOf } from "./tokens.ts";
import type { Dock, ForceListKind, SetupHost } from "../../ui/setup/force-lists.ts";
import { selectedTokens } from "../../foundry/encounter/map.ts";
import { notify, report, t, templatePath, warn } from "../../foundry/text.ts";
import { listsOfFile } from "../../rules/forces/file.ts";
import { chooseColumn, layOut, type Choices } from "../../rules/forces/layout.ts";
import { readLists, type ForceList, type Source } from "../../rules/forces/list.ts";
import { sheetOfText } from "../../rules/forces/sheet.ts";
import { writeForces } from "../../rules/forces/write.ts";
import { isRefusal, refuse, type Refusal } from "../../rules/game.ts";
import { LIMITS } from "../../rules/limits.ts";
import { tooLarge } from "../../rules/records/file.ts";
import { DominoesWindow, type Actions, type Field, type Fields } from "../../ui/shared/window.ts";
import { columnLabel, forcesContext, inList, type ForcesContext } from "./context.ts";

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

  #text = "";
  /** The list in the text box, which has no name. */
  #pasted: Source | Refusal | null = null;
  #files: Source[] = [];
  /** Why some of the files that were last chosen could not be opened. */
  #unopened: string[] = [];
  /** The lists whose columns are shown. */
  readonly #unfolded = new Set<Source>();
  #shown?: Source;
  #placing = false;
  readonly #pictures = new PictureSearch();

  constructor(
    readonly kind: ForceListKind<P>,
    readonly host: SetupHost,
    position: Dock,
  ) {
    super({ position });
  }

  protected override readonly actions: Actions = {
    sample: () => {
      this.#paste(this.#sample);
      this.redraw();
    },
    unfold: ({ list }) => {
      const source = this.#sources[Number(list)];
      const folded = source && !this.#unfolded.has(source);
      this.#unfolded.clear();
      if (folded) this.#unfolded.add(source);
      this.redraw();
    },
    remove: ({ list }) => {
      const source = this.#sources[Number(list)];
      if (source === this.#pasted) this.#paste("");
      this.#files = this.#files.filter((each) => each !== source);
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

  get #sources(): Source[] {
    return this.#pasted && !isRefusal(this.#pasted) ? [...this.#files, this.#pasted] : this.#files;
  }

  get #lists(): (ForceList<P> | Refusal)[] {
    return readLists(this.#sources, this.kind).map(({ list }) => list);
  }

  protected override shows(): boolean {
    return false;
  }

  protected context(): WindowContext<P> {
    const { kind } = this;
    const context = forcesContext(this.#sources, this.#unfolded, kind);
    const unread = isRefusal(this.#pasted) ? [t(this.#pasted.refused, this.#pasted.data)] : [];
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
      problems: [...[...this.#unopened, ...unread].map((text) => ({ text })), ...context.problems],
      count: unread.length ? 0 : context.count,
      text: this.#text,
      hint: t(`DOMINOES.forces.hint.${kind.name}`, { columns }),
      distances:
        grid && measured ? t("DOMINOES.forces.distances", { square: `${grid.distance} ${grid.units}`.trim() }) : "",
    };
  }

  /** Typing redraws only what lies below the field, so that the caret and the field's own undo are kept. */
  protected override watch(): (() => void)[] {
    this.element.addEventListener("input", ({ target }) => {
      const { name, value, dataset } = target as Field;
      const source = this.#sources[Number(dataset.list)];
      if (name === "cells") {
        this.#paste(value);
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
    const unfolded = this.#sources.find((source) => this.#unfolded.has(source));
    if (unfolded !== this.#shown) this.element.querySelector(".dominoes-columns")?.scrollIntoView({ block: "nearest" });
    this.#shown = unfolded;
    this.#showPictures().catch(report);
  }

  protected override _onClose(): void {
    super._onClose();
    this.host.listClosed();
  }

  async #showPictures(): Promise<void> {
    const news = await this.#pictures.lookFor(this.#lists.flatMap((list) => (isRefusal(list) ? [] : list.rows)));
    if (news) await this.render({ parts: ["preview"] });
  }

  #choose(list: string | undefined, change: (choices: Choices) => Choices): void {
    const source = this.#sources[Number(list)];
    if (source) source.choices = change(source.choices);
    this.redraw();
  }

  /** A list whose headings are not known opens on its columns. */
  #unfoldIfUnknown(source: Source): void {
    const { keys } = layOut(source.sheet, this.kind.columns, source.choices);
    if (!keys.includes("name") && !source.choices.aside) this.#unfolded.add(source);
  }

  /** What was said about the columns holds while the first row is the same. Rows may have moved, so none stays skipped. */
  #paste(text: string): void {
    const [before] = this.#sources.filter((source) => source === this.#pasted);
    const sheet = text.trim() ? sheetOfText(text) : null;
    this.#text = text;
    this.#unopened = [];
    if (!sheet || isRefusal(sheet)) {
      this.#pasted = sheet;
      return;
    }
    const same = before && JSON.stringify(before.sheet[0]) === JSON.stringify(sheet[0]);
    const source = {
      name: "",
      sheet,
      choices: same ? { ...before.choices, skipped: [] } : { side: before?.choices.side },
    };
    const wasUnfolded = before && this.#unfolded.delete(before);
    if (same && wasUnfolded) this.#unfolded.add(source);
    this.#unfoldIfUnknown(source);
    this.#pasted = source;
  }

  /** Files add to those that are open. One that is opened again replaces itself. */
  async #open(files: File[]): Promise<void> {
    if (this.#text === this.#sample) this.#paste("");
    this.#unopened = [];
    for (const file of files) {
      const lists = tooLarge(file.size) ?? (await listsOfFile(file.name, new Uint8Array(await file.arrayBuffer())));
      const added = isRefusal(lists) ? lists : this.#add(lists);
      if (added) this.#unopened.push(inList(file.name, t(added.refused, added.data)));
    }
    this.redraw();
  }

  #add(lists: Source[]): Refusal | null {
    const files = [...this.#files.filter(({ name }) => lists.every((list) => list.name !== name)), ...lists];
    if (files.length > LIMITS.sides) return refuse("DOMINOES.forces.error.tooManyLists", { most: LIMITS.sides });
    this.#files = files;
    for (const list of lists) this.#unfoldIfUnknown(list);
    return null;
  }

  async #place(): Promise<void> {
    const scene = game.scenes.current;
    if (!scene) return warn(refuse("DOMINOES.forces.noScene"));
    const lists = this.#lists;
    const rows = lists.flatMap((list) => (isRefusal(list) ? [] : list.rows));
    if (!rows.length || lists.some(isRefusal) || this.#placing) return;
    this.#placing = true;
    try {
      this.#pictures.forgetMissing();
      await this.#pictures.lookFor(rows);
      const { missing } = this.#pictures;
      const placed = await placeForces(scene, rows, this.kind, this.host.draft, missing);
      if (isRefusal(placed)) return warn(placed);
      this.#files = [];
      this.#paste("");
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
