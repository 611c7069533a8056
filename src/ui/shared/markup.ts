import * as v from "valibot";
import type { Mention } from "../../foundry/names.ts";
import { currentLook } from "../../foundry/settings.ts";
import { escapeHtml, t } from "../../foundry/text.ts";
import { ends, tileSchema, type Tile } from "../../rules/tiles/tile.ts";

/** A tile, lying unless `upright`, or the back of one. With the module off it reads as plain "6-3". */
export function tileHtml(tile: Tile | null, upright = false): string {
  const classes = ["dominoes-tile", ...(upright ? ["dominoes-upright"] : []), ...(tile ? [] : ["dominoes-back"])];
  const halves = tile ? ends(tile).map((pips) => `<span data-pips="${pips}">${pips}</span>`) : [];
  const label = escapeHtml(tile ?? t("DOMINOES.faceDown"));
  return `<span class="${classes.join(" ")}" role="img" aria-label="${label}">${halves.join("<span>-</span>")}</span>`;
}

export function signed(value: number): string {
  const size = Number(Math.abs(value).toFixed(2));
  return value < 0 ? `−${size}` : `+${size}`;
}

/** `{{dominoesTile tile upright=true}}`, `{{dominoesName mention}}` and `{{dominoesSigned number}}`. */
export function registerHelpers(): void {
  Handlebars.registerHelper({
    dominoesTile: (tile: unknown, { hash }: Handlebars.HelperOptions) =>
      new Handlebars.SafeString(tileHtml(v.is(tileSchema, tile) ? tile : null, !!hash.upright)),
    dominoesName: ({ name, token, hidden }: Mention) =>
      new Handlebars.SafeString(
        `<span class="dominoes-name" data-token="${escapeHtml(token)}"${hidden ? " data-unseen" : ""}>${escapeHtml(name)}</span>`,
      ),
    dominoesSigned: signed,
  });
}

/** Style sheets draw every tile on the page, old chat cards included, in this user's look. */
export function applyLook(page: Document = document): void {
  page.body.dataset.dominoesLook = currentLook();
  redrawCards(page.body);
}

/** A card stores one picture for everyone, so each screen swaps in its own look. A sheet would save a `data-edit` one. */
export function redrawCards(within: HTMLElement): void {
  for (const image of within.querySelectorAll<HTMLImageElement>('img[src*="dominoes/assets/tiles/"]:not([data-edit])'))
    image.src = image.src.replace(/\w+(?=\/[^/]+$)/, currentLook());
}
