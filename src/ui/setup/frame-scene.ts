/** A part of the screen or of a scene, in its pixels. */
interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

interface CanvasView {
  x: number;
  y: number;
  scale: number;
}

/** What Foundry's scene controls, navigation and hotbar take of each edge, and the gap left beside a window. */
const MARGIN = { left: 96, top: 56, bottom: 68, gap: 10 };
/** On a smaller square than this, in pixels of the screen, a figure can hardly be dragged. */
const LEAST_SQUARE = 14;
/** The squares left around the troops, where the whole scene would be too small. */
const ELBOW_ROOM = 4;

function scaleToFit(subject: Area, room: Area): number {
  const across = (room.right - room.left) / (subject.right - subject.left);
  const down = (room.bottom - room.top) / (subject.bottom - subject.top);
  return Math.min(1, across, down);
}

/** The part of the screen beside, above or below a window in which the subject is largest. */
function roomFor(subject: Area, window: Area): Area {
  const sidebar = document.getElementById("sidebar")?.getBoundingClientRect().left || innerWidth;
  const { left, top, bottom, gap } = MARGIN;
  const all = { left, top, right: sidebar - gap, bottom: innerHeight - bottom };
  const rooms = [
    { ...all, left: Math.max(all.left, window.right + gap) },
    { ...all, top: Math.max(all.top, window.bottom + gap) },
    { ...all, right: Math.min(all.right, window.left - gap) },
    { ...all, bottom: Math.min(all.bottom, window.top - gap) },
  ];
  return rooms.reduce((best, room) => (scaleToFit(subject, room) > scaleToFit(subject, best) ? room : best));
}

function areaAround(tokens: TokenDocument.Implementation[], square: number): Area {
  const margin = ELBOW_ROOM * square;
  return {
    left: Math.min(...tokens.map(({ x }) => x)) - margin,
    top: Math.min(...tokens.map(({ y }) => y)) - margin,
    right: Math.max(...tokens.map(({ x, width }) => x + width * square)) + margin,
    bottom: Math.max(...tokens.map(({ y, height }) => y + height * square)) + margin,
  };
}

function currentView(): CanvasView | undefined {
  const stage = canvas.ready ? canvas.stage : undefined;
  return stage && { x: stage.pivot.x, y: stage.pivot.y, scale: stage.scale.x };
}

/** The view that shows a scene in the room that a window leaves. Of a very large one it shows the troops. */
function viewBeside(window: Area, scene: Scene.Implementation, troops: TokenDocument.Implementation[]): CanvasView {
  const { size, sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const whole = { left: sceneX, top: sceneY, right: sceneX + sceneWidth, bottom: sceneY + sceneHeight };
  const fit = (area: Area): number => scaleToFit(area, roomFor(area, window));
  const near = troops.length && fit(whole) * size < LEAST_SQUARE ? areaAround(troops, size) : whole;
  const subject = fit(near) > fit(whole) ? near : whole;
  const room = roomFor(subject, window);
  const scale = fit(subject);
  return {
    x: (subject.left + subject.right) / 2 - (room.left + room.right - innerWidth) / 2 / scale,
    y: (subject.top + subject.bottom) / 2 - (room.top + room.bottom - innerHeight) / 2 / scale,
    scale,
  };
}

/** Frames the scene beside a window, and gives the GM's own view back afterwards. */
export class SceneFraming {
  #before?: CanvasView;
  #framed?: CanvasView;

  /** A window that is not a `strip` may grow, so it is left the whole height of the screen. */
  frame(window: HTMLElement, troops: TokenDocument.Implementation[], strip: boolean): void {
    const { scene } = canvas;
    // From v14 a window may have a page of its own.
    if (!canvas.ready || !scene || window.ownerDocument !== document) return;
    const here = troops.filter(({ parent }) => parent === scene);
    const { left, top, right, bottom } = window.getBoundingClientRect();
    const taken = strip ? { left, top, right, bottom } : { left, top: 0, right, bottom: innerHeight };
    const view = viewBeside(taken, scene, here);
    if (view.scale <= 0) return;
    this.#before ??= currentView();
    canvas.pan(view);
    this.#framed = currentView();
  }

  /** A view that the GM has chosen meanwhile stays. */
  release(): void {
    const untouched = JSON.stringify(currentView()) === JSON.stringify(this.#framed);
    if (this.#before && untouched) canvas.pan(this.#before);
    this.#before = undefined;
  }
}
