export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Leaves room for the figures' labels. */
const GAP = 22;

function overlap(one: Box, other: Box): number {
  const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const down = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(0, across) * Math.max(0, down);
}

function around(boxes: Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}

function keptWithin(box: Box, area: Box): Box {
  const x = Math.max(area.x, Math.min(box.x, area.x + area.width - box.width));
  const y = Math.max(area.y, Math.min(box.y, area.y + area.height - box.height));
  return { ...box, x, y };
}

/** Where in `area` the large tiles go: beside the `figures` that they are about, and over as little of them as can be. */
export function placeBeside(figures: Box[], { width, height }: Pick<Box, "width" | "height">, area: Box): Box {
  const fight = around(figures.length ? figures : [area]);
  const x = fight.x + (fight.width - width) / 2;
  const y = fight.y + (fight.height - height) / 2;
  const corners = [
    { x, y: fight.y + fight.height + GAP },
    { x, y: fight.y - height - GAP },
    { x: fight.x + fight.width + GAP, y },
    { x: fight.x - width - GAP, y },
    { x, y },
  ];
  const covered = (box: Box): number => figures.reduce((sum, figure) => sum + overlap(box, figure), 0);
  return corners
    .map((corner) => keptWithin({ ...corner, width, height }, area))
    .reduce((best, box) => (covered(box) < covered(best) ? box : best));
}
