import { along, edgesOf, type Box, type Spot } from "./shapes.ts";

type Attributes = Record<string, string | number>;

export function tag(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    return ` ${key}="${typeof value === "number" ? Number(value.toFixed(2)) : value}"`;
  });
  const opening = `<${name}${written.join("")}`;
  return children.length ? `${opening}>${children.join("")}</${name}>` : `${opening}/>`;
}

export function xy([x, y]: Spot): string {
  return `${Math.round(x)} ${Math.round(y)}`;
}

export function line(spots: Spot[]): string {
  return `M${spots.map(xy).join(" ")}`;
}

export function polygon(outline: Spot[]): string {
  return `${line(outline)}z`;
}

export function rectangle([x, y, width, height]: Box): string {
  return `M${xy([x, y])}h${Math.round(width)}v${Math.round(height)}h${-Math.round(width)}z`;
}

export function disc([x, y]: Spot, radius: number): string {
  const r = Math.round(radius);
  return `M${xy([x - r, y])}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
}

/** A closed outline with its corners rounded, from `share` of each edge: 0.5 leaves nothing straight. */
export function rounded(outline: Spot[], share = 0.5): string {
  const edges = edgesOf(outline);
  const bends = edges.map(([from, corner], index) => {
    const [, next] = edges[(index + 1) % edges.length] ?? [corner, corner];
    const start = xy(along(corner, from, share));
    return `${index ? "L" : "M"}${start}Q${xy(corner)} ${xy(along(corner, next, share))}`;
  });
  return `${bends.join("")}z`;
}

/** A smooth line from the first spot to the last, which the others pull aside. */
export function curve(spots: Spot[]): string {
  const bends = edgesOf(spots)
    .slice(1, -1)
    .map(([pull, next], index, all) => `Q${xy(pull)} ${xy(index === all.length - 1 ? next : along(pull, next, 0.5))}`);
  return bends.length ? line(spots.slice(0, 1)) + bends.join("") : line(spots);
}

export function fill(d: string, color: string, opacity = 1): string {
  return tag("path", { d, fill: color, ...(opacity < 1 && { opacity }) });
}

export function stroke(d: string, color: string, width: number, more: Attributes = {}): string {
  return tag("path", { d, stroke: color, "stroke-width": width, ...more });
}

export function dashes(pattern: string): Attributes {
  return { "stroke-dasharray": pattern, "stroke-linecap": "butt" };
}

export function moved(by: Spot, ...children: string[]): string {
  return tag("g", { transform: `translate(${xy(by)})` }, ...children);
}

export function placed(at: Spot, degrees: number, ...children: string[]): string {
  return tag("g", { transform: `translate(${xy(at)})rotate(${Math.round(degrees)})` }, ...children);
}

export const SHADE = "#10141c";

/** The sun stands in the north-west. `height` is how far a thing's shadow falls. */
export function shadow(d: string, height: number): string {
  return moved([height, height], fill(d, SHADE, 0.26));
}

export function clipped(id: string, d: string, ...children: string[]): string {
  return tag("clipPath", { id }, tag("path", { d })) + tag("g", { "clip-path": `url(#${id})` }, ...children);
}
