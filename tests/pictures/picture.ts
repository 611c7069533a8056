import type { Locator, Page } from "@playwright/test";
import type { Seat } from "../../sandbox/common/protocol.ts";
import type { JoinOptions, Table, TableSetup } from "../table.ts";

/** The page to shoot, and the part of it to keep. */
export interface Shot {
  page: Page;
  clip?: { x: number; y: number; width: number; height: number };
  /** For an animation: brings each frame onto the page in turn, and yields how many milliseconds it lasts. */
  frames?: AsyncIterable<number>;
}

/** One picture of the manual. `stage` plays up to it. */
export interface Picture {
  world: TableSetup["world"];
  system?: TableSetup["system"];
  animated?: true;
  stage(table: Table): Promise<Shot>;
}

export function fileOf(name: string, { animated }: Picture): string {
  return `${name}.${animated ? "webp" : "png"}`;
}

export async function sit(table: Table, seat: Seat, options: JoinOptions = {}): Promise<Page> {
  const page = await table.join(seat, options);
  // tsx wraps named functions in this call, also those that are sent to the page.
  await page.evaluate("globalThis.__name = (named) => named");
  return page;
}

export async function shotOf(part: Locator): Promise<Shot> {
  return { page: part.page(), clip: (await part.boundingBox()) ?? undefined };
}
