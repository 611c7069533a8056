const MOST_ZOOM = 8;
const LEAST_ZOOM = 0.5;
/** How far each key moves the chain, in pixels. */
const PANS: Record<string, [number, number]> = {
  ArrowLeft: [40, 0],
  ArrowRight: [-40, 0],
  ArrowUp: [0, 40],
  ArrowDown: [0, -40],
};

/** Follows the pointer until it is let go. The listeners are on the page, so a redraw does not end the drag. */
export function followDrag(
  start: PointerEvent,
  page: Document,
  move: (event: PointerEvent) => void,
  end?: (event: PointerEvent) => void,
): void {
  const stop = new AbortController();
  let moved = false;
  const listen = (type: "pointermove" | "pointerup" | "pointercancel", listener: (event: PointerEvent) => void): void =>
    page.addEventListener(type, listener, { signal: stop.signal });
  listen("pointermove", (event) => {
    moved ||= Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > 5;
    if (moved) move(event);
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    listen(type, (event) => {
      stop.abort();
      if (moved) end?.(event);
    });
  }
}

/** Pan and zoom, on top of the fit that the style sheet works out. It is kept on the window, so it outlasts redraws. */
export class Camera {
  #view = { zoom: 1, x: 0, y: 0 };

  constructor(private readonly frame: HTMLElement) {
    const boardOf = (event: Event): Element | null => (event.target as Element).closest(".dominoes-felt");
    frame.addEventListener("wheel", (event) => {
      const board = boardOf(event)?.getBoundingClientRect();
      if (!board) return;
      event.preventDefault();
      const [x, y] = [event.clientX - board.x - board.width / 2, event.clientY - board.y - board.height / 2];
      this.zoom(event.deltaY < 0 ? 1.15 : 1 / 1.15, x, y);
    });
    frame.addEventListener("pointerdown", (start) => {
      if (!boardOf(start)) return;
      const { zoom, x, y } = this.#view;
      followDrag(start, frame.ownerDocument, ({ clientX, clientY }) =>
        this.#show(zoom, x + clientX - start.clientX, y + clientY - start.clientY),
      );
    });
    frame.addEventListener("keydown", (event) => {
      const pan = PANS[event.key];
      if (!pan || !boardOf(event)) return;
      event.preventDefault();
      const { zoom, x, y } = this.#view;
      this.#show(zoom, x + pan[0], y + pan[1]);
    });
  }

  /** Zooms about a point, given in pixels from the middle of the board. */
  zoom(factor: number, aboutX = 0, aboutY = 0): void {
    const { zoom, x, y } = this.#view;
    const next = Math.min(MOST_ZOOM, Math.max(LEAST_ZOOM, zoom * factor));
    this.#show(next, aboutX + ((x - aboutX) * next) / zoom, aboutY + ((y - aboutY) * next) / zoom);
  }

  fit(): void {
    this.#show(1, 0, 0);
  }

  #show(zoom: number, x: number, y: number): void {
    this.#view = { zoom, x, y };
    for (const [name, value] of Object.entries(this.#view)) {
      this.frame.style.setProperty(`--dominoes-${name}`, `${value}`);
    }
  }
}
