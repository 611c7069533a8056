import { expectAccessible } from "../axe.ts";
import { covered, smallTexts } from "../cover.ts";
import { expect, test } from "../table.ts";
import { bones, button, cards, draw, litEnds, roll, start, tray } from "./evening.ts";

test.use({ world: { Scene: [{ name: "Cave", active: true, tokenVision: false }] } });

test("beside a map the tray is compact and can be played in, and its player's choice of size is kept", async ({
  table,
}) => {
  const [gm, ann] = await Promise.all([table.join("gm", { noCanvas: true }), table.join("player1")]);
  await start(gm);
  await roll(gm, gm, "6-3");
  await expect(bones(gm)).toHaveCount(1);
  await expect(button(gm, "Shrink the tray")).toHaveCount(0);
  await expect(tray(ann).getByRole("group", { name: "Open ends" })).toHaveText(/Open ends\s+6 \+6\s+3 \+6/);

  await tray(ann).getByRole("textbox", { name: "Modifier" }).fill("2");
  await draw(gm, ann, "3-2");
  await expect(litEnds(ann)).toHaveAccessibleName("Join the 3 to 6-3: Synergy +6, total 13");
  expect(await covered(ann)).toBeLessThanOrEqual(0.1);
  expect(await smallTexts(ann, "#dominoes-tray")).toEqual([]);
  await expectAccessible(ann, "#dominoes-tray");
  await litEnds(ann).click();
  await expect(cards(ann).last()).toContainText("13");

  await button(ann, "Show the whole chain").click();
  await expect(bones(ann)).toHaveCount(2);
  await table.reload(ann);
  await expect(bones(ann).first()).toBeVisible();
  await button(ann, "Shrink the tray").click();
  await expect(bones(ann)).toHaveCount(0);
  await expect.poll(() => covered(ann)).toBeLessThanOrEqual(0.1);
});
