import type { Browser, Page } from "@playwright/test";
import { derivedId } from "../src/referee/ids.ts";
import { expect, type Table } from "../tests/table.ts";
import { aim, armies, begin, chainOf, next, quiet, sit, withTable, type World } from "./battle.ts";
import { median, present, ratio, type Result } from "./measures.ts";

const PAST_GAMES = 200;
const FIGURES = 24;
const STARTS = 9;
const SAMPLE_MICROSECONDS = 200;
const OUR_SCRIPTS = "/modules/dominoes/";

type Journal = NonNullable<World["JournalEntry"]>;

interface Seat {
  table: Table;
  gm: Page;
}

/** The journal entry of a skirmish that was played for a turn and put away, as JSON, with the game's id. */
function pastGame(browser: Browser): Promise<{ id: string; json: string }> {
  return withTable(browser, { world: armies(FIGURES) }, async (table) => {
    const gm = await sit(table, "gm", { noCanvas: true });
    await begin(table, gm);
    for (const each of await chainOf(gm)) await aim(gm, each);
    await next(gm, "skirmish");
    await gm.evaluate("game.combats.contents[0].delete().then(() => undefined)");
    const entry = (): Journal[number] => present(table.world.JournalEntry?.[0], "game");
    const stored = (): { id: string; away: boolean } =>
      (entry().flags as { dominoes: { table: { id: string; away: boolean } } }).dominoes.table;
    await expect.poll(() => stored().away, { timeout: 30_000 }).toBe(true);
    return { id: stored().id, json: JSON.stringify(entry()) };
  });
}

function copiesOf({ id, json }: { id: string; json: string }): Journal {
  return Array.from({ length: PAST_GAMES }, (_, index) => {
    const own = derivedId(id, index).slice(0, id.length);
    return { ...JSON.parse(json.replaceAll(id, own)), _id: derivedId(own, "game") };
  });
}

/** Reloads the page, and gives the milliseconds in which a function of the module was on the stack. */
async function timeToStart({ table, gm }: Seat): Promise<number> {
  const session = await gm.context().newCDPSession(gm);
  await session.send("Profiler.enable");
  await session.send("Profiler.setSamplingInterval", { interval: SAMPLE_MICROSECONDS });
  await session.send("Profiler.start");
  await table.reload(gm);
  await quiet(table, gm);
  const { nodes, samples = [], timeDeltas = [] } = (await session.send("Profiler.stop")).profile;
  await session.detach();

  const ours = new Set<number>();
  // A caller is listed before those that it calls.
  for (const { id, callFrame, children = [] } of nodes) {
    if (!ours.has(id) && !callFrame.url.includes(OUR_SCRIPTS)) continue;
    for (const each of [id, ...children]) ours.add(each);
  }
  // A long gap between two samples is time in which another process had the processor.
  return (samples.filter((id) => ours.has(id)).length * median(timeDeltas)) / 1000;
}

/** Fails unless the module reads the copies as games. */
async function checkListed(gm: Page): Promise<void> {
  await gm.evaluate("new (game.settings.menus.get('dominoes.savedGames').type)().render(true).then(() => undefined)");
  const records = gm.locator("#dominoes-saved-games [data-action=record]");
  await expect(records).toHaveCount(PAST_GAMES, { timeout: 30_000 });
  await Promise.all([gm.waitForEvent("download"), records.last().click()]);
}

export async function startupGrowth(browser: Browser): Promise<Result> {
  const JournalEntry = copiesOf(await pastGame(browser));
  const seated = (world: World, use: (seat: Seat) => Promise<Result>): Promise<Result> =>
    withTable(browser, { world }, async (table) => use({ table, gm: await sit(table, "gm", { noCanvas: true }) }));

  return seated(armies(FIGURES), (fresh) =>
    seated({ ...armies(FIGURES), JournalEntry }, async (used) => {
      const [subject, baseline]: [number[], number[]] = [[], []];
      for (let start = 0; start < STARTS; start++) {
        baseline.push(await timeToStart(fresh));
        subject.push(await timeToStart(used));
      }
      await checkListed(used.gm);
      return ratio(median(subject), median(baseline), "ms");
    }),
  );
}
