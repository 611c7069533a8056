import { t } from "../../foundry/text.ts";
import { listsOfFile } from "../../rules/forces/file.ts";
import { layOut } from "../../rules/forces/layout.ts";
import { readLists, type ForceList, type Source } from "../../rules/forces/list.ts";
import { sheetOfText } from "../../rules/forces/sheet.ts";
import { isRefusal, refuse, type Refusal } from "../../rules/game.ts";
import { LIMITS } from "../../rules/limits.ts";
import { tooLarge } from "../../rules/records/file.ts";
import type { ForceListKind } from "../../ui/setup/force-lists.ts";
import { inList } from "./context.ts";

/** The lists that the window has been given, from files and from its text box. */
export class OpenLists<P> {
  text = "";
  /** Why some of the files that were last chosen could not be opened. */
  unopened: string[] = [];
  /** The lists whose columns are shown. */
  readonly unfolded = new Set<Source>();
  /** The list in the text box, which has no name. */
  #pasted: Source | Refusal | null = null;
  #files: Source[] = [];

  constructor(private readonly kind: ForceListKind<P>) {}

  get sources(): Source[] {
    return this.#pasted && !isRefusal(this.#pasted) ? [...this.#files, this.#pasted] : this.#files;
  }

  get lists(): (ForceList<P> | Refusal)[] {
    return readLists(this.sources, this.kind).map(({ list }) => list);
  }

  /** Why the list in the text box cannot be read. */
  get unread(): string[] {
    return isRefusal(this.#pasted) ? [t(this.#pasted.refused, this.#pasted.data)] : [];
  }

  /** Shows the columns of this list alone, or of none if its own were shown. */
  toggle(source: Source | undefined): void {
    const folded = source && !this.unfolded.has(source);
    this.unfolded.clear();
    if (folded) this.unfolded.add(source);
  }

  remove(source: Source | undefined): void {
    if (source === this.#pasted) this.paste("");
    this.#files = this.#files.filter((each) => each !== source);
  }

  clear(): void {
    this.#files = [];
    this.paste("");
  }

  /** A list whose headings are not known opens on its columns. */
  #unfoldIfUnknown(source: Source): void {
    const { keys } = layOut(source.sheet, this.kind.columns, source.choices);
    if (!keys.includes("name") && !source.choices.aside) this.unfolded.add(source);
  }

  /** What was said about the columns holds while the first row is the same. Rows may have moved, so none stays skipped. */
  paste(text: string): void {
    const [before] = this.sources.filter((source) => source === this.#pasted);
    const sheet = text.trim() ? sheetOfText(text) : null;
    this.text = text;
    this.unopened = [];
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
    const wasUnfolded = before && this.unfolded.delete(before);
    if (same && wasUnfolded) this.unfolded.add(source);
    this.#unfoldIfUnknown(source);
    this.#pasted = source;
  }

  /** Files add to those that are open. One that is opened again replaces itself. */
  async open(files: File[]): Promise<void> {
    this.unopened = [];
    for (const file of files) {
      const lists = tooLarge(file.size) ?? (await listsOfFile(file.name, new Uint8Array(await file.arrayBuffer())));
      const added = isRefusal(lists) ? lists : this.#add(lists);
      if (added) this.unopened.push(inList(file.name, t(added.refused, added.data)));
    }
  }

  #add(lists: Source[]): Refusal | null {
    const files = [...this.#files.filter(({ name }) => lists.every((list) => list.name !== name)), ...lists];
    if (files.length > LIMITS.sides) return refuse("DOMINOES.forces.error.tooManyLists", { most: LIMITS.sides });
    this.#files = files;
    for (const list of lists) this.#unfoldIfUnknown(list);
    return null;
  }
}
