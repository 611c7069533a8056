import type { Random } from "../../src/rules/random.ts";

/** In scene pixels, 100 to a space. */
export type Spot = [x: number, y: number];
export type Box = [x: number, y: number, width: number, height: number];

export function between(least: number, most: number, random: Random): number {
  return least + (most - least) * random();
}

export function gap([x0, y0]: Spot, [x1, y1]: Spot): number {
  return Math.hypot(x1 - x0, y1 - y0);
}

export function along([x0, y0]: Spot, [x1, y1]: Spot, share: number): Spot {
  return [x0 + (x1 - x0) * share, y0 + (y1 - y0) * share];
}

export function corners([x, y, width, height]: Box): Spot[] {
  return [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ];
}

export function boxOf(outline: Spot[]): Box {
  const xs = outline.map(([x]) => x);
  const ys = outline.map(([, y]) => y);
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return [left, top, Math.max(...xs) - left, Math.max(...ys) - top];
}

export function middleOf(outline: Spot[]): Spot {
  const [x, y, width, height] = boxOf(outline);
  return [x + width / 2, y + height / 2];
}

export function edgesOf(outline: Spot[]): [Spot, Spot][] {
  return outline.map((spot, index) => [spot, outline[(index + 1) % outline.length] ?? spot]);
}

function encloses(outline: Spot[], [x, y]: Spot): boolean {
  const crossed = edgesOf(outline).filter(([a, b]) => {
    if (a[1] > y === b[1] > y) return false;
    return x < along(a, b, (y - a[1]) / (b[1] - a[1]))[0];
  });
  return crossed.length % 2 === 1;
}

/** Spots that fill an outline, no two of them closer than `spacing`, from the top down. */
export function scatter(outline: Spot[], spacing: number, random: Random): Spot[] {
  const [x, y, width, height] = boxOf(outline);
  const found: Spot[] = [];
  for (let tries = (12 * width * height) / spacing ** 2; tries > 0; tries--) {
    const spot: Spot = [between(x, x + width, random), between(y, y + height, random)];
    if (encloses(outline, spot) && found.every((other) => gap(spot, other) >= spacing)) found.push(spot);
  }
  return found.sort((one, other) => one[1] - other[1]);
}

/** An uneven round outline. */
export function blob([x, y]: Spot, radius: number, random: Random, points = 8): Spot[] {
  return Array.from({ length: points }, (_, index) => {
    const angle = (2 * Math.PI * index) / points;
    const reach = radius * between(0.72, 1.15, random);
    return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
  });
}

/** The outline, drawn toward or away from its middle. */
export function scaled(outline: Spot[], factor: number): Spot[] {
  const middle = middleOf(outline);
  return outline.map((spot) => along(middle, spot, factor));
}

/** As SVG writes them: "0,0 100,50". */
export function spots(text: string): Spot[] {
  return text.split(" ").map((pair) => {
    const [x = 0, y = 0] = pair.split(",").map(Number);
    return [x, y];
  });
}

/** The outline with a corner every 70 pixels or so, each up to `stray` out of true. */
export function roughened(outline: Spot[], stray: number, random: Random): Spot[] {
  return edgesOf(outline).flatMap(([from, to]) => {
    const steps = Math.ceil(gap(from, to) / 70);
    return Array.from({ length: steps }, (_, step): Spot => {
      const [x, y] = along(from, to, step / steps);
      return [x + between(-stray, stray, random), y + between(-stray, stray, random)];
    });
  });
}
