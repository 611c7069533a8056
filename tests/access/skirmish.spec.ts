import { call } from "../api/call.ts";
import { expectAccessible } from "../axe.ts";
import {
  aim,
  bar,
  begin,
  button,
  choose,
  DEADLY,
  findTarget,
  headline,
  hold,
  reveals,
  SAFE,
  tally,
  target,
  twoASide,
  useTool,
} from "../skirmish/field.ts";
import { expect, openTab, test } from "../table.ts";

test.use({ world: twoASide({ A: { ...SAFE, ...DEADLY } }) });

const said = (page) => page.locator(".dominoes-announcer[role=log]");

/** Tabs to a control and presses Enter. It fails if the focus has left the bar, where Foundry would take the Tab. */
async function press(page, control) {
  await expect(control).toBeVisible();
  // One query, since a redraw can replace the control between finding it and asking it.
  const focused = control.and(page.locator(":focus"));
  for (let tabs = 0; !(await focused.count()); tabs++) {
    expect(await bar(page).evaluate((element) => element.contains(document.activeElement))).toBe(true);
    expect(tabs).toBeLessThan(10);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
}

test("two players play a turn by keyboard alone, and hear each go and result", async ({ table }) => {
  const gm = await table.join("gm", { noCanvas: true });
  const red = await table.join("player1", { noCanvas: true });
  const blue = await table.join("player2", { noCanvas: true });
  await begin(gm);
  for (const page of [red, blue]) {
    await expect(said(page)).toContainText("Red to act");
    await page.keyboard.press("Shift+K");
    await expect(bar(page).locator(":focus, :scope:focus")).toHaveCount(1);
  }

  await press(red, button(red, "Figures"));
  await press(red, button(red, "A"));
  await press(red, target(red, "X"));
  await expect(said(blue)).toContainText("A aims at X");
  await expect(said(blue)).toContainText("Blue to act. X is under fire from A: may shoot, may not move.");
  await expect(button(blue, "Return fire")).toBeFocused();
  await blue.keyboard.press("Enter");
  await expect(said(red).locator("p").last()).toContainText("Red to act");
  await press(red, button(red, "Hold fire"));
  await expect(said(blue).locator("p").last()).toContainText("Blue to act");
  await blue.keyboard.press("Shift+H");
  await expect(bar(blue).locator("[data-action=next]")).toBeFocused();
  await blue.keyboard.press("Shift+Z");
  await expect(headline(blue)).toHaveText("Blue to act");
  await blue.keyboard.press("Shift+H");
  await expect(bar(red).locator("[data-action=next]")).toBeFocused();
  await red.keyboard.press("Shift+G");
  for (const page of [gm, red, blue]) await expect(said(page)).toContainText(/A: unhurt\. X: killed\./i);
});

test("a key can be changed, and the old one then does nothing", async ({ table }) => {
  const gm = await table.join("gm", { noCanvas: true });
  await begin(gm);
  await (await openTab(gm, "settings")).getByRole("button", { name: "Configure Controls" }).click();
  const binding = gm.locator('[data-id="dominoes.holdFire"] button');
  await binding.click();
  await gm.keyboard.press("Alt+Q");
  await expect(binding).toHaveText("Alt + Q");
  await table.reload(gm);
  await choose(gm, "A");
  await gm.keyboard.press("Shift+H");
  await choose(gm, "B");
  await gm.keyboard.press("Alt+Q");
  await expect(headline(gm)).toHaveText("Blue to act");
  const { figures } = await call(gm, "skirmish.table()");
  expect(figures.filter(({ acted }) => acted).map(({ name }) => name)).toEqual(["B"]);
});

test("axe finds no serious fault in set-up, the bar, the tracker's marks or the cards", async ({ table }) => {
  const gm = await table.join("gm", { noCanvas: true });
  const tracker = await openTab(gm, "combat");
  await tracker.getByRole("button", { name: "Skirmish" }).click();
  await gm.locator("[data-action=moreOptions]").click();
  await gm.locator("[data-action=profiles][data-side]").first().click();
  await expect(gm.locator(".application.dominoes")).toHaveCount(2);
  await expectAccessible(gm, ".application.dominoes", "#combat .dominoes-tracked");
  await table.reload(gm);

  await begin(gm);
  await aim(gm, "X", "A");
  await (await findTarget(gm, "A")).hover();
  await expectAccessible(gm, "#dominoes-skirmish", "#dominoes-odds", "#combat .dominoes-tracked");
  await aim(gm, "A");
  await expect(headline(gm)).toHaveText("Red to act");
  await hold(gm);
  await expect(headline(gm)).toHaveText("Blue to act");
  await hold(gm);
  await bar(gm).locator("[data-action=next]").click();
  await expect(button(gm, "Next turn")).toBeVisible();
  await expectAccessible(gm, "#combat .dominoes-tracked");
  await openTab(gm, "chat");
  await expect(reveals(gm)).toHaveCount(1);
  await useTool(gm, "Overrule and edit");
  await expect(gm.locator(".application.dominoes")).toHaveCount(1);
  await tally(gm);
  await expectAccessible(gm, ".application.dominoes", "#dominoes-skirmish", "#chat .dominoes-card");
});
