import "../../../tests/lang/host.ts";
import { expect, test } from "vitest";
import { t } from "../../foundry/text.ts";
import { ORDERS_LIST } from "../orders/force-list.ts";
import { SKIRMISH_LIST } from "../skirmish/force-list.ts";
import { framesFor, tintOf } from "./art.ts";
import { readForces } from "./list.ts";
import { sizeOf, withLooks } from "./look.ts";
import { writeForces } from "./write.ts";

const SKIRMISH = withLooks(SKIRMISH_LIST);
const read = (text, kind = SKIRMISH) => readForces(text, kind, { side: "Red" });
const lookIn = (heading, cell) => {
  const [{ image, size }] = read(`name;count;${heading}\nA;1;${cell}`).rows;
  return image ?? size;
};

test.each([
  ["Size", "2", [2, 2]],
  ["Token size", "0,5", [0.5, 0.5]],
  ["Size (squares)", "3 × 1", [3, 1]],
  ["Footprint", "2x3 squares", [2, 3]],
  ["Base size", "Large", [2, 2]],
  ["size", "1", undefined],
  ["size", "-", undefined],
  ["Image", "tokens/Old Guard.PNG", "tokens/Old Guard.PNG"],
  ["img", ".\\tokens\\scout.webp", "tokens/scout.webp"],
  ["Picture", "https://example.org/scout.png?v=2", "https://example.org/scout.png?v=2"],
  ["Token art", "Machine Gun", "machine-gun"],
])("under %s, %s is read as %j", (heading, cell, look) => {
  expect(lookIn(heading, cell)).toEqual(look);
});

test.each([
  ["size", "big", "Row 2, column “size”: “big” is not a size."],
  ["size", "1x2x3", "“1x2x3” is not a size."],
  ["size", "2x", "“2x” is not a size."],
  ["size", "0", "“0” must be at least 0.25."],
  ["size", "2x40", "“2x40” must be at most 20."],
  ["image", "scout", "Row 2, column “image”: “scout” is not a picture."],
  ["image", "scout.pdf", "“scout.pdf” is not a picture."],
  ["image", "C:\\minis\\scout.png", "is not a place that players' browsers can read."],
  ["image", "javascript:alert(1)//.png", "is not a place that players' browsers can read."],
])("the %s %s is refused with its row and cause", (heading, cell, message) => {
  const { refused, data } = read(`name;count;${heading}\nA;1;${cell}`);
  expect(t(refused, data)).toContain(message);
});

test.each(["Base size\nA,25mm\nB,40x20 mm", "Size (mm)\nA,25\nB,40", 'Size\nA,1"\nB,2 in', "Photo\nA,yes\nB,no"])(
  "a column about the miniatures themselves is left out, and named: %j",
  (text) => {
    const { rows, notices } = read(`name,${text}`);
    expect(rows).toEqual(["A", "B"].map((name) => ({ name, side: "Red", count: 1, profile: {} })));
    expect(notices).toEqual([{ key: "DOMINOES.forces.notice.ignored", items: [text.split("\n")[0]] }]);
  },
);

test("a size that may be a unit's strength is asked about", () => {
  expect(read("Unit,Size\nRifles,10\nSniper,1").refused).toBe("DOMINOES.forces.error.strength");
  expect(read("Unit,Token size\nGiant,3").rows[0].size).toEqual([3, 3]);
});

test("a ready profile brings its look, also when other cells change it, unless the row has its own", () => {
  const { rows } = read("name,profile,armor,size\nA,tank,,\nB,tank,3,\nC,tank,,1\nD,,3,");
  expect(rows.map((row) => sizeOf(row, SKIRMISH)[0])).toEqual([2, 2, 1, 1]);
  expect(rows.map(({ image }) => image)).toEqual([undefined, "tank", undefined, undefined]);
});

test.each([SKIRMISH, withLooks(ORDERS_LIST)])(
  "looks survive export, and add no column where there are none",
  (kind) => {
    const { rows } = read('name,image,size\nA,"=art/a, b.png",1.1250x2\nB,tank,\nC,,0.5', kind);
    expect(rows).toHaveLength(3);
    expect(read(writeForces(rows, kind), kind).rows).toEqual(rows);
    expect(writeForces(read("name\nA", kind).rows, kind)).not.toMatch(/image|size/);
  },
);

test("a new side takes a frame that no other has, while there is one, and black is paled", () => {
  expect(framesFor([undefined, "round", undefined, undefined, undefined])).toEqual([
    "square",
    "round",
    "shield",
    "hex",
    "round",
  ]);
  expect(tintOf("#0000ff")).toBe("#5959ff");
});

test("a forecast, which places no token, passes over both columns", () => {
  expect(read("name,image,size\nA,?,big", SKIRMISH_LIST)).toEqual({
    rows: [{ name: "A", side: "Red", count: 1, profile: {} }],
    notices: [],
  });
});
