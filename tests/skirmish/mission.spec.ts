import { expectAccessible } from "../axe.ts";
import { clickToken, dragToken, expect, test } from "../table.ts";
import { bar, battlefield, button, headline, inDrawer, notice, overrule, reveals, sitDown } from "./field.ts";
import { SPACE, standings, tokenIn } from "./field.ts";
import { aimAll, moveOn, showWholeMap } from "./full-table.ts";
import { drawnTokens, missionLabels, withMission } from "./mission-table.ts";

const armies = battlefield(
  {
    Red: { seat: "player1", figures: { A: { at: [1, 1] }, B: { at: [1, 6] }, C: { at: [1, 4] } } },
    Blue: { seat: "player2", figures: { X: { at: [12, 2] }, Y: { at: [14, 6] } } },
  },
  { options: { turnLimit: 2, breakAt: 0.5 } },
);

const world = withMission(armies, {
  areas: {
    Camp: ["deploy", [0, 0, 4, 8], ["red"]],
    Road: ["exit", [0, 6, 2, 2], ["red"]],
    Hill: ["hold", [11, 1, 3, 3]],
    Bridge: ["hold", [6, 2, 2, 2]],
    Ford: ["entry", [6, 2, 2, 5], ["red"]],
  },
  objectives: { Road: { points: 1 }, Hill: { points: 2 }, Bridge: { points: 4, when: "end" } },
  parts: { C: { arrives: 2 } },
  briefings: { red: "Take the <b>bridge</b>.", blue: "Sit on the hill." },
});

test.use({ world });

test("a mission with reserves is won on points", async ({ table }) => {
  const [gm, red, blue] = await sitDown(table, ["player1", "player2"], { maps: ["player1"] });
  const spaceOf = (name: string) => [tokenIn(table, name).x / SPACE, tokenIn(table, name).y / SPACE];

  await expect(headline(red)).toHaveText("Red to deploy");
  await expect(bar(red)).toContainText("Take the <b>bridge</b>.");
  await expect(await inDrawer(blue, "mission")).toContainText("Sit on the hill.");
  await expectAccessible(blue, ".dominoes-drawer");
  await expect(bar(blue)).not.toContainText("Take the");
  await expect(button(blue, /^Ready/)).toHaveCount(0);
  await button(red, "Understood").click();
  await showWholeMap(red);
  await expect.poll(() => drawnTokens(red)).toEqual(["A", "B", "X", "Y"]);
  await dragToken(red, "A", { x: 4, y: 0 });
  await expect(notice(red, /A .*deploy/)).toBeVisible();
  await dragToken(red, "A", { x: 2, y: 2 });
  await expect.poll(() => spaceOf("A")).toEqual([3, 3]);
  await button(red, "Ready").click();

  await expect(headline(gm)).toContainText("to act");
  await expect(blue.locator("#chat .dominoes-roster")).toHaveText("C: coming next turn for Red.");
  await aimAll(gm, {});
  await moveOn(gm);
  await expect(reveals(blue).last()).toContainText(/Red 1 out by Road \+1\s+1\s+Blue holds Hill \+2\s+2/);
  await expect(standings(red)).toHaveText([/Red\s+1 pt\s+2 losses to break/, /Blue\s+2 pts\s+1 loss to break/]);
  await expect.poll(() => missionLabels(red)).toEqual(expect.arrayContaining(["Held by Blue", "Exit for Red"]));
  await expect.poll(() => drawnTokens(red)).toEqual(["A", "X", "Y"]);

  await overrule(gm, "X", "pinned");
  await expect(reveals(blue).last()).toContainText(/Blue\s+0/);
  await expect.poll(() => missionLabels(red)).not.toContain("Held by Blue");
  await button(gm, /^Undo/).click();
  await expect(reveals(blue).last()).toContainText("holds Hill +2");

  await button(blue, "Next turn").click();
  await expect(headline(red)).toHaveText("Red to place reserves");
  await expect.poll(() => spaceOf("C")).toEqual([6, 4]);
  await expect.poll(() => drawnTokens(red)).toContain("C");
  await red.evaluate(() => canvas.tokens.releaseAll());
  await clickToken(red, { x: 7.4 * SPACE, y: 2.4 * SPACE });
  await expect.poll(() => spaceOf("C")).toEqual([7, 2]);
  await button(red, "Ready").click();
  await expect(headline(gm)).toContainText("to act");
  await aimAll(gm, {});
  const reveal = await button(gm, /^Reveal/).boundingBox();
  await button(gm, /^Reveal/).press("Enter");
  const again = await button(gm, "Play again").boundingBox();
  expect(again.x).toBeGreaterThan(reveal.x + reveal.width);
  await expect(button(gm, "Play again")).not.toBeFocused();

  const end = blue.locator("#chat .dominoes-end-card");
  await expect(end).toContainText("Victory for Red");
  await expect(end).toContainText("the highest score wins");
  await expect(end.locator(".dominoes-points")).toHaveText(["5", "4"]);
  await button(gm, "Put the game away").click();
  await expect.poll(() => drawnTokens(red)).toEqual(["A", "B", "C", "X", "Y"]);
});
