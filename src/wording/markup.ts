import * as v from "valibot";
import { ends, tileSchema, type Tile } from "../rules/tiles/tile.ts";
import { nameText, type StoredName } from "./names.ts";
import { escapeHtml, t, type ListStyle, type TextData } from "./text.ts";

interface SafeHtml {
  toHTML(): string;
}

/** Foundry's Handlebars, or the command line's. */
interface Engine {
  SafeString: new (html: string) => SafeHtml;
}

interface HelperOptions {
  hash: { upright?: boolean; style?: ListStyle };
}

interface PhraseOptions {
  hash: Record<string, string | SafeHtml>;
  /** Renders the block, if there is one. */
  fn?: (context: unknown) => string;
}

type Helper = { call(...given: unknown[]): unknown }["call"];

/** A tile, lying unless `upright`, or the back of one. With the module off it reads as plain "6-3". */
export function tileHtml(tile: Tile | null, upright = false): string {
  const classes = ["dominoes-tile"];
  if (upright) classes.push("dominoes-upright");
  if (!tile) classes.push("dominoes-back");
  const halves = tile ? ends(tile).map((pips) => `<span data-pips="${pips}">${pips}</span>`) : [];
  const label = escapeHtml(tile ?? t("DOMINOES.faceDown"));
  return `<span class="${classes.join(" ")}" role="img" aria-label="${label}">${halves.join("<span>-</span>")}</span>`;
}

function nameHtml(stored: StoredName): string {
  const token = stored.token ? ` data-token="${escapeHtml(stored.token)}"` : "";
  const unseen = stored.hidden ? " data-unseen" : "";
  return `<span class="dominoes-name"${token}${unseen}>${escapeHtml(nameText(stored))}</span>`;
}

/** A text with markup in its placeholders, so that each language puts a name where it belongs. */
function phraseHtml(key: string, parts: PhraseOptions["hash"]): string {
  const unfilled = t(key, Object.fromEntries(Object.keys(parts).map((name) => [name, `{${name}}`])));
  return escapeHtml(unfilled).replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    const part = parts[name] ?? placeholder;
    return typeof part === "string" ? escapeHtml(part) : part.toHTML();
  });
}

/**
 * `{{dominoesTile tile upright=true}}`, `{{dominoesName name}}`, `{{dominoesNames names}}`, `{{dominoesNumber 1.5}}`,
 * `{{dominoesSigned 2}}`, `{{dominoesPlural "key" count side=name}}` and `{{dominoesList texts style="and"}}`.
 * `{{dominoesPhrase "key" name=(dominoesName who)}}` may also be a block, whose content fills `{target}`.
 */
export function helpersFor({ SafeString }: Engine): Record<string, Helper> {
  return {
    dominoesTile: (tile: unknown, { hash }: HelperOptions) =>
      new SafeString(tileHtml(v.is(tileSchema, tile) ? tile : null, !!hash.upright)),
    dominoesName: (name: StoredName) => new SafeString(nameHtml(name)),
    dominoesNames: (names: StoredName[], options: HelperOptions) =>
      new SafeString(t.list(names.map(nameHtml), options.hash.style)),
    dominoesPhrase(this: unknown, key: string, { hash, fn }: PhraseOptions) {
      const parts = fn ? { ...hash, target: new SafeString(fn(this).trim()) } : hash;
      return new SafeString(phraseHtml(String(key), parts));
    },
    dominoesNumber: (value: number) => t.number(value),
    dominoesSigned: (value: number) => t.signed(value),
    dominoesPlural: (key: string, count: number, { hash }: { hash: TextData }) => t.plural(String(key), count, hash),
    dominoesList: (items: string[], options: HelperOptions) => t.list(items, options.hash.style),
  };
}
