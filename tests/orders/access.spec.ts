import { expectAccessible } from "../axe.ts";
import { clickToken, dragToken, expect, hoverToken, openTab, settled, test, SCENE_SWITCHES } from "../table.ts";
import {
  action,
  attempt,
  bar,
  button,
  choice,
  drawer,
  drawn,
  example,
  expectBound,
  form,
  give,
  lastAttempt,
  likely,
  loadExample,
  pick,
  prompt,
  skipToNextBound,
  terms,
  tokenOf,
  umpire,
  write,
} from "./battle.ts";

test("axe finds no serious fault in any window, card or tracker row, in either theme", async ({ table }) => {
  const gm = await table.join("gm", { noCanvas: true });
  await loadExample(gm);
  await skipToNextBound(gm);
  await pick(gm, "Legion");
  await umpire(gm, "Rule engaged");
  await expect(await terms(gm, "wheel")).toContainText("1 pip");
  await attempt(gm, gm, "wheel", 90);
  for (const id of ["unit", "armies", "orders", "umpire"] as const) {
    await drawer(gm, id);
    await expectAccessible(gm, "#dominoes-orders");
  }
  await umpire(gm, "Armies and chart");
  await gm.getByRole("button", { name: "Tick all" }).first().click();
  await expect(gm.locator(".dominoes-profile")).toBeVisible();
  // Contrast is not judged under another window.
  await gm.evaluate(() => void foundry.applications.instances.get("dominoes-orders-setup").setPosition({ left: 480 }));
  const setup = "#dominoes-orders-setup";
  await expectAccessible(gm, setup, "#chat .dominoes-pips-card", "#chat .dominoes-attempts-card");
  await openTab(gm, "combat");
  await gm.getByRole("button", { name: "Scale and chart" }).click();
  await expect(gm.getByLabel("Pips come from")).toBeVisible();
  await button(bar(gm), "More").press("Enter");
  await button(bar(gm), "Write orders").press("Enter");
  await form(gm).getByText("Condition and follow-up").click();
  await expectAccessible(gm, ".dominoes-order-form", setup, ".dominoes-tracked");
});

test("a general plays by keyboard alone; idle frames, long drags and scene switches cost nothing", async ({
  table,
}) => {
  const { gm, roman } = await example(table, { map: true });
  await skipToNextBound(gm);
  await expectBound(roman, 1, "Romans");
  await hoverToken(roman, "Scorpions");
  const press = async (...keys) => {
    for (const key of keys) await roman.keyboard.press(key);
  };

  await test.step("select, act, move, write orders and end the bound", async () => {
    await press("Shift+U", "Shift+V");
    await expect(lastAttempt(roman)).toContainText("Move");
    await press("ArrowUp");
    await expect.poll(async () => (await tokenOf(gm, "Scorpions")).y).toBeLessThan(775);
    await press("Shift+U");
    await expect(prompt(roman)).toContainText("Legion");
    await press("Shift+I");
    await expect(form(roman).locator("[name=text]")).toBeFocused();
    await roman.keyboard.type("Unto the Mound");
    await press("Tab", "Space");
    await expect(button(form(roman), "Give orders")).toBeEnabled();
    await press("Control+Enter");
    await expect(bar(roman)).toContainText("Legion, free: “Unto the Mound”");
    await expect(form(roman)).toHaveCount(0);
    await press("Shift+O");
    await expect(bar(roman).locator(".dominoes-likely")).toBeFocused();
    await press("Tab");
    await expect(likely(roman, "move")).toBeFocused();
    await press("Enter");
    await expect(choice(roman, "Full")).toBeFocused();
    await press("Enter");
    await expect(roman.locator(".dominoes-announcer")).toContainText("Legion: Move");
    await expect.poll(async () => (await tokenOf(gm, "Legion 1")).y).toBe(525);
    await expect(bar(roman).locator(".dominoes-likely")).toBeFocused();
    await button(bar(roman), "More").press("Enter");
    await expect(await action(roman, "move")).toBeFocused();
    await press("Escape");
    await expect(button(bar(roman), "More")).toBeFocused();
    await press("Shift+J");
    for (const page of [gm, roman]) await expectBound(page, 1, "Gauls");
  });

  await test.step("a unit of two bases turns as one body, and about on the spot", async () => {
    const bases = () => Promise.all(["Legion 1", "Legion 2"].map((name) => tokenOf(roman, name)));
    await button(await drawer(roman, "unit"), "15° right").press("Enter");
    const turned = (rotation) => [
      { x: 477, y: 512, rotation },
      { x: 573, y: 538, rotation },
    ];
    await expect.poll(bases).toEqual(turned(195));
    await button(bar(roman), "Turn the bases about").press("Enter");
    await expect.poll(bases).toEqual(turned(15));
  });

  await test.step("an order's target can be a place on the map", async () => {
    await write(roman, "To the road", ["Move"]);
    await form(roman).locator("[name=target]").selectOption({ label: "A place on the map" });
    await expect(form(roman).getByRole("status")).toHaveText("Click the target's place on the map.");
    await expect(button(form(roman), "Give orders")).toBeDisabled();
    await clickToken(roman, { x: 700, y: 400 });
    await give(roman);
    await expect.poll(async () => (await drawn(roman)).arrows).toBe(1);
  });

  await test.step("no function of the module runs on an idle frame", async () => {
    await hoverToken(roman, { x: 700, y: 450 });
    const session = await roman.context().newCDPSession(roman);
    await session.send("Profiler.enable");
    await session.send("Profiler.startPreciseCoverage", { callCount: true });
    const calls = async () => {
      for (let frames = 0; frames < 5; frames++) await settled(roman);
      const { result } = await session.send("Profiler.takePreciseCoverage");
      const ours = result.filter(({ url }) => url.includes("modules/dominoes")).flatMap(({ functions }) => functions);
      return ours.reduce((sum, { ranges }) => sum + ranges[0].count, 0);
    };
    await pick(roman, "Archers");
    expect(await calls()).toBeGreaterThan(0);
    await expect.poll(calls).toBe(0);
    await session.detach();
  });

  await test.step("a long drag and repeated scene switches leave the counts of objects and listeners flat", async () => {
    const counts = async () => ({
      objects: (await drawn(roman)).objects,
      listeners: await roman.evaluate(() => Object.values(Hooks.events).flat().length),
    });
    const before = await counts();
    await dragToken(roman, "Archers", { x: 0, y: -1 }, { steps: 10 });
    await gm.evaluate(() => Scene.create({ name: "Elsewhere", width: 500, height: 500 }));
    await roman.waitForFunction(() => game.scenes.size === 2);
    await roman.evaluate(async (switches) => {
      for (let count = 1; count <= switches; count++) await game.scenes.contents[count % 2].view();
    }, SCENE_SWITCHES);
    await expect.poll(counts).toEqual(before);
  });
});
