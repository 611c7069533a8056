import type { Browser, Page } from "@playwright/test";
import { derivedId } from "../src/referee/ids.ts";
import { expect, type Table } from "../tests/table.ts";
import { aim, armies, begin, chainOf, next, quiet, sit, withTable, type World } from "./battle.ts";
import { median, present, ratio, type Result } from "./measures.ts";

const PAST_GAMES = 200;
const FIGURES = 24;
const STARTS = 15;
const STARTS_WITH_CARDS = 3;
const SAMPLE_MICROSECONDS = 200;
const OUR_SCRIPTS = "/modules/dominoes/";

type Stored = NonNullable<World["JournalEntry"]>[number];

interface PastGame {
  id: string;
  entry: Stored;
  cards: Stored[];
}

interface Seat {
  table: Table;
  gm: Page;
}

/** A skirmish that was played for a turn and put away. */
function pastGame(browser: Browser): Promise<PastGame> {
  return withTable(browser, { world: armies(FIGURES) }, async (table) => {
    const gm = await sit(table, "gm", { noCanvas: true });
    await begin(table, gm);
    for (const each of await chainOf(gm)) await aim(gm, each);
    await next(gm, "skirmish");
    await gm.evaluate("game.combats.contents[0].delete().then(() => undefined)");
    const entry = (): Stored => present(table.world.JournalEntry?.[0], "game");
    const stored = (): { id: string; away: boolean } =>
      (entry().flags as { dominoes: { table: { id: string; away: boolean } } }).dominoes.table;
    await expect.poll(() => stored().away, { timeout: 30_000 }).toBe(true);
    return { id: stored().id, entry: entry(), cards: table.world.ChatMessage ?? [] };
  });
}

/** One copy of `document` for each past game, as that game's own. */
function copiesOf(document: Stored, id: string, idOf: (game: string) => string): Stored[] {
  const json = JSON.stringify(document);
  return Array.from({ length: PAST_GAMES }, (_, index) => {
    const own = derivedId(id, index).slice(0, id.length);
    return { ...JSON.parse(json.replaceAll(id, own)), _id: idOf(own) };
  });
}

function entriesOf({ id, entry }: PastGame): Stored[] {
  return copiesOf(entry, id, (own) => derivedId(own, "game"));
}

/** Game by game. */
function cardsOf({ id, cards }: PastGame): Stored[] {
  const copies = cards.map((card, index) => copiesOf(card, id, (own) => derivedId(own, index)));
  const ofGame = (index: number): Stored[] => copies.flatMap((ofCard) => ofCard.slice(index, index + 1));
  return Array.from({ length: PAST_GAMES }, (_, index) => ofGame(index)).flat();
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

function withGm<Value>(browser: Browser, world: World, use: (seat: Seat) => Promise<Value>): Promise<Value> {
  return withTable(browser, { world }, async (table) => use({ table, gm: await sit(table, "gm", { noCanvas: true }) }));
}

/** The median of each seat's starts, which are taken in turns. */
async function inTurns(seats: Seat[], starts: number): Promise<number[]> {
  const times = seats.map((): number[] => []);
  for (let start = 0; start < starts; start++) {
    for (const [index, seat] of seats.entries()) times[index]?.push(await timeToStart(seat));
  }
  return times.map(median);
}

export async function startupGrowth(browser: Browser): Promise<Result> {
  const past = await pastGame(browser);
  const fresh = armies(FIGURES);
  const used = { ...fresh, JournalEntry: entriesOf(past) };
  const [baseline = NaN, subject = NaN] = await withGm(browser, fresh, (first) =>
    withGm(browser, used, async (second) => {
      const times = await inTurns([first, second], STARTS);
      await checkListed(second.gm);
      return times;
    }),
  );
  const withCards = { ...used, ChatMessage: cardsOf(past) };
  const [chat = NaN] = await withGm(browser, withCards, (seat) => inTurns([seat], STARTS_WITH_CARDS));
  return { ...ratio(subject, baseline, "ms"), also: { "With their cards in chat": ratio(chat, baseline, "ms") } };
}
