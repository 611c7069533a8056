import { expectAccessible } from "../axe.ts";
import { expect, test } from "../table.ts";

test("the check fails on a fault that only one theme has", async ({ table }) => {
  const gm = await table.join("gm", { noCanvas: true });
  await gm.evaluate(() =>
    document.body.insertAdjacentHTML(
      "beforeend",
      `<style>#faint { position: fixed; z-index: 999; background: white; color: black }
       .theme-light #faint { color: #ddd }</style><p id="faint">Hard to read</p>`,
    ),
  );
  await expect(expectAccessible(gm, "#faint")).rejects.toThrow("light, color-contrast");
  await expect(gm.locator("body")).toHaveClass(/theme-dark/);
});
