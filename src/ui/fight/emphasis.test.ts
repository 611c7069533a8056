import { expect, it } from "vitest";
import { weightOf } from "./emphasis.ts";

const AIMS = ["AX", "XA", "BX", "CY"];
const bright = (attention) =>
  AIMS.filter(
    ([from, to]) => weightOf({ hovered: null, focus: null, acting: null, ...attention }, from, to).line === 1,
  );

it("leaves bright the aims of the hovered figure, else those at the figures in focus, else the acting figure's", () => {
  expect(bright({})).toEqual(AIMS);
  expect(bright({ acting: "A" })).toEqual(["AX", "XA"]);
  expect(bright({ acting: "A", focus: ["X"] })).toEqual(["AX", "BX"]);
  expect(bright({ acting: "A", focus: ["X"], hovered: "Y" })).toEqual(["CY"]);
});
