type TextField = HTMLInputElement | HTMLTextAreaElement;

const TEXT_FIELDS = 'input:is([type="text"], [type="number"], [type="search"], :not([type])), textarea';

/** The attributes by which a field is known again after a redraw. */
function selectorOf(field: TextField): string {
  const marks = [...field.attributes].filter(({ name }) => /^(name$|id$|data-(?!tooltip))/.test(name));
  return field.localName + marks.map(({ name, value }) => `[${name}="${CSS.escape(value)}"]`).join("");
}

/** Carries half-typed text and its caret over a window's redraws, and still reports it once, when it is finished. */
export class Typing {
  /** The field with text that no `change` has reported yet. */
  #unsaved: EventTarget | null = null;
  #replacing = false;

  watch(element: HTMLElement): void {
    element.addEventListener("input", (event) => {
      this.#unsaved = (event.target as Element).matches(TEXT_FIELDS) ? event.target : null;
    });
    const changed = (event: Event): void => {
      // A browser reports a field as changed when it is taken off the page.
      if (this.#replacing) event.stopImmediatePropagation();
      else this.#unsaved = null;
    };
    element.addEventListener("change", changed, { capture: true });
    element.addEventListener("focusout", () => this.#finish());
    element.addEventListener("keydown", ({ key, target }) => {
      if (key === "Enter" && (target as Element).matches("input")) this.#finish();
    });
  }

  /** Runs `replace`, which swaps the fields within `content` for new ones. */
  keptOver(content: HTMLElement, replace: () => void): void {
    const old = content.querySelector<TextField>(`:is(${TEXT_FIELDS}):focus`);
    if (!old) return replace();
    const { value, selectionStart, selectionEnd, scrollTop } = old;
    const selector = selectorOf(old);
    const index = [...content.querySelectorAll(selector)].indexOf(old);
    this.#replacing = true;
    try {
      replace();
    } finally {
      this.#replacing = false;
    }
    const field = content.querySelectorAll<TextField>(selector)[index];
    if (!field || field === old) return;
    const unsaved = this.#unsaved === old;
    const text = unsaved ? value : field.value;
    field.focus({ preventScroll: true });
    // A number field has no caret to set, but a new value puts it at the end.
    field.value = "";
    field.value = text;
    if (selectionStart !== null) field.setSelectionRange(selectionStart, selectionEnd);
    // Tab selects a number, and the field that it left may have caused this redraw.
    else if (!unsaved) field.select();
    field.scrollTop = scrollTop;
    this.#unsaved = unsaved ? field : null;
  }

  /** A browser reports no change for text that a script has put back. */
  #finish(): void {
    if (!this.#replacing) this.#unsaved?.dispatchEvent(new Event("change", { bubbles: true }));
  }
}
