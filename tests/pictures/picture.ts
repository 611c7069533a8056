import type { Page } from "@playwright/test";
import type { Seat } from "../../sandbox/common/protocol.ts";
import type { JoinOptions, Table, TableSetup } from "../table.ts";

/** One screenshot of the manual. `stage` plays up to it, and gives the page to shoot and the part of it to keep. */
export interface Picture {
  world: TableSetup["world"];
  system?: TableSetup["system"];
  stage(table: Table): Promise<{ page: Page; clip?: { x: number; y: number; width: number; height: number } }>;
}

export async function sit(table: Table, seat: Seat, options: JoinOptions = {}): Promise<Page> {
  const page = await table.join(seat, options);
  // tsx wraps named functions in this call, also those that are sent to the page.
  await page.evaluate("globalThis.__name = (named) => named");
  return page;
}
