import { expect, openTab } from "../table.ts";
import { shotOf, sit, type Picture } from "./picture.ts";

const LISTS = {
  Légion: ["Rifleman,8,plain", "Sergeant,2,veteran", "Bren,1,machine gun", "Tank,1,tank"],
  Jäger: ["Partisan,8,militia", "Jäger,3,plain", "Gunner,1,machine gun"],
};

const FILES = Object.entries(LISTS).map(([side, rows]) => ({
  name: `${side}.csv`,
  mimeType: "text/csv",
  buffer: Buffer.from(["name,count,profile", ...rows].join("\n")),
}));

export const TOOL_PICTURES: Record<string, Picture> = {
  forces: {
    world: { Scene: [{ name: "Field", active: true, width: 2400, height: 1400, tokenVision: false }] },
    async stage(table) {
      const page = await sit(table, "gm", { noCanvas: true });
      await (await openTab(page, "combat")).getByRole("button", { name: "Skirmish", exact: true }).click();
      await page.getByRole("button", { name: "Force list" }).click();
      const window = page.locator(".dominoes-forces");
      await window.getByLabel("Open files").setInputFiles(FILES);
      await expect(window.getByRole("button", { name: "Place 24 on the map" })).toBeEnabled();
      await page.waitForLoadState("networkidle");
      return shotOf(window);
    },
  },
  "self-check": {
    world: {},
    async stage(table) {
      const page = await sit(table, "gm", { noCanvas: true });
      await sit(table, "player1", { noCanvas: true });
      await (await openTab(page, "settings")).getByRole("button", { name: "Configure Settings" }).click();
      await page.getByRole("button", { name: "Open the self-check" }).click();
      const window = page.locator("#dominoes-self-check");
      await window.getByRole("button", { name: "Run the check" }).click();
      await expect(window.getByRole("button", { name: "Save the report" })).toBeEnabled({ timeout: 120_000 });
      await page.mouse.move(0, 0);
      return shotOf(window);
    },
  },
};
