import { BASE_PICTURE, pictureExists } from "../../foundry/scenario/pictures.ts";
import { t } from "../../foundry/text.ts";
import { figureImage, tintOf, type Frame } from "../../rules/forces/art.ts";
import type { ForceRow, ListKind } from "../../rules/forces/kind.ts";
import { figureNamed } from "../../rules/forces/look.ts";

const MOST_NAMED = 5;

/** The path of a row's picture, unless that is one of the module's figures. */
function ownPicture({ image }: ForceRow<unknown>): string | undefined {
  return image && !figureNamed(image) ? image : undefined;
}

export interface Picture {
  src: string;
  /** A user's own picture is shown as it is. The module's take the side's color. */
  art: "own" | "figure" | "base";
}

/** A row's picture, or the usual one for its profile if it has none or that is `missing`. */
export function pictureOf<P>(row: ForceRow<P>, kind: ListKind<P>, frame: Frame, missing: Set<string>): Picture {
  const own = ownPicture(row);
  if (own && !missing.has(own)) return { src: own, art: "own" };
  const figure = figureNamed(row.image ?? "") ?? figureNamed(kind.usualLook?.(row.profile).image ?? "");
  return figure ? { src: figureImage(figure, frame), art: "figure" } : { src: BASE_PICTURE, art: "base" };
}

/** How a side's figures are told from the others'. */
export interface Livery {
  frame: Frame;
  color: string;
}

export interface Thumbnail {
  src: string;
  tint?: string;
}

/** A row's own picture is shown only once it has been found. */
export function thumbnailOf<P>(
  row: ForceRow<P>,
  kind: ListKind<P>,
  livery: Livery | undefined,
  found: Set<string>,
): Thumbnail {
  const own = ownPicture(row);
  if (own && found.has(own)) return { src: own };
  const { src } = pictureOf(row, kind, livery?.frame ?? "round", new Set(own ? [own] : []));
  return { src, tint: tintOf(livery?.color ?? "#ffffff") };
}

/** Names the pictures that were not found, if any. */
export function missingNotice(rows: ForceRow<unknown>[], missing: Set<string>): string[] {
  const lacking = rows.filter(({ image }) => image && missing.has(image));
  if (!lacking.length) return [];
  const items = lacking
    .slice(0, MOST_NAMED)
    .map(({ name, image = "" }) => t("DOMINOES.forces.pictureOf", { name, image }));
  if (lacking.length > MOST_NAMED) items.push(t("DOMINOES.setup.others", { count: lacking.length - MOST_NAMED }));
  return [t("DOMINOES.forces.notice.missing", { list: t.list(items) })];
}

/** Looks for the pictures that rows name, each once. */
export class PictureSearch {
  readonly found = new Set<string>();
  readonly missing = new Set<string>();
  readonly #searches = new Map<string, Promise<unknown>>();

  /** Resolves to whether there was anything new to look for. */
  async lookFor(rows: ForceRow<unknown>[]): Promise<boolean> {
    const paths = new Set(rows.flatMap((row) => ownPicture(row) ?? []));
    const fresh = [...paths].filter((path) => !this.#searches.has(path));
    for (const path of fresh) this.#searches.set(path, this.#search(path));
    await Promise.all([...paths].map(async (path) => this.#searches.get(path)));
    return fresh.length > 0;
  }

  /** They may have been uploaded since. */
  forgetMissing(): void {
    for (const path of this.missing) this.#searches.delete(path);
    this.missing.clear();
  }

  async #search(path: string): Promise<void> {
    const found = await pictureExists(path);
    (found ? this.found : this.missing).add(path);
  }
}
