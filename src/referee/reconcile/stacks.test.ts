import { expect, test } from "vitest";
import { stackWrites } from "./stacks.ts";

async function follow(stacks, plan) {
  const port = {
    list: () => Object.entries(stacks).map(([key, cards]) => ({ key, cards })),
    create: ({ key, cards }) => Object.assign(stacks, { [key]: cards }),
    add: ({ key }, cards) => stacks[key].push(...cards),
    discard: (key, ids) => Object.assign(stacks, { [key]: stacks[key].filter(({ id }) => !ids.includes(id)) }),
    label: () => undefined,
  };
  for (const write of stackWrites(plan, port)) await write;
  return stacks;
}

test("stacks that an earlier release made with faces become the very blanks of a new game", async () => {
  const hand = { key: "hand", type: "hand" };
  const old = await follow({}, { boneyard: ["0-0", "0-1", "1-1"], places: [{ ...hand, tiles: ["2-1", "2-2"] }] });
  expect(old.hand.map(({ tile }) => tile).sort()).toEqual([expect.stringMatching(/\d-\d/), "2-2"]);

  const plan = { boneyard: [], blanks: 3, places: [{ ...hand, tiles: [], blanks: 2 }] };
  const { boneyard, hand: held } = await follow(old, plan);
  expect(old).toEqual(await follow({}, plan));
  expect(boneyard.map(({ tile }) => tile)).toEqual(Array(5).fill(null));
  expect(boneyard.filter(({ drawn }) => drawn).map(({ id }) => id)).toEqual(held.map(({ id }) => id));
  expect(held).toHaveLength(2);
});
