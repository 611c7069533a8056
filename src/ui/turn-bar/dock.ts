/** Pixels between a bar and its neighbors. */
const GAP = 8;
const WIDTH = 760;
const NEIGHBORS = "#interface, #sidebar, #hotbar, #players";

/** One is on show, but the next may open before it has closed. */
const bars = new Set<HTMLElement>();

export interface ScreenArea {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Undefined for a part of Foundry's interface that is absent or hidden. */
function boxOf(id: string): DOMRect | undefined {
  const box = document.getElementById(id)?.getBoundingClientRect();
  return box?.width && box.height ? box : undefined;
}

function sidebarEdge(): number {
  return boxOf("sidebar")?.left ?? innerWidth;
}

/** The part of the screen where the map is covered by neither the sidebar nor a bar. */
export function clearArea(): ScreenArea {
  const tops = [...bars].map((bar) => bar.getBoundingClientRect().top);
  return { left: 0, top: 0, right: sidebarEdge(), bottom: Math.min(innerHeight, ...tops) };
}

/** Foundry pops new chat messages up beside the sidebar, where a bar on a small screen would cover them. */
function liftChat(barRight: number): void {
  const chat = document.getElementById("chat-notifications");
  if (!chat) return;
  const meets = bars.size > 0 && chat.getBoundingClientRect().left < barRight;
  chat.style.marginBottom = meets ? `${innerHeight - clearArea().bottom}px` : "";
}

/** Centered if there is room. The list of players is covered only on a screen too narrow for both. */
function arrange(): void {
  const right = sidebarEdge() - GAP;
  const width = Math.min(WIDTH, right - GAP);
  const centered = Math.max((innerWidth - width) / 2, (boxOf("players")?.right ?? 0) + GAP);
  const left = Math.min(centered, right - width);
  const bottom = innerHeight - (boxOf("hotbar")?.top ?? innerHeight) + GAP;
  for (const bar of bars) Object.assign(bar.style, { left: `${left}px`, width: `${width}px`, bottom: `${bottom}px` });
  liftChat(left + width);
}

/** Keeps a bar above the hotbar and clear of the sidebar, until the function that it returns is called. */
export function dock(bar: HTMLElement): () => void {
  // A bar is itself observed, so resizing it from within the observer would be a loop.
  const observer = new ResizeObserver(() => requestAnimationFrame(arrange));
  for (const each of [bar, ...document.querySelectorAll(NEIGHBORS)]) observer.observe(each);
  bars.add(bar);
  arrange();
  return () => {
    observer.disconnect();
    bars.delete(bar);
    arrange();
  };
}
