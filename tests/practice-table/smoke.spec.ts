import { boxSelect, clickToken, dragToken, expect, openTab, test, USERS } from "../table.ts";

const ACTOR = "actor00000000001";

test.use({
  world: {
    Actor: [{ _id: ACTOR, name: "Soldier", type: "npc", ownership: { [USERS.player1]: 3 } }],
    Scene: [
      {
        name: "Field",
        active: true,
        width: 1400,
        height: 1000,
        padding: 0,
        tokenVision: false,
        backgroundColor: "#55704a",
        walls: [{ c: [900, 100, 900, 500] }, { c: [900, 500, 900, 600], door: 1 }],
        tokens: [
          { name: "A", x: 200, y: 300, actorId: ACTOR, displayName: 50 },
          { name: "B", x: 200, y: 500, actorId: ACTOR, displayName: 50 },
          { name: "C", x: 1100, y: 300, displayName: 50 },
        ],
      },
    ],
  },
});

test("two people move tokens, fight and chat @both", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1", { theme: "light" });
  const token = (name) => table.world.Scene[0].tokens.find((source) => source.name === name);

  await dragToken(player, "A", { x: 2, y: 0 });
  await expect.poll(() => token("A")).toMatchObject({ x: 400, y: 300, rotation: 270 });
  await dragToken(player, "C", { x: 0, y: 2 });
  await dragToken(player, "A", { x: 6, y: 0 });

  await boxSelect(gm, ["A", "B", "C"]);
  await clickToken(gm, "B", { button: "right" });
  await gm.getByLabel("Toggle Combat State").click();
  await gm.getByLabel("Prone").click();
  const tracker = await openTab(gm, "combat");
  await tracker.getByLabel("Roll All").click();
  await tracker.getByRole("button", { name: "Begin Combat" }).click();
  await expect(tracker.locator(".combatant.active")).toHaveCount(1);
  await expect(tracker.getByAltText("Prone")).toHaveCount(1);
  expect([token("A").x, token("C").y], "a wall and ownership each stopped a drag").toEqual([400, 300]);

  await player.getByRole("textbox", { name: "Chat" }).fill("/roll 2d1 + 3 * 2");
  await player.keyboard.press("Enter");
  await expect(player.locator(".dice-total")).toHaveText("8");
});
