import { expectAccessible } from "../axe.ts";
import { expect, test } from "../table.ts";
import { bones, button, cards, draw, litEnds, roll, start, tray } from "./evening.ts";

test.use({ world: { Scene: [{ name: "Cave", active: true, tokenVision: false }] } });

/** The share of the screen outside the sidebar that a window covers, and the size of its smallest text. */
function measure(frame: HTMLElement) {
  const { width, height } = frame.getBoundingClientRect();
  const free = document.querySelector("#sidebar").getBoundingClientRect().left * innerHeight;
  const worded = [...frame.querySelectorAll("*")].filter(
    (each) => each.checkVisibility() && [...each.childNodes].some((node) => node.nodeValue?.trim()),
  );
  const sizes = worded.map((each) => parseFloat(getComputedStyle(each).fontSize));
  return { share: (width * height) / free, smallest: Math.min(...sizes) };
}

test("beside a map the tray is compact and can be played in, and its player's choice of size is kept", async ({
  table,
}) => {
  const [gm, ann] = await Promise.all([table.join("gm", { noCanvas: true }), table.join("player1")]);
  await start(gm);
  await roll(gm, gm, "6-3");
  await expect(bones(gm)).toHaveCount(1);
  await expect(button(gm, "Shrink the tray")).toHaveCount(0);
  await expect(tray(ann).getByRole("group", { name: "Open ends" })).toHaveText(/Open ends\s+6 \+6\s+3 \+6/);

  await tray(ann).getByLabel("Modifier").fill("2");
  await draw(gm, ann, "3-2");
  await expect(litEnds(ann)).toHaveAccessibleName("Join the 3 to 6-3: Synergy +6, total 13");
  const { share, smallest } = await tray(ann).evaluate(measure);
  expect(share).toBeLessThanOrEqual(0.1);
  expect(smallest).toBeGreaterThanOrEqual(11);
  await expectAccessible(ann, "#dominoes-tray");
  await litEnds(ann).click();
  await expect(cards(ann).last()).toContainText("13");

  await button(ann, "Show the whole chain").click();
  await expect(bones(ann)).toHaveCount(2);
  await table.reload(ann);
  await expect(bones(ann).first()).toBeVisible();
  await button(ann, "Shrink the tray").click();
  await expect(bones(ann)).toHaveCount(0);
  expect((await tray(ann).evaluate(measure)).share).toBeLessThanOrEqual(0.1);
});
