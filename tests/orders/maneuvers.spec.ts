import { expectMapInView } from "../cover.ts";
import { NO_MAP } from "../faults/games.ts";
import { boxSelect, clickToken, expect, hoverToken, onScreen, test } from "../table.ts";
import {
  bar,
  changeTokens,
  choice,
  drawn,
  expectBound,
  likely,
  loadExample,
  pick,
  pips,
  prompt,
  skipToNextBound,
  tokenOf,
} from "./battle.ts";

test("ghosts show a group's move, a wheel and a charge before one click makes each", async ({ table }) => {
  const [gm, roman] = await Promise.all([table.join("gm", NO_MAP), table.join("player1")]);
  await loadExample(gm);
  await skipToNextBound(gm);
  await expectBound(roman, 1, "Romans");
  const labels = () => expect.poll(async () => (await drawn(roman)).plates.join(" | "));
  const place = (name) => expect.poll(() => tokenOf(roman, name));

  await test.step("Escape and a right click put an action down", async () => {
    await boxSelect(roman, ["Legion 1", "Legion 2", "Veterans"]);
    await expect(prompt(roman)).toContainText("2 units: Legion, Veterans");
    for (const cancel of [
      () => roman.keyboard.press("Escape"),
      () => clickToken(roman, { x: 300, y: 450 }, { button: "right" }),
    ]) {
      await likely(roman, "move").click();
      await expect(choice(roman, "Full")).toBeVisible();
      await cancel();
      await expect(likely(roman, "move")).toBeVisible();
    }
  });

  await test.step("a group goes no farther than its move, and a double click acts once", async () => {
    await likely(roman, "move").click();
    await expect(choice(roman, "Full")).toBeVisible();
    await expectMapInView(roman, "#dominoes-orders");
    const beyond = { x: 640, y: 400 };
    await hoverToken(roman, beyond);
    await labels().toContain("Move: free, 100%, 3″ of 3″");
    const { x, y } = await onScreen(roman, beyond);
    await roman.mouse.dblclick(x, y);
    await place("Legion 1").toEqual({ x: 475, y: 525, rotation: 180 });
    await place("Veterans").toEqual({ x: 700, y: 525, rotation: 180 });
    await expect(likely(roman, "move")).toContainText("2 pips");
    await expect(pips(roman, "Center")).toHaveText("6 pips");
  });

  await test.step("a wheel keeps one front corner where it was, also with no canvas", async () => {
    await pick(gm, "Archers");
    await likely(gm, "wheel").click();
    await choice(gm, "Right 45°").click();
    await place("Archers").toEqual({ x: 872, y: 632, rotation: 225 });
  });

  await test.step("a charge names its targets, but no hidden one, and says why another is out of reach", async () => {
    await changeTokens(gm, "Nobles", { x: 1060, y: 500 });
    await changeTokens(gm, "Slingers", { x: 1100, y: 600, hidden: true });
    await place("Slingers").toMatchObject({ y: 600 });
    await clickToken(roman, "Cavalry");
    await likely(roman, "charge").click();
    await expect(choice(roman, /″/)).toHaveText([/Nobles/]);
    await hoverToken(roman, "Warband 1");
    await labels().toContain("too far for Cavalry");
    await roman.keyboard.press("Escape");
    await changeTokens(gm, "Slingers", { x: 325, y: 175 });
    await place("Slingers").toMatchObject({ y: 175 });
  });

  await test.step("a click on an enemy charges it, stops at contact in line with it, and is undone", async () => {
    await hoverToken(roman, "Nobles");
    await labels().toContain("Meets the front of Nobles");
    await clickToken(roman, "Nobles");
    await place("Cavalry").toEqual({ x: 1060, y: 550, rotation: 180 });
    await bar(roman).locator("[data-action=undo]").click();
    await place("Cavalry").toEqual({ x: 1050, y: 700, rotation: 180 });
  });
});
