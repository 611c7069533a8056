import * as v from "valibot";
import { placed, sealedIn, type GmBox, type SealedSetting } from "./boxes.ts";
import { contentOf, sealForGms } from "./vault.ts";

/** A list as one tab could read it at one moment, and the boxes that it came from. */
export interface Edition<Item> {
  items: Item[];
  boxes: GmBox[];
}

/**
 * A list in a world setting, which only GMs can read. It lies in several boxes if someone has written to it who could
 * not see all of it, since a write replaces only what its writer saw.
 */
export class SealedList<Item> {
  constructor(
    private readonly setting: SealedSetting,
    private readonly schema: v.GenericSchema<unknown, Item[]>,
    /** Makes one list of several, of which the oldest comes first. */
    private readonly merge: (lists: Item[][]) => Item[],
  ) {}

  read(): Edition<Item> {
    const opened = placed(this.setting, sealedIn(this.setting).boxes).flatMap((each) => {
      const parsed = v.safeParse(this.schema, contentOf(each));
      return parsed.success ? { box: each.box, items: parsed.output } : [];
    });
    const lists = [this.#clear(), ...opened.map(({ items }) => items)];
    return { items: this.merge(lists), boxes: opened.map(({ box }) => box) };
  }

  async save(items: Item[], seen: Edition<Item>): Promise<void> {
    if (JSON.stringify(items) === JSON.stringify(seen.items)) return;
    const fresh = items.length ? [await sealForGms(this.setting, items)] : [];
    const unseen = sealedIn(this.setting).boxes.filter(({ box }) => !seen.boxes.some((each) => each.box === box));
    await this.#store([...unseen, ...fresh]);
  }

  /** Seals what an earlier release, or a macro, has stored in the clear. */
  async sealIfClear(): Promise<void> {
    const before = this.#stored;
    const items = this.#clear();
    if (!items.length) return;
    const box = await sealForGms(this.setting, items);
    if (this.#stored === before) await this.#store([box]);
  }

  /** Gives up the boxes that this tab cannot open. */
  async discardLocked(): Promise<void> {
    const { boxes } = this.read();
    if (boxes.length < sealedIn(this.setting).boxes.length) await this.#store(boxes);
  }

  get #stored(): string {
    return game.settings.get("dominoes", this.setting);
  }

  #clear(): Item[] {
    const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), this.schema), this.#stored);
    return parsed.success ? parsed.output : [];
  }

  async #store(boxes: GmBox[]): Promise<void> {
    await game.settings.set("dominoes", this.setting, JSON.stringify(boxes.length ? { boxes } : []));
  }
}
