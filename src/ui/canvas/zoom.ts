export function zoomNow(): number {
  return canvas.stage?.scale.x ?? 1;
}

/** The length on the map of one pixel of the screen. */
export function screenPixel(): number {
  return 1 / zoomNow();
}
