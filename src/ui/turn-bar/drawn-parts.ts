export type RenderedParts = Record<string, HTMLElement>;

/** Remembers what a window's parts say. To replace one has the page laid out again, and most steps change only a few. */
export class DrawnParts {
  readonly #html = new Map<string, string>();

  /** A part with a field always counts as changed, since a redraw must put back a value that was refused. */
  changedAmong(parts: RenderedParts): RenderedParts {
    const changed: RenderedParts = {};
    for (const [id, element] of Object.entries(parts)) {
      const html = element.outerHTML;
      if (html !== this.#html.get(id) || element.querySelector("input, select, textarea")) changed[id] = element;
      this.#html.set(id, html);
    }
    return changed;
  }

  forget(): void {
    this.#html.clear();
  }
}
