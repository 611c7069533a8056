import fc from "fast-check";
import { expect, test } from "vitest";
import { LIMITS } from "./limits.ts";
import { tellApart, type Departed, type Namesake } from "./namesakes.ts";
import { markOf } from "./name-marks.ts";

type Member = Omit<Namesake, "id">;

function called(members: Member[], departed?: Departed[]): (string | undefined)[] {
  const all = members.map((member, index) => ({ id: `f${index}`, ...member }));
  const names = tellApart(all, departed);
  return all.map(({ id }) => names.get(id));
}

const scout = (was?: string, hidden?: boolean): Member => ({ given: "Scout", called: was, hidden });
const unseen = scout(undefined, true);

test.each<[string, Member[], Departed[], string[]]>([
  ["namesakes count from 1", [scout(), { given: "Bren" }, scout()], [], ["Scout 1", "Bren", "Scout 2"]],
  ["the one who was there is the first", [scout(), scout("Scout")], [], ["Scout 2", "Scout 1"]],
  ["the last of many keeps its number", [scout("Scout 1")], [{ name: "Scout 2" }], ["Scout 1"]],
  ["a number is not given out again", [scout("Scout 1"), scout()], [{ name: "Scout 2" }], ["Scout 1", "Scout 3"]],
  ["nor is a name", [scout()], [{ name: "Scout" }], ["Scout 1"]],
  [
    "a rename leaves the others alone",
    [scout("Scout 1"), { given: "Hans", called: "Scout 2" }, scout("Scout 3")],
    [],
    ["Scout 1", "Hans", "Scout 3"],
  ],
  ["a number that the user gave is passed over", [scout(), { given: "Scout 1" }], [], ["Scout 2", "Scout 1"]],
  ["a number can be taken off a name", [{ given: "MG", called: "MG 34" }], [], ["MG"]],
  ["hidden ones leave no gap", [scout(), unseen, scout(), unseen], [], ["Scout 1", "Scout A", "Scout 2", "Scout B"]],
  ["one in the open does not tell of another", [scout(), unseen], [], ["Scout", "Scout A"]],
  ["nor of one that left unseen", [scout()], [{ name: "Scout", hidden: true }], ["Scout"]],
  [
    "one that comes out of hiding takes the next number",
    [scout("Scout 1"), scout("Scout A", true), scout("Scout B")],
    [],
    ["Scout 1", "Scout A", "Scout 2"],
  ],
  ["one that hides again keeps it", [scout("Scout 1", true), scout("Scout 2")], [], ["Scout 1", "Scout 2"]],
])("%s", (_what, members, departed, names) => {
  expect(called(members, departed)).toEqual(names);
});

test("the longest name makes room for its number", () => {
  const given = "x".repeat(LIMITS.name);
  const [, second] = called([{ given }, { given }]);
  expect(second).toHaveLength(LIMITS.name);
  expect(markOf(given, second)).toBe("2");
});

const armies = fc.array(
  fc.record({ given: fc.constantFrom("Scout", "Scout 1", "Scout 2", "Scout A", "Bren"), hidden: fc.boolean() }),
  { maxLength: 40 },
);

test("names are unique, settle at once, and those in the open owe nothing to the hidden", () => {
  const property = fc.property(armies, (members) => {
    const names = called(members);
    expect(new Set(names).size).toBe(members.length);
    expect(called(members.map((member, index) => ({ ...member, called: names[index] })))).toEqual(names);
    const inTheOpen = names.filter((_name, index) => !members[index]?.hidden);
    expect(called(members.filter(({ hidden }) => !hidden))).toEqual(inTheOpen);
  });
  fc.assert(property, { seed: 12, numRuns: 300 });
});
