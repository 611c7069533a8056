import { readFileSync } from "node:fs";
import { expectAccessible } from "../axe.ts";
import { dragToken, expect, hoverToken, openTab, test } from "../table.ts";

const OWN = "modules/dominoes/assets/synergy/knight.svg";
const LIST = `name,side,count,profile,image,size
Rifleman,Red,10,,,
Tank,Red,1,tank,,
Knight,Red,1,,${OWN},2x1
Partisan,Blue,11,militia,,
Ghost,Blue,1,veteran,tokens/ghost.png,`;

test.use({
  prefix: "vtt",
  world: { Scene: [{ name: "Field", active: true, width: 2400, height: 1600, tokenVision: false }] },
});

test("twelve a side get their art and sizes, and are deployed with the set-up open", async ({ table }) => {
  table.expectProblem(/404.*ghost\.png/);
  const gm = await table.join("gm");
  const setup = gm.locator("#dominoes-skirmish-setup");
  const forces = gm.locator(".dominoes-forces");
  const start = setup.getByRole("button", { name: "Start the skirmish" });
  const token = (name) => table.world.Scene[0].tokens.find((each) => each.name === name);
  const look = (name) => `${token(name).texture.src.split("/").pop()} ${token(name).width}x${token(name).height}`;

  await (await openTab(gm, "combat")).locator('[data-dominoes-open="skirmish"]').click();
  await setup.getByRole("button", { name: "Force list" }).click();
  await forces.getByLabel("Or paste cells").fill(LIST);
  await expect(forces).toContainText("stands in for them: tokens/ghost.png (Ghost).");
  await expect(forces.getByRole("row", { name: "Knight Red 1 2x1" }).locator("img")).toHaveAttribute("src", OWN);
  await expect(start).toBeInViewport();
  await forces.getByRole("button", { name: "Place 24 on the map" }).click();
  await expect(gm.locator("#notifications")).toContainText("tokens/ghost.png");
  expect(["Rifleman 1", "Tank", "Knight", "Partisan 1", "Ghost"].map(look)).toEqual([
    "plain-round.svg 1x1",
    "tank-round.svg 2x2",
    "knight.svg 2x1",
    "militia-square.svg 1x1",
    "veteran-square.svg 1x1",
  ]);

  await test.step("every figure can be reached, beside the window and below its strip", async () => {
    await expect(setup.getByRole("button", { name: "Fold to deploy" })).toBeVisible();
    for (const name of ["Rifleman 1", "Rifleman 10", "Knight", "Partisan 1", "Ghost"]) await hoverToken(gm, name);
    await expect(start).toBeInViewport({ ratio: 1 });
    await setup.getByRole("button", { name: "Fold to deploy" }).click();
    await expect(setup).toContainText(/Red: 12\s+Blue: 12/);
    const { y } = token("Rifleman 1");
    await dragToken(gm, "Rifleman 1", { x: 0, y: 2 });
    await expect.poll(() => token("Rifleman 1").y).toBe(y + 200);
    await expectAccessible(gm, "#dominoes-skirmish-setup");
    await gm.evaluate(() => canvas.tokens.releaseAll());
    await setup.getByRole("button", { name: "Sides and rules" }).click();
  });

  await test.step("the export names what is not usual", async () => {
    await setup.getByRole("button", { name: "Force list" }).click();
    const download = gm.waitForEvent("download");
    await forces.getByRole("button", { name: "Export" }).click();
    const csv = readFileSync(await (await download).path(), "utf8");
    expect(csv).toMatch(/,image,size\n.*\nTank,Red,1,[\d.,]*,,\nKnight,Red,1,+modules.*knight\.svg,2x1\n/);
    await forces.getByRole("button", { name: /Close/ }).click();
  });

  await test.step("at the start our art follows a new profile, and the user's own stays", async () => {
    await setup.getByRole("region", { name: "Red" }).getByRole("button", { name: "Edit all" }).click();
    await gm.locator("#dominoes-profiles").getByRole("button", { name: "Veteran" }).click();
    await start.click();
    await expect.poll(() => look("Rifleman 1")).toBe("veteran-round.svg 1x1");
    expect(token("Knight").texture).toMatchObject({ src: OWN, tint: "#ffffff" });
  });
});
