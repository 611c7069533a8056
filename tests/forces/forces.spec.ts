import { readFileSync } from "node:fs";
import { expectAccessible } from "../axe.ts";
import { expect, openTab, test } from "../table.ts";

const SAMPLE = "docs/examples/forces.csv";

test.use({ world: { Scene: [{ name: "Field", active: true, width: 2400, height: 1400, tokenVision: false }] } });

async function openForces(page, name) {
  await (await openTab(page, "combat")).locator(`[data-dominoes-open="${name}"]`).click();
  await page.getByRole("button", { name: "Force list" }).click();
  return page.locator(".dominoes-forces");
}

async function exported(page) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export this map's forces" }).click();
  return readFileSync(await (await download).path(), "utf8");
}

test.describe("under a route prefix", () => {
  test.use({ prefix: "vtt" });

  test("a list is previewed, placed, forecast and started, with code that loads on first use", async ({ table }) => {
    const gm = await table.join("gm", { noCanvas: true });
    const scripts = [];
    gm.on("request", (request) => request.resourceType() === "script" && scripts.push(request.url()));
    const forces = await openForces(gm, "skirmish");
    await forces.getByLabel("Open a CSV file").setInputFiles(SAMPLE);
    await expect(forces.getByRole("row", { name: /Armored car Jäger 1 .*1\.5/ })).toBeVisible();
    expect(table.writes).toEqual([]);
    expect(scripts).not.toEqual([]);

    await forces.getByRole("button", { name: "Place 16 on the map" }).click();
    await expect(forces).toBeHidden();
    const { tokens } = table.world.Scene[0];
    expect(new Set(tokens.map(({ x, y }) => `${x},${y}`)).size).toBe(16);
    expect(tokens.find(({ name }) => name === "Machine gun").flags.dominoes.profile).toEqual({
      weapons: 3,
      move: 15,
      range: 90,
    });

    await gm.getByRole("button", { name: "Forecast" }).click();
    const forecast = gm.locator(".dominoes-forecast");
    // A frame drawn while the bar is part of the way along shows that the page is not frozen.
    await gm.waitForFunction(() => document.querySelector(".dominoes-forecast progress")?.value % 1 > 0);
    await expect(forecast.getByRole("row", { name: /^Légion 75% 5\.4 of 8/ })).toBeVisible({ timeout: 90_000 });
    await expect(forecast).toContainText(/±2\.2 points[^]*Terrain is ignored/);
    expect(scripts.filter((url) => !url.includes("/vtt/modules/dominoes/"))).toEqual([]);
    await expectAccessible(gm, ".dominoes-forecast");

    await forecast.getByRole("button", { name: /Close/ }).click();
    await gm.getByRole("button", { name: "Start the skirmish" }).click();
    await expect.poll(() => table.world.ChatMessage[0]?.content).toMatch(/Légion[^]*Jäger/);
  });
});

test("mistakes change nothing, and names stay text on the screen and in the exported sheet", async ({ table }) => {
  const gm = await table.join("gm", { noCanvas: true });
  const forces = await openForces(gm, "skirmish");
  const cells = forces.getByLabel("Or paste cells");
  const upload = (buffer) =>
    forces.getByLabel("Open a CSV file").setInputFiles({ name: "list.csv", mimeType: "text/csv", buffer });
  const place = forces.getByRole("button", { name: /^Place/ });

  await cells.fill("name\tside\thits\nTank\tRed\ttwo");
  await expect(forces.getByRole("alert")).toHaveText("Row 2, column “hits”: “two” is not a number.");
  await expect(place).toBeDisabled();
  await upload(Buffer.alloc(5_000_001));
  await expect(forces.getByRole("alert")).toContainText("limit of 5 MB");
  await upload(Buffer.from("name,side\nA,Légion", "latin1"));
  await expect(forces.getByRole("alert")).toContainText("CSV UTF-8");
  await cells.fill("name,side,count\nHorde,Red,400");
  await place.click();
  await expect(gm.locator("#notifications")).toContainText("no room for 400 more tokens");
  expect(table.writes).toEqual([]);

  await cells.fill("name;side;count;attack\n=1+1;<b>Red</b>;2;-0,5\nSt. John;@Blue");
  await expect(forces.getByRole("cell", { name: "<b>Red</b>" })).toBeVisible();
  await expectAccessible(gm, ".dominoes-forces");
  await place.click();
  await expect(forces).toBeHidden();
  await gm.getByRole("button", { name: "Force list" }).click();
  const [, ...lines] = (await exported(gm)).trimEnd().split(/,*\n/);
  expect(lines).toEqual([`'=1+1,<b>Red</b>,2,-0.5`, expect.stringMatching(/^St\. John,'@Blue,1,*$/)]);
});

test("an Orders list becomes units of several bases that can be played, and is exported as it came", async ({
  table,
}) => {
  const list = [
    "name,side,count,command,class,move,range,artillery,tactics",
    "Legion,Rome,3,Center,regular,4,0,,testudo",
    "Scorpions,Rome,1,Center,regular,2,20,yes,",
    "Nobles,Gauls,2,Host,superior,8,0,,",
  ];
  const gm = await table.join("gm", { noCanvas: true });
  const forces = await openForces(gm, "orders");
  await forces.getByLabel("Or paste cells").fill(list.join("\n"));
  await forces.getByRole("button", { name: "Place 6 on the map" }).click();
  await expect(forces).toBeHidden();
  await gm.getByRole("button", { name: "Force list" }).click();
  expect((await exported(gm)).trim().split("\n")).toEqual(list);

  await forces.getByRole("button", { name: /Close/ }).click();
  await gm.getByRole("button", { name: "Start the battle" }).click();
  await expect(
    gm.locator(".application.dominoes").getByRole("button", { name: /Legion|Scorpions|Nobles/ }),
  ).toHaveCount(3);
});
