import type { Point } from "../../geometry/base.ts";

type Attributes = Record<string, string | number | undefined>;

/** Besides markup, XML has no place for control characters or for half of a surrogate pair. */
export function escaped(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " ").replace(/[&<>"'@[]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

export function short(value: number): number {
  return Math.round(value * 10) / 10;
}

/** An element. `content` is markup, and the attributes are text. */
export function tag(name: string, attributes: Attributes, content = ""): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined) return "";
    return ` ${key}="${typeof value === "number" ? Math.round(value * 100) / 100 : escaped(value)}"`;
  });
  return `<${name}${written.join("")}${content ? `>${content}</${name}>` : "/>"}`;
}

/** Path data for a line through these points. */
export function through(points: Point[]): string {
  return `M${points.map(({ x, y }) => `${short(x)} ${short(y)}`).join("L")}`;
}

export function placedAt({ x, y }: Point, degrees = 0): string {
  return `translate(${short(x)} ${short(y)})${degrees ? `rotate(${short(degrees)})` : ""}`;
}
