import { existsSync, readFileSync } from "node:fs";
import { expectAccessible } from "../axe.ts";
import { drawer } from "../orders/battle.ts";
import { expect, openTab, test, USERS } from "../table.ts";

const SAMPLE = "docs/examples/forces.csv";

test.use({ world: { Scene: [{ name: "Field", active: true, width: 2400, height: 1400, tokenVision: false }] } });

async function openForces(page, name) {
  await (await openTab(page, "combat")).locator(`[data-dominoes-open="${name}"]`).click();
  await page.getByRole("button", { name: "Force list" }).click();
  return page.locator(".dominoes-forces");
}

/** All but the note of who the GMs are, which any GM's tab makes when it loads. */
const writes = (table) => table.writes.filter(({ operation }) => operation.items[0]?.key !== "dominoes.gms");

/** The source files that went into the module's script at this address. */
function sourcesOf(url) {
  const map = `dist/dominoes/${url.split("/modules/dominoes/")[1]}.map`;
  return existsSync(map) ? JSON.parse(readFileSync(map, "utf8")).sources : [];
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
    await forces.getByLabel("Open files").setInputFiles(SAMPLE);
    await expect(forces.getByRole("row", { name: /Armored car Jäger 1 .*1\.5/ })).toBeVisible();
    expect(writes(table)).toEqual([]);
    expect(scripts.flatMap(sourcesOf)).toContain("src/tools/force-lists/window.ts");

    await forces.getByRole("button", { name: "Place 16 on the map" }).dblclick();
    await expect(forces).toBeHidden();
    const { tokens } = table.world.Scene[0];
    expect(tokens).toHaveLength(16);
    expect(new Set(tokens.map(({ x, y }) => `${x},${y}`)).size).toBe(16);
    expect(tokens.find(({ name }) => name === "Machine gun").flags.dominoes.profile).toEqual({
      weapons: 3,
      move: 15,
      range: 90,
    });

    await gm.getByRole("button", { name: "Forecast" }).click();
    const forecast = gm.locator(".dominoes-forecast");
    await forecast.getByRole("button", { name: "Firepower alone" }).click();
    // A frame drawn while the bar is part of the way along shows that the page is not frozen.
    await gm.waitForFunction(() => document.querySelector(".dominoes-forecast progress")?.value % 1 > 0);
    await expect(forecast.getByRole("row", { name: /^Légion 75% 5\.4 of 8/ })).toBeVisible({ timeout: 90_000 });
    await expect(forecast).toContainText(/±2\.2 points[^]*Terrain is ignored/);
    expect(scripts.filter((url) => !url.includes("/vtt/modules/dominoes/"))).toEqual([]);
    await expectAccessible(gm, ".dominoes-forecast");

    await gm.evaluate(() => game.scenes.active.tokens.getName("Sergeant").delete());
    await expect(forecast.getByRole("row", { name: /^Légion .* of 8/ })).toBeHidden();
    await expect(forecast.getByRole("row", { name: /^Légion .* of 7/ }).or(forecast.locator("progress"))).toBeVisible();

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
    forces.getByLabel("Open files").setInputFiles({ name: "list.csv", mimeType: "text/csv", buffer });
  const place = forces.getByRole("button", { name: /^Place/ });

  await cells.fill("name\tside\thits\nTank\tRed\ttwo");
  await expect(forces.getByRole("alert")).toHaveText("Row 2, column “hits”: “two” is not a number.");
  await expect(place).toBeDisabled();
  await cells.clear();
  await upload(Buffer.alloc(5_000_001));
  await expect(forces.getByRole("alert")).toContainText("limit of 5 MB");
  await upload(Buffer.alloc(100));
  await expect(forces.getByRole("alert")).toContainText("list.csv: This is neither text nor");
  await cells.fill("name,side,count\nHorde,Red,400");
  await place.click();
  await expect(gm.locator("#notifications")).toContainText("no room for the new tokens (400)");
  expect(writes(table)).toEqual([]);

  await cells.fill("name;side;count;attack\n=1+1;<b>Red</b>;2;-0,5\nSt. John;@Blue\nMG 34;@Blue\nMG 42;@Blue");
  await expect(forces.getByRole("cell", { name: "<b>Red</b>" })).toBeVisible();
  await expectAccessible(gm, ".dominoes-forces");
  await place.click();
  await expect(forces).toBeHidden();
  await gm.getByRole("button", { name: "Force list" }).click();
  const [, ...lines] = (await exported(gm)).trimEnd().split(/,*\n/);
  expect(lines).toEqual([
    `"'=1+1",<b>Red</b>,2,-0.5`,
    `St. John,"'@Blue",1`,
    `MG 34,"'@Blue",1`,
    expect.stringMatching(/^MG 42,"'@Blue",1,*$/),
  ]);
});

test("an Orders list becomes units of several bases that can be played, and is exported as it came", async ({
  table,
}) => {
  const list = [
    "name,side,count,command,class,move,range,artillery,tactics",
    "Legion,Rome,3,Center,regular,4,0,,testudo",
    "Scorpions,Rome,1,Center,regular,2,20,yes,",
    "Nobles,Gauls,2,Host,superior,8,0,,wedge",
  ];
  const gm = await table.join("gm", { noCanvas: true });
  const forces = await openForces(gm, "orders");
  await forces.getByLabel("Or paste cells").fill(list.join("\n"));
  await forces.getByRole("button", { name: "Place 6 on the map" }).click();
  await expect(forces).toBeHidden();
  await gm.getByRole("button", { name: "Force list" }).click();
  expect((await exported(gm)).trim().split("\n")).toEqual(list);

  await forces.getByRole("button", { name: /Close/ }).click();
  await gm.locator('[data-action="page"][data-page="chart"]').click();
  await expect(gm.locator("#dominoes-orders-setup").getByRole("group", { name: "Wedge" })).toBeVisible();
  await gm.getByRole("button", { name: "Start the battle" }).click();
  const armies = await drawer(gm, "armies");
  await expect(armies.getByRole("button", { name: /Legion|Scorpions|Nobles/ })).toHaveCount(3);
});

test("a list with unknown headings or a doubtful column is settled in the window", async ({ table }) => {
  const gm = await table.join("gm", { noCanvas: true });
  const forces = await openForces(gm, "skirmish");
  const place = forces.getByRole("button", { name: /^Place/ });
  await forces
    .getByLabel("Open files")
    .setInputFiles(["workbook.xlsx", "ask-serial-number.csv"].map((name) => `tests/lists/${name}`));
  await expect(forces.getByRole("alert")).toContainText("could be a count or a serial number");
  await expect(place).toBeDisabled();
  await forces.getByRole("button", { name: "Leave “Number” out" }).click();
  await expect(place).toHaveText("Place 19 on the map");
  await forces.getByRole("button", { name: "Remove workbook.xlsx" }).click();
  await expect(place).toHaveText("Place 5 on the map");

  await forces.getByLabel("Or paste cells").fill("Truppe;Anzahl;Angriff\nPikenier;4;5");
  await forces.getByRole("combobox", { name: "Truppe" }).selectOption("Name");
  await expect(forces.getByRole("alert")).toContainText("its side needs a name");
  await forces.getByRole("combobox", { name: "Anzahl" }).selectOption("Count");
  await forces.getByRole("combobox", { name: "Angriff" }).selectOption("Attack");
  await forces.getByRole("textbox", { name: "Side" }).fill("Bund");
  await expect(forces.getByRole("row", { name: "Pikenier Bund 4 5" })).toBeVisible();
  await expect(forces).toContainText(/±3.*Pikenier/);
  await expectAccessible(gm, ".dominoes-forces");
  await forces.getByRole("textbox", { name: "Side" }).fill(" ");
  await expect(place).toBeDisabled();
});

test.describe("on a dark, walled upper floor", () => {
  const levels = [
    { _id: "groundFloor00000", name: "Ground", elevation: { bottom: 0, top: 20 } },
    { _id: "upperFloor000000", name: "Upper", elevation: { bottom: 20, top: 40 } },
  ];
  const walls = [{ c: [600, 150, 1100, 150] }];
  test.use({
    world: { Scene: [{ name: "Keep", active: true, width: 2400, height: 1400, padding: 0, levels, walls }] },
  });

  test("two lists placed in turn face each other unengaged, and are seen and moved by their players alone", async ({
    table,
  }) => {
    const gm = await table.join("gm");
    await gm.evaluate((level) => canvas.scene.view({ level }), levels[1]._id);
    await (await openTab(gm, "combat")).locator('[data-dominoes-open="orders"]').click();
    const forces = gm.locator(".dominoes-forces");
    const lists = { Rome: "Unit,Bases,Move\nLegion,3,4\nAuxilia,3,5", Gauls: "Unit,Bases,Move\nNobles,2,10" };
    for (const [side, list] of Object.entries(lists)) {
      await gm.getByRole("button", { name: "Force list" }).click();
      await forces
        .getByLabel("Open files")
        .setInputFiles({ name: `${side}.csv`, mimeType: "text/csv", buffer: Buffer.from(list) });
      await forces.getByRole("button", { name: /^Place \d/ }).click();
      await expect(forces).toBeHidden();
    }
    const { tokens } = table.world.Scene[0];
    const [rome, gauls] = ["Rome", "Gauls"].map((side) => tokens.filter(({ flags }) => flags.dominoes.side === side));
    expect([rome, gauls].map((army) => [...new Set(army.map(({ rotation }) => rotation))])).toEqual([[0], [180]]);
    expect(Math.min(...gauls.map(({ y }) => y)) - Math.max(...rome.map(({ y }) => y)) - 100).toBeGreaterThan(1000);
    expect(tokens.filter(({ x, y }) => y === 100 && x >= 600 && x < 1100)).toEqual([]);
    for (const token of tokens) {
      expect(token).toMatchObject({ level: levels[1]._id, elevation: 20, sight: { enabled: true, range: null } });
    }

    const ownedBy = (user) =>
      gm.evaluate(
        (id) =>
          canvas.scene.tokens
            .filter((token) => token.testUserPermission(game.users.get(id), "OWNER"))
            .map(({ name }) => name),
        user,
      );
    expect(await ownedBy(USERS.player1)).toEqual([]);
    await gm.getByRole("region", { name: "Gauls" }).locator(`[type="checkbox"][value="${USERS.player1}"]`).check();
    await gm.getByRole("button", { name: "Start the battle" }).click();
    await expect.poll(() => ownedBy(USERS.player1)).toEqual(["Nobles", "Nobles"]);
    expect(await ownedBy(USERS.player2)).toEqual([]);
  });
});
