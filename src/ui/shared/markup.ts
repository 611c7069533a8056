import { currentLook } from "../../foundry/settings.ts";
import { helpersFor } from "../../wording/markup.ts";

export function registerHelpers(): void {
  Handlebars.registerHelper(helpersFor(Handlebars));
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
