import { extentOf, type Area } from "../../geometry/areas.ts";
import { clamp } from "../../numbers.ts";
import type { DrawnArea } from "../picture.ts";
import { overlap, type Box, type Camera } from "./camera.ts";
import { FONT_SIZE } from "./labels.ts";
import { escaped, tag, through } from "./markup.ts";
import type { Palette } from "./palette.ts";
import type { Room } from "./room.ts";

function pathOf(area: Area, camera: Camera): string {
  return extentOf(area)
    .outlines.map(({ corners }) => `${through(corners.map((corner) => camera.point(corner)))}Z`)
    .join("");
}

/** In the scene's pixels. */
export function groundOf(area: Area): Box {
  const { x, y, width, height } = extentOf(area);
  return { left: x, top: y, right: x + width, bottom: y + height };
}

function boxIn(area: Area, camera: Camera): Box {
  const { left, top, right, bottom } = groundOf(area);
  const [from, to] = [camera.point({ x: left, y: top }), camera.point({ x: right, y: bottom })];
  return { left: from.x, top: from.y, right: to.x, bottom: to.y };
}

/** An objective that somebody holds has a whole line, and any other a dashed one. */
export function drawArea({ area, color }: DrawnArea, camera: Camera, { faint }: Palette): string {
  if (!overlap(boxIn(area, camera), camera.view)) return "";
  const shape = { d: pathOf(area, camera), "fill-rule": area.shapes.some(({ hole }) => hole) ? "evenodd" : undefined };
  const line = { stroke: color ?? faint, "stroke-width": 2, "stroke-dasharray": color ? undefined : "6 6" };
  return tag("path", { ...shape, ...line, fill: color ?? faint, "fill-opacity": 0.12 });
}

/** Above or below the part of it that is in view, or else inside it. */
export function drawAreaLabel({ area, label }: DrawnArea, camera: Camera, room: Room): string {
  const box = boxIn(area, camera);
  if (!label || !overlap(box, camera.view)) return "";
  const size = { width: label.length * FONT_SIZE * 0.52, height: FONT_SIZE + 2 };
  const { right, bottom } = camera.view;
  const x = clamp((box.left + box.right) / 2, size.width / 2, right - size.width / 2);
  const [north, south] = [Math.max(0, box.top), Math.min(bottom, box.bottom)];
  const step = size.height * 0.7;
  const rows = [north - step, south + step, north + step, south - step, (north + south) / 2];
  const center = room.take(
    size,
    rows.map((y) => ({ x, y })),
  );
  if (!center) return "";
  return tag("text", { x: center.x, y: center.y + FONT_SIZE / 3, "font-style": "italic" }, escaped(label));
}
