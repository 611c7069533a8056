import { readFileSync } from "node:fs";
import { expect, openTab, test } from "../table.ts";

async function openCheck(gm) {
  await (await openTab(gm, "settings")).getByRole("button", { name: "Configure Settings" }).click();
  await gm.getByRole("button", { name: "Open the self-check" }).click();
  return gm.locator("#dominoes-self-check");
}

test("look @both", async ({ table }) => {
  const gm = await table.join("gm", { noCanvas: true });
  await table.join("player1", { noCanvas: true });
  const check = await openCheck(gm);
  await check.getByRole("button", { name: "Run the check" }).click();
  await expect(check.getByRole("button", { name: "Save the report" })).toBeEnabled({ timeout: 90_000 });
  console.log(await check.innerText(), table.world);
  await gm.screenshot({ path: "/tmp/shots/audit-1.png" });
});
