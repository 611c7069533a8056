import type { Browser, Page } from "@playwright/test";
import { COMPILED_TEMPLATE } from "../sandbox/common/protocol.ts";
import { stopPainting } from "./paint.ts";

export const VIEWPORT = { width: 1366, height: 768 };

/** Calls whose effects outlive a navigation. A tab that has had one is not used again. */
const LASTING = {
  page: ["addInitScript", "addLocatorHandler", "emulateMedia", "exposeBinding", "exposeFunction", "route"],
  context: ["addInitScript", "grantPermissions", "newCDPSession", "route", "setOffline"],
  clock: ["fastForward", "install", "pauseAt", "runFor", "setFixedTime", "setSystemTime"],
};
const EVENTS = ["console", "dialog", "download", "filechooser", "pageerror", "request", "response", "websocket"];

/** A page of the table that runs no script, where a tab waits between tests. */
const restingPlace = (url: string) => `${url}icons/table.svg`;

function beforeEachCall(owner: object, methods: string[], note: () => void) {
  for (const name of methods) {
    const method = Reflect.get(owner, name).bind(owner);
    Reflect.set(owner, name, (...given: unknown[]) => {
      note();
      return method(...given);
    });
  }
}

/** Lends each seat a tab in a browser context of its own, and closes it afterwards. */
export class Tabs {
  constructor(readonly browser: Browser) {}

  /** The port for the next table. 0 takes any. */
  port = 0;

  /** Gives a tab that has nothing stored. */
  async lend(_withMap: boolean) {
    const context = await this.browser.newContext({ viewport: VIEWPORT });
    return context.newPage();
  }

  async takeBack(page: Page, _url: string) {
    await page.context().close();
  }
}

/**
 * Keeps tabs from one test to the next. A new tab starts a process and compiles every script; one that returns to the
 * same address does neither.
 */
export class WarmTabs extends Tabs {
  readonly #resting: Page[] = [];
  readonly #spoiled = new WeakSet<Page>();
  readonly #drewMap = new WeakSet<Page>();

  constructor(
    browser: Browser,
    /** Whether a person or a trace looks at the pages. */
    readonly watched: boolean,
  ) {
    super(browser);
  }

  override async lend(withMap: boolean) {
    const alike = this.#resting.findLastIndex((page) => this.#drewMap.has(page) === withMap);
    const page = this.#resting.splice(alike, 1)[0] ?? (await this.#open(withMap));
    if (withMap) this.#drewMap.add(page);
    return page;
  }

  async #open(withMap: boolean) {
    const page = await super.lend(withMap);
    if (!this.watched) await stopPainting(page);
    const spoil = () => void this.#spoiled.add(page);
    beforeEachCall(page, LASTING.page, spoil);
    beforeEachCall(page.context(), LASTING.context, spoil);
    beforeEachCall(page.clock, LASTING.clock, spoil);
    return page;
  }

  override async takeBack(page: Page, url: string) {
    if (page.isClosed() || this.#spoiled.has(page)) return super.takeBack(page, url);
    const others = page.context().pages();
    await Promise.all(others.filter((other) => other !== page).map((other) => other.close()));
    for (const event of EVENTS) page.removeAllListeners(event);
    await page.goto(restingPlace(url));
    const held = ["Shift", "Control", "Alt"];
    await Promise.all([...held.map((key) => page.keyboard.up(key)), page.mouse.up(), page.mouse.move(-1, -1)]);
    this.#resting.push(page);
  }
}

/** Puts these values in the local storage that a tab has for a table. Unless `keep` is set, nothing else stays there. */
export async function store(page: Page, url: string, values: Record<string, unknown>, { keep = false } = {}) {
  if (page.url() !== restingPlace(url)) await page.goto(restingPlace(url));
  await page.evaluate(
    (given) => {
      if (!given.keep) localStorage.clear();
      for (const key of Object.keys(sessionStorage)) if (!key.startsWith(given.spared)) sessionStorage.removeItem(key);
      for (const [key, value] of Object.entries(given.values)) localStorage.setItem(key, JSON.stringify(value));
    },
    { values, keep, spared: COMPILED_TEMPLATE },
  );
}
