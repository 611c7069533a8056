import { isDeepStrictEqual } from "node:util";
import { type Browser, test as base, expect as baseExpect, type Page } from "@playwright/test";
import { type Seat, SEATS } from "../sandbox/common/protocol.ts";
import type { Traffic } from "../sandbox/server/hub.ts";
import { type RunningTable, startTable, type TableOptions } from "../sandbox/server/server.ts";
import { PLAIN_HOST } from "./chromium.ts";
import { strain } from "./strain.ts";
import { store, Tabs, VIEWPORT, WarmTabs } from "./tabs.ts";

/** Playwright's own pauses grow to a second, and most of what is polled here comes within a tenth of one. */
const POLL_INTERVALS = [20, 40, 60, 100, 100, 100, 200];

const poll: typeof baseExpect.poll = (actual, given) => {
  const options = typeof given === "string" ? { message: given } : given;
  return baseExpect.poll(actual, { intervals: POLL_INTERVALS, ...options });
};

export const expect = new Proxy(baseExpect, {
  get: (target, name) => (name === "poll" ? poll : Reflect.get(target, name)),
});
export * from "./map.ts";
export { SYSTEM_IDS } from "../sandbox/common/systems.ts";

/** The user id of each seat. */
export const USERS = Object.fromEntries(Object.entries(SEATS).map(([seat, user]) => [seat, user._id])) as Record<
  Seat,
  string
>;

export const WELCOMED = "dominoes.welcomed";

export interface JoinOptions {
  /** Much lighter: use it for every seat that need not see the map. */
  noCanvas?: boolean;
  theme?: "light" | "dark";
  /** The code of a language in `module.json`. */
  language?: string;
  /** Client-scoped settings, by `namespace.key`. */
  settings?: Record<string, unknown>;
  /** Opens another tab in this page's browser, sharing its local storage. */
  beside?: Page;
  viewport?: { width: number; height: number };
  /** Tokens glide, the view pans and reveals are shown, as they do for people. Off, the browser asks for reduced motion. */
  motion?: boolean;
  /** A "draft" map is blurred, except in `page.screenshot`, and ticks slowly while still. People get "full". */
  quality?: "draft" | "plain" | "full";
  /** Runs before the page loads the table, to listen to it or to give it something stored. */
  prepare?: (page: Page) => unknown;
  /** Shows the offer of a recovery file. It comes on a timer, so on a slow machine it would move the bar in mid-test. */
  recoveryOffer?: boolean;
}

export interface TableSetup extends Required<
  Pick<TableOptions, "generation" | "system" | "prefix" | "latency" | "actorless" | "moduleActive" | "neighbor">
> {
  world: TableOptions["world"];
  moduleFolder: string | undefined;
  plainHttp: boolean;
  /** Client-scoped settings for every seat. */
  clientSettings: Record<string, unknown>;
}

/** Waits until the page has run the `ready` hook, and drawn its scene. */
export async function ready(page: Page) {
  await page.locator("body[data-ready]").waitFor({ state: "attached", timeout: 60_000 });
}

function sharpenScreenshots(page: Page) {
  const screenshot = page.screenshot.bind(page);
  const draw = (quality: string) =>
    page.evaluate((value) => globalThis.game?.settings.set("table", "quality", value), quality);
  page.screenshot = async (options) => {
    await draw("plain");
    const picture = await screenshot(options);
    await draw("draft");
    return picture;
  };
}

const tables = new WeakMap<Page, Table>();

/** The table that a page has joined. */
export const tableOf = (page: Page) => tables.get(page);

function hideRecoveryOffer() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(".dominoes-keys:has(.dominoes-keys-offer) { display: none !important }");
  document.adoptedStyleSheets.push(sheet);
}

export class Table {
  /** Every write, socket message and user activity that reached the server. */
  readonly log: Traffic[] = [];
  /** Page errors, console errors and warnings so far. Any that is not expected fails the test. */
  readonly problems: string[] = [];
  readonly #expected: RegExp[] = [];
  readonly #source: Tabs;
  readonly #borrowed: Page[] = [];
  readonly #tabs = new Map<Page, string>();
  #server!: RunningTable;

  constructor(
    source: Browser | Tabs,
    readonly setup: Partial<TableSetup> = {},
  ) {
    this.#source = source instanceof Tabs ? source : new Tabs(source);
  }

  async start() {
    const given = this.setup.world?.Setting ?? [];
    // The welcome window stays shut, unless the test's world has its own value of this setting.
    const welcomed = given.some(({ key }) => key === WELCOMED) ? [] : [{ key: WELCOMED, value: "true", user: null }];
    const world = { ...this.setup.world, Setting: [...given, ...welcomed] };
    const options = { ...this.setup, world, unchanging: true, onTraffic: (traffic: Traffic) => this.log.push(traffic) };
    // Browsers keep files by their address, so each table takes the port of the last, unless another program has.
    this.#server = await startTable({ ...options, port: this.#source.port }).catch(() => startTable(options));
    this.#source.port = Number(new URL(this.#server.url).port);
    return this;
  }

  get url() {
    return this.setup.plainHttp ? this.#server.url.replace("127.0.0.1", PLAIN_HOST) : this.#server.url;
  }

  /** The server's copy of every document. */
  get world() {
    return this.#server.hub.setup.world;
  }

  get writes() {
    return this.log.filter((traffic) => traffic.kind === "write");
  }

  async join(seat: Seat, options: JoinOptions = {}) {
    const {
      theme = "dark",
      language,
      noCanvas = false,
      motion = false,
      viewport = VIEWPORT,
      quality = "draft",
      beside,
    } = options;
    const page = await (beside ? beside.context().newPage() : this.#source.lend(!noCanvas));
    if (!beside) this.#borrowed.push(page);
    const tab = `${seat}-${this.#tabs.size}`;
    this.#tabs.set(page, tab);
    tables.set(page, this);
    page.on("pageerror", (error) => this.problems.push(`${tab}: ${error.stack ?? error.message}`));
    page.on("console", (message) => {
      if (!["error", "warning"].includes(message.type()) || /GL Driver|GPU stall|software WebGL/.test(message.text())) {
        return;
      }
      this.problems.push(`${tab}: ${message.text()} (${message.location().url})`);
    });
    const settings = {
      "core.noCanvas": noCanvas,
      ...(language && { "core.language": language }),
      "core.uiConfig": { colorScheme: { applications: theme, interface: theme } },
      "table.motion": motion,
      "table.quality": quality,
      ...this.setup.clientSettings,
      ...options.settings,
    };
    if (!isDeepStrictEqual(page.viewportSize(), viewport)) await page.setViewportSize(viewport);
    await page.emulateMedia({ reducedMotion: motion ? "no-preference" : "reduce" });
    await store(page, this.url, settings, { keep: Boolean(beside) });
    if (quality === "draft" && !noCanvas) sharpenScreenshots(page);
    await strain(page, seat, this.link(page));
    if (!options.recoveryOffer) await page.addInitScript(hideRecoveryOffer);
    await options.prepare?.(page);
    await page.goto(`${this.url}game?seat=${seat}&tab=${tab}`);
    await ready(page);
    return page;
  }

  async reload(page: Page) {
    await page.reload();
    await ready(page);
  }

  /** The line to one tab: `hold`, `drop`, `release`, `latency`. */
  link(page: Page) {
    return this.#server.hub.link(this.#tabs.get(page) ?? "");
  }

  /** Turns the module on or off for pages that load from now on. */
  setModuleActive(active: boolean) {
    this.#server.hub.setup.moduleActive = active;
  }

  /** Lets errors and warnings that match through. */
  expectProblem(pattern: RegExp) {
    this.#expected.push(pattern);
  }

  /** Gives the problems that nobody expected. */
  async close() {
    const unexpected = this.problems.filter((problem) => !this.#expected.some((pattern) => pattern.test(problem)));
    await Promise.all(this.#borrowed.map((page) => this.#source.takeBack(page, this.url)));
    await this.#server.close();
    return unexpected;
  }
}

export const test = base.extend<TableSetup & { table: Table }, { tabs: Tabs }>({
  tabs: [
    ({ browser, headless, trace }, use) => use(new WarmTabs(browser, !headless || trace !== "off")),
    { scope: "worker" },
  ],
  generation: [14, { option: true }],
  system: ["plain", { option: true }],
  prefix: ["", { option: true }],
  plainHttp: [false, { option: true }],
  latency: [0, { option: true }],
  actorless: ["everyone", { option: true }],
  moduleActive: [true, { option: true }],
  neighbor: [false, { option: true }],
  moduleFolder: [undefined, { option: true }],
  world: [undefined, { option: true }],
  clientSettings: [{}, { option: true }],
  table: async (
    {
      tabs,
      generation,
      system,
      prefix,
      plainHttp,
      latency,
      actorless,
      moduleActive,
      neighbor,
      moduleFolder,
      world,
      clientSettings,
    },
    use,
  ) => {
    const setup = {
      generation,
      system,
      prefix,
      plainHttp,
      latency,
      actorless,
      moduleActive,
      neighbor,
      moduleFolder,
      world,
      clientSettings,
    };
    const table = await new Table(tabs, setup).start();
    await use(table);
    expect(await table.close(), "errors and warnings in the browsers").toEqual([]);
  },
});
