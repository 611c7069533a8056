import { readFileSync } from "node:fs";
import { expect, openTab, test } from "../table.ts";
import { call } from "./call.ts";

test.use({ world: { Scene: [{ name: "Field", active: true, width: 2400, height: 1400, tokenVision: false }] } });

const LIST = "name,side,attack,value,arrives\nGun,Red,50,,\nScout,Blue,,3 pts,\nRelief,Blue,,,turn 2";

test("a force list's values and reserves are exported, played, and told to macros", async ({ table }) => {
  const gm = await table.join("gm", { noCanvas: true });
  await (await openTab(gm, "combat")).locator('[data-dominoes-open="skirmish"]').click();
  await gm.getByRole("button", { name: "Force list" }).click();
  await gm.getByLabel("Or paste cells").fill(LIST);
  await expect(gm.getByRole("columnheader", { name: "Arrives" })).toBeVisible();
  await gm.getByRole("button", { name: "Place 3 on the map" }).click();
  await expect(gm.locator(".dominoes-forces")).toBeHidden();

  await gm.getByRole("button", { name: "Force list" }).click();
  const download = gm.waitForEvent("download");
  await gm.getByRole("button", { name: "Export this map's forces" }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toMatch(
    /,value,arrives\n.*\nScout,.*,3,\nRelief,.*,,2\n/,
  );
  await gm.locator(".dominoes-forces").getByRole("button", { name: /Close/ }).click();

  await gm.evaluate(() => {
    window.heard = [];
    Hooks.on("dominoes.score", ({ cause, points }) => heard.push(`${cause} ${points}`));
    Hooks.on("dominoes.reserves", ({ turn, arrived }) => heard.push(`${arrived ? "arrived" : "due"} ${turn}`));
  });
  await gm.getByRole("button", { name: "Start the skirmish" }).click();
  const now = () => call(gm, "skirmish.table()");
  await expect.poll(async () => (await now())?.phase).toBe("action");
  const { figures, reserves } = await now();
  const [gun, scout, relief] = ["Gun", "Scout", "Relief"].map((name) => figures.find((each) => each.name === name));
  expect([scout.value, relief.status]).toEqual([3, "reserve"]);
  expect(reserves).toEqual([{ side: relief.side, turn: 2, figures: [relief.id] }]);

  for (let acted = 0; acted < 2; acted++) {
    const [figure] = (await now()).ready;
    const action =
      figure === gun.id ? `aim({ figure: "${figure}", target: "${scout.id}" })` : `hold({ figure: "${figure}" })`;
    expect(await call(gm, `skirmish.${action}`)).toBe(true);
  }
  expect(await call(gm, "skirmish.next()")).toBe(true);
  expect(await call(gm, "skirmish.next()")).toBe(true);
  expect(await now()).toMatchObject({ turn: 2, scores: { [gun.side]: 3, [scout.side]: 0 }, reserves: [] });
  await expect.poll(() => gm.evaluate(() => heard)).toEqual(["due 2", "kill 3", "arrived 2"]);
});
