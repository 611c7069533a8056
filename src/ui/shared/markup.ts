import * as v from "valibot";
import { nameText, type StoredName } from "../../foundry/names.ts";
import { currentLook } from "../../foundry/settings.ts";
import { escapeHtml, t, type ListStyle } from "../../foundry/text.ts";
import { ends, tileSchema, type Tile } from "../../rules/tiles/tile.ts";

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

function listStyle({ hash }: Handlebars.HelperOptions): ListStyle | undefined {
  return hash.style;
}

/**
 * `{{dominoesTile tile upright=true}}`, `{{dominoesName name}}`, `{{dominoesNames names}}`, `{{dominoesNumber 1.5}}`,
 * `{{dominoesSigned 2}}`, `{{dominoesPlural "key" count side=name}}` and `{{dominoesList texts style="and"}}`.
 */
export function registerHelpers(): void {
  const { SafeString } = Handlebars;
  Handlebars.registerHelper({
    dominoesTile: (tile: unknown, { hash }: Handlebars.HelperOptions) =>
      new SafeString(tileHtml(v.is(tileSchema, tile) ? tile : null, !!hash.upright)),
    dominoesName: (name: StoredName) => new SafeString(nameHtml(name)),
    dominoesNames: (names: StoredName[], options: Handlebars.HelperOptions) =>
      new SafeString(t.list(names.map(nameHtml), listStyle(options))),
    dominoesNumber: (value: number) => t.number(value),
    dominoesSigned: (value: number) => t.signed(value),
    dominoesPlural: (key: string, count: number, { hash }: Handlebars.HelperOptions) =>
      t.plural(String(key), count, hash),
    dominoesList: (items: string[], options: Handlebars.HelperOptions) => t.list(items, listStyle(options)),
  });
}

/** Style sheets draw every tile on the page, old chat cards included, in this user's look. */
export function applyLook(page: Document = document): void {
  page.body.dataset.dominoesLook = currentLook();
  redrawCards(page.body);
}

/** A card stores one picture for everyone, so each screen swaps in its own look. A sheet would save a `data-edit` one. */
export function redrawCards(within: HTMLElement): void {
  const images = within.querySelectorAll<HTMLImageElement>('img[src*="dominoes/assets/tiles/"]:not([data-edit])');
  const lastFolder = /\w+(?=\/[^/]+$)/;
  for (const image of images) image.src = image.src.replace(lastFolder, currentLook());
}
