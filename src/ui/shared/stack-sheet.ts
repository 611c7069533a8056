import * as v from "valibot";
import { flagOf } from "../../foundry/flags.ts";
import { onGames } from "../../foundry/registry.ts";
import { currentLook } from "../../foundry/settings.ts";
import { gameOfStack, knownBlanks } from "../../foundry/stack-guard.ts";
import { entryOf } from "../../foundry/store/journal-store.ts";
import { report } from "../../foundry/text.ts";
import { tileImage } from "../../rules/tiles/pips.ts";
import type { Tile } from "../../rules/tiles/tile.ts";

export interface StackSheet {
  document: Cards.Implementation;
  rendered: boolean;
  render(): Promise<unknown>;
}

const artSchema = v.fallback(v.record(v.string(), v.string()), {});

/** The open sheets of games' stacks, each with the faces that were drawn on it. */
const drawn = new Map<StackSheet, string>();

function rename(row: Element, from: string, to: string): void {
  const texts = row.ownerDocument.createTreeWalker(row, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (text.textContent?.trim() === from) text.textContent = to;
  }
}

function showFace(row: Element, name: string, tile: Tile, picture: string): void {
  rename(row, name, tile);
  const image = row.querySelector("img");
  if (!image) return;
  image.src = picture;
  if (image.alt) image.alt = tile;
}

/** Shows the blanks that this user knows as the tiles that they are. Only the page changes, and no document. */
export function showKnownBlanks(sheet: StackSheet, element: HTMLElement): void {
  const stack = sheet.document;
  const running = gameOfStack(stack);
  const entry = running && entryOf(running.id);
  if (!entry) return;
  const art = v.parse(artSchema, flagOf(entry, "table.art"));
  const known = knownBlanks(stack);
  drawn.set(sheet, [...known].join());
  for (const row of element.querySelectorAll<HTMLElement>("[data-card-id]")) {
    const card = stack.cards.get(row.dataset.cardId ?? "");
    const tile = known.get(card?.id ?? "");
    if (card && tile) showFace(row, card.name, tile, art[tile] ?? tileImage(tile, currentLook()));
  }
}

// A new deal, a new seat or a key that arrives may change the faces and leave every card as it was.
onGames(() => {
  for (const [sheet, faces] of drawn) {
    if (!sheet.rendered) drawn.delete(sheet);
    else if ([...knownBlanks(sheet.document)].join() !== faces) sheet.render().catch(report);
  }
});
