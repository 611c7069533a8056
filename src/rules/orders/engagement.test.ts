import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fromBase, gap } from "../geometry/base.ts";
import { contacts, edgeFacing, turnToFace } from "./contact.ts";
import { engagement } from "./engagement.ts";

const base = (fields) => ({
  id: "b",
  scene: "s",
  x: 0,
  y: 0,
  width: 2,
  height: 1,
  rotation: 0,
  round: false,
  ...fields,
});
const unit = (id, side, fields, ...bases) => ({
  unit: { id, side, move: 4, range: 0, ...fields },
  bases: bases.map(base),
});
function judge(own, others, scale = 1) {
  const { engaged, grounds } = engagement(own, [own, ...others], scale);
  return [engaged ? "engaged" : "free", grounds.why, grounds.by].join(" ").trim();
}
const foot = unit("foot", "red", {}, {});
const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 4, numRuns: 300 });

describe("a Combat Radius", () => {
  it.each([
    ["reaches as far as the enemy's move, edge to edge", {}, { y: 5 }, "engaged radius enemy"],
    ["ends there", {}, { y: 5.01 }, "free clear"],
    ["is the shooting range when that is greater", { range: 8 }, { y: 9 }, "engaged radius enemy"],
    ["follows a turned oblong base", {}, { y: 5.4, rotation: 90 }, "engaged radius enemy"],
    ["is not projected by artillery", { artillery: true, range: 30 }, { y: 2 }, "free clear"],
    ["does not reach into another scene", {}, { y: 2, scene: "other" }, "free clear"],
  ])("%s", (_, fields, place, expected) => expect(judge(foot, [unit("enemy", "blue", fields, place)])).toBe(expected));

  it("counts any base of either unit, and names the nearest enemy", () => {
    const line = unit("line", "red", {}, { x: -30 }, {});
    const enemies = [unit("far", "blue", {}, { y: 5 }), unit("near", "blue", {}, { y: 40 }, { y: -3 })];
    expect(judge(line, enemies)).toBe("engaged radius near");
  });
  it("is not a friend's", () => expect(judge(foot, [unit("friend", "red", {}, { y: 2 })])).toBe("free clear"));
  it("is no shelter for a unit in cover", () =>
    expect(judge(unit("u", "red", { cover: true }, {}), [unit("e", "blue", {}, { y: 3 })])).toBe("engaged radius e"));

  it("gives the same answer at any scale", () =>
    holds(fc.nat(9), fc.nat(9), fc.nat(359), fc.constantFrom(0.1, 5, 100), (x, y, rotation, scale) => {
      const at = (by) => [
        unit("u", "red", {}, { width: 2 * by, height: by }),
        [unit("e", "blue", {}, { x: x * by, y: y * by, width: 2 * by, height: by, rotation })],
        by,
      ];
      expect(judge(...at(scale))).toBe(judge(...at(1)));
    }));
});

describe("artillery casualties", () => {
  const shelled = (side, y) => unit("hit", side, { shelled: "fresh", move: 0 }, { y });
  it("engage the unit", () => expect(judge(shelled("red", 0), [])).toBe("engaged shelled"));
  it("engage a friend within 3 inches, by the scale", () => {
    expect(judge(foot, [shelled("red", 4)])).toBe("engaged nearShelled hit");
    expect(judge(foot, [shelled("red", 4.1)])).toBe("free clear");
    expect(judge(foot, [shelled("red", 16)], 5)).toBe("engaged nearShelled hit");
  });
  it("mean nothing to an enemy", () => expect(judge(foot, [shelled("blue", 3)])).toBe("free clear"));
  it("never engage a unit in cover", () =>
    expect(judge(unit("u", "red", { cover: true, shelled: "fresh" }, {}), [])).toBe("free cover"));
  it("give way to the GM's word", () =>
    expect(judge(unit("u", "red", { override: false, shelled: "fresh" }, {}), [])).toBe("free override"));
});

describe("contact", () => {
  it.each([
    ["squarely ahead", { y: 1, rotation: 180 }, "front"],
    ["ahead and mostly to one side", { x: 1.8, y: 1, rotation: 180 }, "front"],
    ["corner to corner ahead", { x: 2, y: 1, rotation: 180 }, "front"],
    ["against the east end", { x: 1.5, rotation: 90 }, "left"],
    ["against the west end, a little overlapping", { x: -1.9 }, "right"],
    ["behind", { y: -1.1 }, "rear"],
    ["near but not touching", { y: -1.3 }, undefined],
  ])("with an enemy %s", (_, place, edge) =>
    expect(contacts(foot, [foot, unit("enemy", "blue", {}, place)], 1)[0]?.edge).toBe(edge),
  );

  it("is kept by a line that turns, which then faces the enemy with no base on another", () =>
    holds(fc.nat(359), fc.constantFrom([1.5, 0, 90], [-5.5, 0, 270], [0, -1, 0]), (rotation, [x, y, turn]) => {
      const at = (offset, own = 0) => ({ ...fromBase(base({ rotation }), offset), rotation: rotation + own });
      const line = unit("line", "red", {}, ...[0, -2, -4].map((each) => at({ x: each, y: 0 })));
      const enemy = unit("enemy", "blue", {}, at({ x, y }, turn));
      const [contact] = contacts(line, [enemy], 1);
      const turned = turnToFace(line.bases, contact).map(base);
      const touching = turned.filter((each) => gap(each, enemy.bases[0]) === 0);
      expect(touching.map((each) => edgeFacing(each, enemy.bases[0]))).toContain("front");
      const slim = turned.map((each) => ({ ...each, width: 1.9, height: 0.9 }));
      expect(gap(slim[0], slim[1])).toBeCloseTo(0.1);
    }));
});
